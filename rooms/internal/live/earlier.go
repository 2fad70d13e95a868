package live

import (
	"sync"

	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// raceIndex finds a room's earlier races, since a state holds only the last result. After an outage many of
// them are asked for, in no order. So it goes through the log once, and notes where each race began.
type raceIndex struct {
	mu      sync.Mutex
	indexed *roomLog             // made on first use, since few rooms need it
	starts  map[int64]checkpoint // by deadline
}

// earlierResult needs no turn, so the room's players do not wait for it.
func (rs *Rooms) earlierResult(code string, deadline int64) (*race.Result, store.Position, error) {
	r, err := rs.acquire(code)
	if err != nil {
		return nil, store.Position{}, err
	}
	defer rs.release(r)
	index := &r.earlier
	index.mu.Lock()
	defer index.mu.Unlock()
	if index.starts == nil {
		index.indexed = new(newLog(rs, r.code))
		index.starts = map[int64]checkpoint{}
	}
	result, head, err := index.find(deadline)
	if err != nil {
		index.starts = nil // the log may have lost entries
	} else if index.indexed.head.Seq > shortLog {
		rs.linger(r.code)
	}
	return result, head, err
}

// EachResult visits every finished race in a room's log, the oldest first. Of the races that are trimmed, it has
// only the last. It folds the whole log, but takes no turn.
func (rs *Rooms) EachResult(code string, visit func(*race.Result)) error {
	log := newLog(rs, code)
	visited := 0
	const noRace = -1 // so the log is folded to its end
	_, _, err := log.foldUntilResult(noRace, func(at point) error {
		if last := at.state.LastResult(); last != nil && last.Number != visited {
			visited = last.Number
			visit(last)
		}
		return nil
	})
	return err
}

func (index *raceIndex) find(deadline int64) (*race.Result, store.Position, error) {
	start, passed := index.starts[deadline]
	if !passed {
		return index.indexed.foldUntilResult(deadline, index.note)
	}
	log := newLog(index.indexed.rooms, index.indexed.code)
	if err := log.moveTo(start); err != nil {
		return nil, store.Position{}, err
	}
	return log.foldUntilResult(deadline, func(point) error { return nil })
}

func (index *raceIndex) note(at point) (err error) {
	deadline := at.state.Deadline()
	if _, noted := index.starts[deadline]; !noted && at.state.Phase() == race.Countdown {
		index.starts[deadline], err = at.checkpoint()
	}
	return err
}

// foldUntilResult calls visit after each entry. The result is nil if the log ends first.
func (l *roomLog) foldUntilResult(deadline int64, visit func(point) error) (*race.Result, store.Position, error) {
	for limit, more := 16, true; more; limit = min(2*limit, partSize) { // the race may be short
		entries, left, err := l.readPart(limit)
		if err != nil {
			return nil, l.head, err
		}
		for i := range entries {
			if err := l.fold(entries[i : i+1]); err != nil {
				return nil, l.head, err
			}
			if err := visit(l.point); err != nil {
				return nil, l.head, err
			}
			if result := l.state.Result(deadline); result != nil {
				return result, l.head, nil
			}
		}
		more = left
	}
	return nil, l.head, nil
}
