// Package resume remembers which races a player is in, so that any of their devices can lead them back.
package resume

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	maxRaces = 20
	listTTL  = 24 * time.Hour // longer than any race
)

// A player's record lists the races that they were entered in, the latest first. The rooms have the truth:
// a race that turns out to be over for the player is taken off when the list is read.
func key(player string) string { return "racing:" + player }

// Races is safe for concurrent use.
type Races struct{ Member *cluster.Member }

// Race is an unfinished race, as its player sees it.
type Race struct {
	Code string
	Left time.Duration // until the time limit
	race.View
}

// Update is the live.Config.OnChange that notes a race for each person who is entered in it.
func (rs Races) Update(ctx context.Context, name duelist.Race, before, after race.State) {
	if after.Phase() != race.Countdown { // nobody is entered later
		return
	}
	isNew := before.Deadline() != after.Deadline()
	var writes sync.WaitGroup
	for _, p := range after.View("", 0).Players {
		if p.Bot || !isNew && before.Holder(p.ID) == after.Holder(p.ID) {
			continue
		}
		writes.Go(func() { rs.add(ctx, p.ID, name) })
	}
	writes.Wait()
}

func (rs Races) add(ctx context.Context, player string, name duelist.Race) {
	code, _ := name.Parse()
	now := rs.Member.Now()
	rs.change(ctx, player, func(names []duelist.Race) []duelist.Race {
		names = slices.DeleteFunc(names, func(other duelist.Race) bool {
			otherCode, deadline := other.Parse()
			return otherCode == code || deadline <= now
		})
		names = slices.Insert(names, 0, name)
		return names[:min(len(names), maxRaces)]
	})
}

// change waits only briefly, and a failure costs the player no more than a shortcut.
func (rs Races) change(ctx context.Context, player string, edit func([]duelist.Race) []duelist.Race) {
	_ = rs.Member.Briefly(ctx, func(ctx context.Context) error {
		_, err := record.Update(ctx, rs.Member.Store, key(player), listTTL, func(stored *[]duelist.Race) *[]duelist.Race {
			names := edit(*record.OrEmpty(stored))
			if len(names) == 0 {
				return nil
			}
			return &names
		})
		return err
	})
}

// Of returns the races in which a player can still solve, the latest first. It leaves out a room that fails.
func (rs Races) Of(ctx context.Context, rooms *live.Rooms, player string) (races []Race, err error) {
	names, err := record.Get[[]duelist.Race](ctx, rs.Member.Store, key(player))
	if err != nil || names == nil {
		return nil, err
	}
	var over []duelist.Race
	for _, name := range *names {
		code, deadline := name.Parse()
		state, err := cluster.GetBriefly(ctx, rs.Member, func(context.Context) (race.State, error) { return rooms.State(code) })
		if err != nil && !live.Unusable(err) { // the failure may pass, so the race stays on the list
			continue
		}
		now := rs.Member.Now()
		if err != nil || state.Deadline() != deadline || !canSolve(state.View(player, now), player) {
			over = append(over, name)
			continue
		}
		left := time.Duration(deadline-now) * time.Millisecond
		races = append(races, Race{Code: code, Left: left, View: state.View(player, now)})
	}
	if len(over) > 0 {
		rs.change(ctx, player, func(names []duelist.Race) []duelist.Race {
			return slices.DeleteFunc(names, func(name duelist.Race) bool { return slices.Contains(over, name) })
		})
	}
	return races, nil
}

// Attempt returns the code of a player's unfinished attempt at a daily, or "".
func (rs Races) Attempt(ctx context.Context, rooms *live.Rooms, player, id string, number int) (code string, err error) {
	races, err := rs.Of(ctx, rooms, player)
	for _, r := range races {
		if r.Mode.Ranked() && r.Daily.ID == id && r.Daily.Number == number {
			return r.Code, nil
		}
	}
	return "", err
}

func canSolve(view race.View, player string) bool {
	return slices.ContainsFunc(view.Players, func(p race.Player) bool {
		return p.ID == player && !p.Left && p.Status.Active()
	})
}
