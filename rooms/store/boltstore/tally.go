package boltstore

import (
	"bytes"
	"hash/crc32"

	"go.etcd.io/bbolt"
)

// tally is a bucket's count of items, and the sum of their checksums. bbolt has no checksum for what it
// stores, so without a tally a changed value would pass for a true one.
//
// A tally is kept in its bucket's sequence number, which costs no further write. Every change to a
// bucket must therefore go through put or remove.
type tally struct{ count, sum uint32 }

// talliedKey holds the id of the last transaction that kept the tallies. The first release does not keep
// them, so after it has written to a database they are not checked, but made again.
var talliedKey = []byte("tallied")

func unpackTally(sequence uint64) tally { return tally{uint32(sequence >> 32), uint32(sequence)} }

func (t tally) pack() uint64 { return uint64(t.count)<<32 | uint64(t.sum) }

func (t tally) plus(key, value []byte) tally {
	return tally{t.count + 1, t.sum + itemChecksum(key, value)}
}

func (t tally) minus(key, value []byte) tally {
	return tally{t.count - 1, t.sum - itemChecksum(key, value)}
}

// itemChecksum is seeded with the key's length, so that it matters where the key ends and the value begins.
func itemChecksum(key, value []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(len(key)), castagnoli, key), castagnoli, value)
}

// put is Bucket.Put, and keeps the bucket's tally.
func put(b *bbolt.Bucket, key, value []byte) error {
	t := tallyWithout(b, key).plus(key, value)
	if err := b.Put(key, value); err != nil {
		return err
	}
	return b.SetSequence(t.pack())
}

// remove is Bucket.Delete, and keeps the bucket's tally.
func remove(b *bbolt.Bucket, key []byte) error {
	t := tallyWithout(b, key)
	if err := b.Delete(key); err != nil {
		return err
	}
	return b.SetSequence(t.pack())
}

func tallyWithout(b *bbolt.Bucket, key []byte) tally {
	t := unpackTally(b.Sequence())
	found, value := b.Cursor().Seek(key) // Get cannot tell an empty value from none
	if bytes.Equal(found, key) {
		return t.minus(key, value)
	}
	return t
}

// talliedAt reports whether the value under talliedKey names a transaction.
func talliedAt(value []byte, commit uint64) bool { return len(value) == 8 && uint64At(value) == commit }

// talliesAreKept reports whether the tallies were right when a writing transaction began.
func talliesAreKept(tx *bbolt.Tx) bool {
	return talliedAt(tx.Bucket(metaBucket).Get(talliedKey), uint64(tx.ID()-1))
}

func markTallied(tx *bbolt.Tx) error {
	return put(tx.Bucket(metaBucket), talliedKey, withUint64s(nil, uint64(tx.ID())))
}

// retally makes every bucket's tally from its items.
func retally(tx *bbolt.Tx) error {
	for _, name := range allBuckets {
		b := tx.Bucket(name)
		var t tally
		c := b.Cursor()
		for key, value := c.First(); key != nil; key, value = c.Next() {
			t = t.plus(key, value)
		}
		if err := b.SetSequence(t.pack()); err != nil {
			return err
		}
	}
	return nil
}
