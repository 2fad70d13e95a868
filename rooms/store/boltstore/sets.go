package boltstore

import (
	"bytes"
	"context"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
)

// sortable flips the sign bit, so that scores sort in the same order as their big-endian bytes.
func sortable(score int64) uint64 { return uint64(score) ^ 1<<63 }

func scoreKey(set, member string) []byte { return append(keyOf(set), member...) }

func rankKey(set, member string, score uint64) []byte {
	return append(withUint64s(keyOf(set), score), member...)
}

func (s *boltStore) Rank(ctx context.Context, set, member string, score int64) error {
	return s.writes.Do(ctx, func(tx *bbolt.Tx) error {
		if err := s.unrank(tx, set, member); err != nil {
			return err
		}
		if err := put(tx.Bucket(scoresBucket), scoreKey(set, member), withUint64s(nil, sortable(score))); err != nil {
			return err
		}
		tx.OnCommit(func() { s.scoreCache.change(set, sortable(score), true) })
		return put(tx.Bucket(ranksBucket), rankKey(set, member, sortable(score)), nil)
	})
}

func (s *boltStore) Unrank(ctx context.Context, set, member string) error {
	return s.writes.Do(ctx, func(tx *bbolt.Tx) error { return s.unrank(tx, set, member) })
}

func (s *boltStore) unrank(tx *bbolt.Tx, set, member string) error {
	score := tx.Bucket(scoresBucket).Get(scoreKey(set, member))
	if score == nil {
		return nil
	}
	was := uint64At(score)
	tx.OnCommit(func() { s.scoreCache.change(set, was, false) })
	if err := remove(tx.Bucket(ranksBucket), rankKey(set, member, was)); err != nil {
		return err
	}
	return remove(tx.Bucket(scoresBucket), scoreKey(set, member))
}

func (s *boltStore) Ranked(_ context.Context, set string, upTo int64, limit int) (members []store.Member, err error) {
	err = s.scan(set, upTo, func(rank []byte) bool {
		if len(members) < limit {
			members = append(members, store.Member{Name: string(rank[8:]), Score: int64(uint64At(rank) ^ sortable(0))})
		}
		return len(members) < limit
	})
	return members, err
}

// scan visits a set's members in order, up to a score. A rank is the sortable score, in 8 bytes,
// followed by the member's name.
func (s *boltStore) scan(set string, upTo int64, visit func(rank []byte) (more bool)) error {
	return s.db.View(func(tx *bbolt.Tx) error {
		c, prefix := tx.Bucket(ranksBucket).Cursor(), keyOf(set)
		for k, _ := c.Seek(prefix); ; k, _ = c.Next() {
			rank, inSet := bytes.CutPrefix(k, prefix)
			if !inSet || uint64At(rank) > sortable(upTo) {
				return nil
			}
			if !visit(rank) {
				return nil
			}
		}
	})
}
