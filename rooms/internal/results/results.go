// Package results lists a room's finished races, for readers who have no socket.
//
// A room's state holds only its last result, so the earlier ones are kept in a record, without their puzzles
// and moves. Settling fills that record. It can lag behind the room, so a reader adds the last result from the
// state, and takes any other that is missing from the log. A race is thus listed from the moment it finishes.
package results

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	// maxRaces is how many of a room's latest races are listed.
	maxRaces = 50
	// lifetime is a day longer than that of a room in which nothing happens after a finish.
	lifetime = 48 * time.Hour
)

// Results is safe for concurrent use.
type Results struct {
	Store store.Store
	Rooms *live.Rooms

	repairing task.Shared[history]
}

func key(code string) string { return "results:" + code }

// history is a room's record: its latest races, the oldest first. A race that nobody ran in, or that the
// log no longer has, is there with no runs, so that it is looked for only once.
type history []race.Result

// Record is the settle.Consumer that adds a race to its room's record.
func (rs *Results) Record(ctx context.Context, code string, result *race.Result) error {
	if result.Mode.SingleRace() { // the room's state never lets go of it
		return nil
	}
	_, err := rs.update(ctx, code, func(h history) history { return h.with(summary(result)) })
	return err
}

// Of lists the latest finished races of the room that has this state, the oldest first. They have no
// puzzles and no moves.
func (rs *Results) Of(ctx context.Context, code string, room race.State) ([]race.Result, error) {
	finished := room.RacesFinished()
	next := finished + 1 // the first number that the record need not have
	var latest history
	if last := room.LastResult(); last != nil {
		next = last.Number
		latest = history{summary(last)}
	}
	earlier, err := rs.before(ctx, code, next)
	if err != nil {
		return nil, err
	}
	// The record may be ahead of the state, and after a failover it may have a race that is on again.
	earlier = slices.DeleteFunc(slices.Clone(earlier), func(r race.Result) bool { return r.Number >= next })
	unlisted := func(r race.Result) bool { return len(r.Runs) == 0 || r.Number <= finished-maxRaces }
	return slices.DeleteFunc(slices.Concat(earlier, latest), unlisted), nil
}

// before returns a history that has the races which came before the one with this number.
func (rs *Results) before(ctx context.Context, code string, number int) (history, error) {
	if number == 1 {
		return nil, nil
	}
	stored, err := record.Get[history](ctx, rs.Store, key(code))
	if err != nil {
		return nil, err
	}
	if stored != nil && len(stored.missingBefore(number)) == 0 {
		return *stored, nil
	}
	return rs.repairing.Do(ctx, fmt.Sprint(code, " ", number), func(ctx context.Context) (history, error) {
		return rs.repair(ctx, code, number)
	})
}

// repair completes the record from the log. A race is missing if it is not settled yet, or if a node of the
// first release settled it.
func (rs *Results) repair(ctx context.Context, code string, number int) (history, error) {
	var found history
	err := rs.Rooms.EachResult(code, func(result *race.Result) { found = found.with(summary(result)) })
	if err != nil {
		return nil, err
	}
	return rs.update(ctx, code, func(h history) history {
		for _, result := range found {
			h = h.with(result)
		}
		for _, lost := range h.missingBefore(number) {
			h = append(h, race.Result{Number: lost})
		}
		return h.trimmed()
	})
}

func (rs *Results) update(ctx context.Context, code string, change func(history) history) (history, error) {
	updated, err := record.Update(ctx, rs.Store, key(code), lifetime, func(stored *history) *history {
		if stored == nil {
			stored = new(history)
		}
		return new(change(*stored))
	})
	if err != nil {
		return nil, err
	}
	return *updated, nil
}

// summary is a result as the record keeps it.
func summary(result *race.Result) race.Result {
	brief := result.Summary()
	brief.Counts = false // settling can change this, and the record must not depend on who wrote it
	return brief
}

// with adds a race in place of any with its number. It also drops those with a higher number that began before
// it: a failover undid them, or they are of an expired room that had the same code.
func (h history) with(added race.Result) history {
	replaced := func(r race.Result) bool {
		undone := r.Number > added.Number && len(r.Runs) > 0 && r.StartedAt < added.StartedAt
		return r.Number == added.Number || undone
	}
	return append(slices.DeleteFunc(h, replaced), added).trimmed()
}

// trimmed sorts the history, and keeps the latest maxRaces.
func (h history) trimmed() history {
	slices.SortFunc(h, func(a, b race.Result) int { return a.Number - b.Number })
	return h[max(0, len(h)-maxRaces):]
}

// missingBefore lists the numbers that the history lacks, of the races that are listed along with this one.
func (h history) missingBefore(number int) (missing []int) {
	for n := max(1, number-maxRaces+1); n < number; n++ {
		if !slices.ContainsFunc(h, func(r race.Result) bool { return r.Number == n }) {
			missing = append(missing, n)
		}
	}
	return missing
}
