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
		last := min(head.Seq, after.Seq+uint64(limit))
		more = last < head.Seq
		// The entry at after is read too, to check below that the log still holds it.
		for seq := max(after.Seq, 1); seq <= last; seq++ {
			var e store.Entry
			if journaled && seq >= t.first() {
				e = t.entries[seq-t.first()]
			} else if v := tx.Bucket(entriesBucket).Get(withUint64s(key, seq)); v != nil {
				e = store.Entry{At: store.Position{Seq: seq, Tag: uint64At(v)}, Data: v[8:]}
			} else {
				return store.ErrDiverged
			}
			entries = append(entries, store.Entry{At: e.At, Data: bytes.Clone(e.Data)})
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
