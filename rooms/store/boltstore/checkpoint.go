package boltstore

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"time"

	"go.etcd.io/bbolt"
)

const (
	journalLimit = 4 << 20 // bytes of journal that start a checkpoint; the tails hold them in memory too
	// checkpointStep is how many logs go in one transaction. It is small so that no move waits long for the processor.
	checkpointStep = 32
	// checkpointPause comes between transactions when a full journal started the checkpoint, since the node is then busy.
	checkpointPause = 25 * time.Millisecond
)

// checkpointedKey holds the last generation of the journal that is wholly in the database.
var checkpointedKey = []byte("folded")

// checkpoint moves into the database every append that was made before it began.
func (s *boltStore) checkpoint(ctx context.Context, pause time.Duration) error {
	s.checkpointMu.Lock()
	defer s.checkpointMu.Unlock()
	if s.journal.generation > s.checkpointed+1 { // the last checkpoint failed, so the other file is still needed
		if err := s.moveTails(ctx, s.checkpointed+1, pause); err != nil {
			return err
		}
	}
	s.journalMu.Lock()
	s.journal.rotate()
	select {
	case <-s.journalFull: // a signal about the generation that has just ended is stale
	default:
	}
	s.journalMu.Unlock()
	return s.moveTails(ctx, s.checkpointed+1, pause)
}

// moveTails moves every tail into the database, and then records that the journal is no longer needed
// up to generation. Moving an entry again after a crash only overwrites it with itself.
func (s *boltStore) moveTails(ctx context.Context, generation uint64, pause time.Duration) error {
	s.tailsMu.RLock()
	logs := slices.Collect(maps.Keys(s.tails))
	s.tailsMu.RUnlock()
	slices.Sort(logs) // logs with adjacent names share database pages
	for step := range slices.Chunk(logs, checkpointStep) {
		moved := map[string]tail{}
		for _, log := range step {
			moved[log], _ = s.tail(log)
		}
		err := s.writes.Do(ctx, func(tx *bbolt.Tx) error {
			for log, t := range moved {
				if err := putTail(tx, keyOf(log), t); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		s.trimTails(moved)
		if len(s.journalFull) == 0 { // no pause while the next checkpoint is waiting
			time.Sleep(pause)
		}
	}
	// This write ignores ctx. A cancelled Do can still commit, and the database would then disagree
	// with s.checkpointed.
	err := s.writes.Do(context.Background(), func(tx *bbolt.Tx) error {
		return put(tx.Bucket(metaBucket), checkpointedKey, withUint64s(nil, generation))
	})
	if err == nil {
		s.checkpointed = generation
	}
	return err
}

// putTail writes a tail's entries, and makes the last of them the log's head.
func putTail(tx *bbolt.Tx, key []byte, t tail) error {
	if t.first() == 1 { // an expired log of this name may not have been swept yet
		if err := deleteEntries(tx, key); err != nil {
			return err
		}
	}
	entries := tx.Bucket(entriesBucket)
	head := t.entries[len(t.entries)-1].At
	for _, e := range t.entries {
		if err := put(entries, withUint64s(key, e.At.Seq), append(withUint64s(nil, e.At.Tag), e.Data...)); err != nil {
			return err
		}
	}
	return put(tx.Bucket(headsBucket), key, withUint64s(nil, t.expiry, head.Seq, head.Tag))
}

// trimTails removes from the tails the entries that are now in the database. Entries that were
// appended meanwhile stay.
func (s *boltStore) trimTails(moved map[string]tail) {
	s.tailsMu.Lock()
	defer s.tailsMu.Unlock()
	for log, was := range moved {
		switch t := s.tails[log]; {
		case t.entries[0].At != was.entries[0].At: // the log expired and began again, so this tail was not moved
		case len(t.entries) == len(was.entries):
			delete(s.tails, log)
		default:
			s.tails[log] = tail{slices.Clone(t.entries[len(was.entries):]), t.expiry}
		}
	}
}

func deleteEntries(tx *bbolt.Tx, key []byte) error {
	entries := tx.Bucket(entriesBucket)
	c := entries.Cursor()
	// Seek again after each delete: Next would skip an entry.
	for k, _ := c.Seek(key); bytes.HasPrefix(k, key); k, _ = c.Seek(k) {
		if err := remove(entries, k); err != nil {
			return err
		}
	}
	return nil
}
