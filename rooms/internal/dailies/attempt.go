package dailies

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const hintSeconds = 20

// attemptKey names the record that holds the code of a player's one ranked room for a daily.
func attemptKey(id string, number int, player string) string {
	return fmt.Sprint("attempt:", id, ":", number, ":", player)
}

// Attempt returns the room of a player's one attempt at today's daily, making it if need be. For an
// earlier number it returns an attempt that is under way, or else makes a new room, in which nothing counts.
func (d *Dailies) Attempt(ctx context.Context, player race.Entrant, id string, number int) (code string, err error) {
	series, number, err := d.Find(id, number)
	if err != nil {
		return "", err
	}
	if current, _ := d.Current(id); number != current {
		code, err := d.UnderWay(ctx, player.ID, id, number)
		if err != nil || code != "" {
			return code, err
		}
		return d.createRoom(ctx, player, series, number)
	}
	key := attemptKey(id, number, player.ID)
	existing, err := record.Get[string](ctx, d.Member.Store, key)
	if err != nil {
		return "", err
	}
	if existing != nil {
		lost, err := d.roomIsLost(*existing)
		if !lost {
			return *existing, err
		}
	}
	code, err = d.createRoom(ctx, player, series, number)
	if err != nil {
		return "", err
	}
	return d.claim(ctx, id, key, code) // of two requests at once, one room's code is never told to anyone
}

// UnderWay returns the code of a player's attempt that has begun and is not over, or "".
func (d *Dailies) UnderWay(ctx context.Context, player, id string, number int) (code string, err error) {
	// The list of unfinished races lacks what the first release started, and a write to it may be lost. A
	// ranked attempt cannot be made again, so its own record is asked first.
	code, ranked, err := d.AttemptOf(ctx, player, id, number)
	if err != nil && !live.Unusable(err) {
		return "", err
	}
	if ranked.Phase == race.Countdown || ranked.Phase == race.Racing {
		return code, nil
	}
	return d.Unfinished(ctx, player, id, number)
}

func (d *Dailies) createRoom(ctx context.Context, player race.Entrant, series kinds.Daily, number int) (code string, err error) {
	if err := d.checkPlayable(ctx, series); err != nil {
		return "", err
	}
	puzzle, err := d.puzzle(ctx, series, number)
	if err != nil {
		return "", err
	}
	code, _, err = d.Rooms.Create(ctx, race.Create{
		Player:   player.ID,
		Name:     player.Name,
		Puzzle:   puzzle,
		Settings: race.Settings{Difficulty: series.Difficulty, LimitSeconds: int(termsOf(series.ID).limit.Seconds()), HintSeconds: hintSeconds},
		Origin: race.Origin{
			Mode:    race.Attempt,
			Invited: []race.Entrant{player},
			Daily:   &race.Daily{ID: series.ID, Number: number, Ends: daily.CalendarOf(series.ID).End(number).UnixMilli()},
		},
	})
	return code, err
}

// claim makes a room a player's one attempt unless another room is, and returns whichever is. A room
// and this record are separate keys, and a failover can lose either without the other.
func (d *Dailies) claim(ctx context.Context, id, key, code string) (string, error) {
	lostRoom := ""
	for {
		holder, err := record.Update(ctx, d.Member.Store, key, termsOf(id).keepFor, func(stored *string) *string {
			if stored == nil || *stored == lostRoom {
				return &code
			}
			return stored
		})
		if err != nil || *holder == code {
			return code, err
		}
		lost, err := d.roomIsLost(*holder)
		if !lost {
			return *holder, err
		}
		lostRoom = *holder
	}
}

// roomIsLost reports whether the store has lost an attempt's room, which cannot expire while its puzzle is current.
func (d *Dailies) roomIsLost(code string) (bool, error) {
	_, err := d.Rooms.State(code)
	if live.Unusable(err) {
		return errors.Is(err, live.ErrNoRoom), nil
	}
	return false, err
}

// Confirm stops an attempt from counting if its player has another at the same daily. They can have
// two only if a failover lost the record of the first.
func (d *Dailies) Confirm(ctx context.Context, code string, result *race.Result) error {
	if !result.Mode.Ranked() || !result.Counts {
		return nil
	}
	holder, err := d.claim(ctx, result.Daily.ID, attemptKey(result.Daily.ID, result.Daily.Number, result.Runs[0].Player), code)
	if err != nil {
		return err
	}
	result.Counts = holder == code
	return nil
}

// AttemptOf is a player's own view of their attempt at a daily. Its code is empty if they have none.
func (d *Dailies) AttemptOf(ctx context.Context, player, id string, number int) (code string, view race.View, err error) {
	stored, err := record.Get[string](ctx, d.Member.Store, attemptKey(id, number, player))
	if err != nil || stored == nil {
		return "", race.View{}, err
	}
	state, err := d.Rooms.State(*stored)
	if errors.Is(err, live.ErrNoRoom) {
		return "", race.View{}, nil
	}
	if err != nil {
		return *stored, race.View{}, err
	}
	return *stored, state.View(player, d.Member.Now()), nil
}
