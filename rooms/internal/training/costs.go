package training

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/replay"
)

const (
	// reviewedRaces is how many of a player's latest races their costs come from.
	reviewedRaces = 20
	// reviewTime is how long one request goes on starting reviews.
	reviewTime = time.Second
	// longestStall is the most that one stall counts for, since the player may have walked away.
	longestStall = 60_000 // ms
)

// stall is a wait that a technique would have ended. Its JSON is a stored format.
type stall struct {
	Technique string `json:"technique"`
	Length    int64  `json:"length"`
}

// stallsByRace is a player's personal.Stalls. It has an entry for each of their latest races that has been
// reviewed, so that none is reviewed or counted twice.
type stallsByRace map[string][]stall

// Cost is the time that a player has spent stalled where one technique was the next step.
type Cost struct {
	Kind, Technique string
	Stalls          int
	Time            int64 // ms
}

// Costs is what a player's latest races say about their techniques.
type Costs struct {
	Techniques []Cost // the costliest first
	Races      int    // how many they come from
	// Incomplete means that there was no time to review every race. Asking again goes on with the rest.
	Incomplete bool
}

// Costs reviews those of a player's latest races that it has not seen before, for a bounded time.
func (t *Training) Costs(ctx context.Context, player string) (Costs, error) {
	profile, err := players.In(t.config.Store).Profile(ctx, player)
	if err != nil {
		return Costs{}, err
	}
	races := reviewable(profile.Races)
	stored, err := personal.Get[stallsByRace](ctx, t.config.Store, personal.Stalls, player)
	if err != nil {
		return Costs{}, err
	}
	known := stallsByRace{}
	if stored != nil {
		maps.Copy(known, *stored)
	}
	added, incomplete, err := t.reviewUnknown(ctx, player, races, known)
	if err != nil {
		return Costs{}, err
	}
	if len(added) > 0 {
		if err := t.keepStalls(ctx, player, races, added); err != nil {
			return Costs{}, err
		}
	}
	maps.Copy(known, added)
	costs := total(races, known)
	costs.Incomplete = incomplete
	return costs, nil
}

// reviewable picks the latest races that are over. An imported puzzle can take seconds to solve, and a
// sprint has no review, so those are left out.
func reviewable(races []players.Race) []players.Race {
	races = slices.DeleteFunc(slices.Clone(races), func(r players.Race) bool {
		return r.Void || r.Size == 0 || r.Mode.Scored() || r.Status == race.Solving
	})
	return races[:min(len(races), reviewedRaces)]
}

// reviewUnknown passes over a race whose replay the player cannot see, since that may change.
func (t *Training) reviewUnknown(ctx context.Context, player string, races []players.Race, known stallsByRace) (added stallsByRace, incomplete bool, err error) {
	added = stallsByRace{}
	began := time.Now()
	for _, r := range races {
		if _, ok := known[r.ID]; ok {
			continue
		}
		if time.Since(began) > reviewTime {
			return added, true, nil
		}
		result, err := t.config.Replay(ctx, player, r.ID)
		if err != nil {
			return nil, false, err
		}
		if result == nil {
			continue
		}
		var stalls []stall
		err = t.runJob(ctx, func(ctx context.Context) (err error) {
			stalls, err = stallsIn(ctx, result, player)
			return err
		})
		if errors.Is(err, ErrBusy) {
			return added, true, nil
		}
		if err != nil {
			return nil, false, err
		}
		added[r.ID] = stalls
	}
	return added, false, nil
}

// stallsIn reviews one player's run, and no other. It gives the stalls that the replay's page shows.
func stallsIn(ctx context.Context, result *race.Result, player string) (stalls []stall, err error) {
	i := slices.IndexFunc(result.Runs, func(run race.Run) bool { return !run.Scripted() && run.Player == player })
	if i < 0 || len(result.Runs[i].Moves) == 0 { // someone who made no move may never have looked
		return nil, nil
	}
	puzzle, err := kinds.Decode(result.Puzzle)
	if err != nil {
		return nil, err
	}
	_, solution := puzzle.Solve(ctx)
	if solution == nil {
		return nil, ctx.Err()
	}
	review, err := replay.Of(ctx, puzzle, solution, result.Runs[i])
	if err != nil {
		return nil, err
	}
	for _, s := range review.Stalls {
		if technique := s.Technique(puzzle.Kind()); technique != "" {
			stalls = append(stalls, stall{Technique: technique, Length: min(s.Length, longestStall)})
		}
	}
	return stalls, ctx.Err() // a review that ran out of time lacks some hints
}

// keepStalls also forgets the races that are no longer among the latest.
func (t *Training) keepStalls(ctx context.Context, player string, races []players.Race, added stallsByRace) error {
	_, err := personal.Update(ctx, t.config.Store, personal.Stalls, player, func(stored *stallsByRace) *stallsByRace {
		all := maps.Clone(added)
		if stored != nil {
			maps.Copy(all, *stored)
		}
		maps.DeleteFunc(all, func(id string, _ []stall) bool {
			return !slices.ContainsFunc(races, func(r players.Race) bool { return r.ID == id })
		})
		return &all
	})
	return err
}

func total(races []players.Race, known stallsByRace) (costs Costs) {
	for _, r := range races {
		stalls, reviewed := known[r.ID]
		if reviewed {
			costs.Races++
		}
		for _, s := range stalls {
			i := slices.IndexFunc(costs.Techniques, func(c Cost) bool { return c.Kind == r.Kind && c.Technique == s.Technique })
			if i < 0 {
				i = len(costs.Techniques)
				costs.Techniques = append(costs.Techniques, Cost{Kind: r.Kind, Technique: s.Technique})
			}
			costs.Techniques[i].Stalls++
			costs.Techniques[i].Time += s.Length
		}
	}
	slices.SortStableFunc(costs.Techniques, func(a, b Cost) int { return cmp.Compare(b.Time, a.Time) })
	return costs
}
