package live

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// TrimFormat is the format that brought trimmed logs.
const TrimFormat = 2

var errEarlierRace = errors.New("an earlier race of the room is not trimmed")

// snapshotEntry is the first entry of a trimmed log, and is stored packed. It has the position of the entry that
// finished a race, and stands for the whole log up to there.
type snapshotEntry struct {
	Format int             `json:"v"`
	Bytes  uint64          `json:"bytes"` // as in point, so that a trim does not reset the log's limits
	State  json.RawMessage `json:"state"` // from race.State.Snapshot
}

// isSnapshot reports whether the entry that follows a point is a snapshot: only a trimmed log starts late.
func (p point) isSnapshot(next store.Entry) bool { return p.head.Seq == 0 && next.At.Seq > 1 }

func fromSnapshot(e store.Entry) (point, error) {
	plain, err := record.Unpack(e.Data)
	if err != nil {
		return point{}, err
	}
	var stored snapshotEntry
	if err := json.Unmarshal(plain, &stored); err != nil {
		return point{}, err
	}
	if stored.Format < TrimFormat || stored.Format > race.Format {
		return point{}, fmt.Errorf("the snapshot has format %d, and this release reads formats up to %d", stored.Format, race.Format)
	}
	state, err := race.FromSnapshot(stored.State)
	return point{head: e.At, bytes: stored.Bytes, state: state}, err
}

func (p point) snapshot() ([]byte, error) {
	state, err := p.state.Snapshot()
	if err != nil {
		return nil, err
	}
	plain, err := json.Marshal(snapshotEntry{Format: TrimFormat, Bytes: p.bytes, State: state})
	return record.Pack(plain), err
}

// Trim replaces a room's log, up to the finish of a settled race, with a snapshot. checkKept fails unless the
// race's moves are kept elsewhere. Repeating a trim does nothing.
//
// It takes no turn, and every node that has folded the finish goes on as before. Races are trimmed one at a
// time and in order, so that one which is not settled is never trimmed along with a later one.
func (rs *Rooms) Trim(name duelist.Race, checkKept func(*race.Result) error) error {
	code, deadline := name.Parse()
	log := newLog(rs, code)
	trimmedRaces := 0
	result, _, err := log.foldUntilResult(deadline, func(at point) error {
		last := at.state.LastResult()
		switch {
		case last == nil:
		case last.Trimmed:
			trimmedRaces = last.Number
		case at.state.Result(deadline) == nil, last.Number != trimmedRaces+1:
			return errEarlierRace
		}
		return nil
	})
	// With no result, the room has expired, or a later snapshot covers the race, or a failover has lost its finish.
	if err != nil || result == nil || result.Trimmed {
		return err
	}
	if err := checkKept(result); err != nil {
		return err
	}
	snapshot, err := log.snapshot()
	if err != nil {
		return err
	}
	ctx, cancel := rs.storeContext()
	defer cancel()
	if err := store.Trim(ctx, rs.Member.Store, log.name, log.head, snapshot); err != nil {
		return err
	}
	stored, err := record.Get[checkpoint](ctx, rs.Member.Store, log.name)
	if err == nil && stored != nil && stored.Head.Seq < log.head.Seq {
		_ = record.Delete(ctx, rs.Member.Store, log.name) // or else it is ignored until it expires
	}
	return nil
}
