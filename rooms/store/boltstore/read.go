package boltstore

import (
	"bytes"
	"context"
	"math"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
)

func (s *boltStore) Read(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	entries, _, err := s.ReadPart(ctx, log, after, math.MaxInt)
	return entries, err
}

func (s *boltStore) ReadPart(_ context.Context, log string, after store.Position, limit int) (entries []store.Entry, more bool, err error) {
	// The tail is copied before the database is read. A checkpoint trims a tail only after its commit,
	// so every entry is then in at least one of the two.
	t, journaled := s.tail(log)
	err = s.db.View(func(tx *bbolt.Tx) error {
		key := keyOf(log)
		head := s.storedHead(tx, key)
		if journaled {
			head = s.headOf(t)
		}
		skipped := after.Seq
		if after.Seq == 0 && (!journaled || t.first() > 1) { // or else the database may have an expired log of this name
			skipped = firstStoredSeq(tx, key) - 1
		}
		if after.Seq == 0 && skipped > 0 && journaled {
			// If a trim has moved this tail since it was copied, only the database has the snapshot.
			t = t.after(skipped + 1)
			if t.entries == nil {
				head = s.storedHead(tx, key)
			}
		}
		last := min(head.Seq, skipped+uint64(limit))
		more = last < head.Seq
		from := skipped + 1
		if after.Seq > 0 { // the entry at after is read too, to check below that the log still holds it
			from = after.Seq
		}
		for seq := from; seq <= last; seq++ {
			e, found := entryAt(tx, key, t, seq)
			if !found {
				return store.ErrDiverged
			}
			entries = append(entries, e)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, false, err
	case after.Seq == 0:
		return entries, more, nil
	case len(entries) == 0 || entries[0].At != after:
		return nil, false, store.ErrDiverged
	}
	return entries[1:], more, nil
}

// entryAt copies an entry from a log's tail, which may be empty, or else from the database.
func entryAt(tx *bbolt.Tx, key []byte, t tail, seq uint64) (e store.Entry, found bool) {
	if t.entries != nil && seq >= t.first() {
		e = t.entries[seq-t.first()]
		return store.Entry{At: e.At, Data: bytes.Clone(e.Data)}, true
	}
	v := tx.Bucket(entriesBucket).Get(withUint64s(key, seq))
	if v == nil {
		return store.Entry{}, false
	}
	return store.Entry{At: store.Position{Seq: seq, Tag: uint64At(v)}, Data: bytes.Clone(v[8:])}, true
}
