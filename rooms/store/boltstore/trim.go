package boltstore

import (
	"bytes"
	"context"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
)

// A log that starts late says where, in an item of entriesBucket with the Seq 0. Without that, a salvage
// could not tell it from a log whose first entries are lost.
func startKey(key []byte) []byte { return withUint64s(bytes.Clone(key), 0) }

// firstStoredSeq is the Seq at which a log begins in the database.
func firstStoredSeq(tx *bbolt.Tx, key []byte) uint64 {
	if start := tx.Bucket(entriesBucket).Get(startKey(key)); start != nil {
		return uint64At(start)
	}
	return 1
}

// after is the part of a tail that follows a Seq. It is the zero tail if there is none.
func (t tail) after(seq uint64) tail {
	for i, e := range t.entries {
		if e.At.Seq > seq {
			return tail{t.entries[i:], t.expiry}
		}
	}
	return tail{}
}

// replaceLog makes the tail's entries all that the database has of a log.
func replaceLog(tx *bbolt.Tx, key []byte, t tail) error {
	if err := deleteEntries(tx, key); err != nil {
		return err
	}
	if err := putTail(tx, key, t); err != nil || t.first() == 1 {
		return err
	}
	return put(tx.Bucket(entriesBucket), startKey(key), withUint64s(nil, t.first()))
}

// Trim writes only to the database. The journal may still hold the trimmed entries, but a recovery drops
// whatever comes before an entry that the database has, as it has the snapshot.
func (s *boltStore) Trim(ctx context.Context, log string, upTo store.Position, snapshot []byte) error {
	s.checkpointMu.Lock() // a checkpoint could otherwise write the trimmed entries back
	defer s.checkpointMu.Unlock()
	t, journaled := s.tail(log)
	var kept tail
	err := s.db.View(func(tx *bbolt.Tx) (err error) {
		kept, err = s.entriesFrom(tx, keyOf(log), t, upTo)
		return err
	})
	if err != nil {
		return err
	}
	kept.entries[0].Data = snapshot
	// This write ignores ctx. A cancelled Do can still commit, and the tail must then be trimmed too.
	err = s.writes.Do(context.WithoutCancel(ctx), func(tx *bbolt.Tx) error { return replaceLog(tx, keyOf(log), kept) })
	if err == nil && journaled {
		s.trimTails(map[string]tail{log: t})
	}
	return err
}

// entriesFrom copies a log from a position to its end, with its expiry. t is its tail, or empty if it has none.
func (s *boltStore) entriesFrom(tx *bbolt.Tx, key []byte, t tail, from store.Position) (tail, error) {
	head, expiry := s.storedHead(tx, key), t.expiry
	if t.entries != nil {
		head = s.headOf(t)
	} else if head.Seq > 0 {
		expiry = uint64At(tx.Bucket(headsBucket).Get(key))
	}
	var entries []store.Entry
	for seq := max(from.Seq, 1); seq <= head.Seq; seq++ {
		e, found := entryAt(tx, key, t, seq)
		if !found {
			return tail{}, store.ErrDiverged
		}
		entries = append(entries, e)
	}
	if len(entries) == 0 || entries[0].At != from {
		return tail{}, store.ErrDiverged
	}
	return tail{entries, expiry}, nil
}
