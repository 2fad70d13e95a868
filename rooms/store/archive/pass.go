package archive

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// maxPassRecords bounds the names that a pass keeps in memory.
const maxPassRecords = 200_000

// errOtherNodes is why a pass moves nothing although all is well.
var errOtherNodes = errors.New("a live node does not read the archive")

// Move makes one pass: it moves all that may move now, and deletes what has expired. Any number of nodes can do
// so at once. The first pass that finds every node reading the archive moves nothing, if the archive is not yet in use.
func (s *Store) Move(ctx context.Context) error {
	_, err := s.pass(ctx)
	if errors.Is(err, errOtherNodes) {
		return nil
	}
	return err
}

// pass is Move, and returns how long it spent searching. That is 0 if it had to leave records for the next pass.
func (s *Store) pass(ctx context.Context) (searching time.Duration, err error) {
	if err := s.db.health(); err != nil {
		return 0, err
	}
	paired, err := s.pairedID(ctx)
	if err == nil && paired != "" {
		err = s.deleteExpired(ctx)
	}
	if err != nil {
		return 0, err
	}

	began := time.Now()
	records, allRead, err := s.findRecords(ctx)
	searching = time.Since(began)
	if err != nil {
		return searching, err
	}
	allReadBefore := s.allReadBefore.Swap(allRead)
	if !allRead {
		return searching, errOtherNodes
	}
	if paired == "" && !allReadBefore { // after an outage, a live node may not have written its heartbeat again yet
		return searching, nil
	}
	if err := s.pair(ctx); err != nil {
		return searching, err
	}
	if paired == "" {
		// A node announces itself, and then refuses a paired store. One that started during the search may have
		// been in time to do both unseen, so search again.
		return s.pass(ctx)
	}

	for batch := range slices.Chunk(records, batchSize) {
		if err := s.moveRecords(ctx, batch); err != nil {
			return searching, err
		}
	}
	searchingLogs, err := s.moveLogs(ctx)
	if len(records) == maxPassRecords {
		return 0, err
	}
	return searching + searchingLogs, err
}

// candidate is a hot record that may move.
type candidate struct {
	key     string
	expires time.Time // zero if it never does
}

func newCandidate(listed store.Listed) candidate {
	c := candidate{key: listed.Name}
	if listed.TTL > 0 {
		c.expires = time.Now().Add(listed.TTL)
	}
	return c
}

// findRecords lists the hot records once, both for what may move and for whether every live node reads the archive.
func (s *Store) findRecords(ctx context.Context) (records []candidate, allRead bool, err error) {
	var nodes []string
	err = s.Store.List(ctx, store.Records, func(page []store.Listed) error {
		for _, listed := range page {
			if s.policy.IsHeartbeat(listed.Name) {
				nodes = append(nodes, listed.Name)
			} else if s.takesRecord(listed.Name) && len(records) < maxPassRecords {
				records = append(records, newCandidate(listed))
			}
		}
		return nil
	})
	if err != nil {
		return nil, false, err
	}
	heartbeats, err := store.GetMany(ctx, s.Store, nodes)
	cannotRead := func(heartbeat []byte) bool { return heartbeat != nil && !s.policy.ReadsArchive(heartbeat) }
	return records, !slices.ContainsFunc(heartbeats, cannotRead), err
}
