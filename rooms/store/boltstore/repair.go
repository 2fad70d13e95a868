package boltstore

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"go.etcd.io/bbolt"
)

// repairSets makes the two buckets of the ranked sets agree. Each holds every member with its score, so
// a member that one has lost comes back from the other.
func repairSets(tx *bbolt.Tx) error {
	scores, ranks := tx.Bucket(scoresBucket), tx.Bucket(ranksBucket)
	for _, key := range keysOf(ranks) {
		set, rank, _ := cutName(key)
		score := rank[:8]
		member := scoreKey(string(set), string(rank[8:]))
		var err error
		if stored := scores.Get(member); stored == nil {
			err = put(scores, member, score)
		} else if !bytes.Equal(stored, score) {
			err = remove(ranks, key)
		}
		if err != nil {
			return err
		}
	}
	return scores.ForEach(func(key, score []byte) error {
		set, member, _ := cutName(key)
		return put(ranks, rankKey(string(set), string(member), uint64At(score)), nil)
	})
}

// keysOf copies a bucket's keys, for a caller that changes the bucket as it goes through them.
func keysOf(b *bbolt.Bucket) (keys [][]byte) {
	c := b.Cursor()
	for key, _ := c.First(); key != nil; key, _ = c.Next() {
		keys = append(keys, bytes.Clone(key))
	}
	return keys
}

// repairLogs ends each log before its first missing entry, and then adds what the journal has of it.
// An entry holds events that follow from those before it, so nothing after a gap can be used.
func repairLogs(tx *bbolt.Tx, journal *recovery) ([]gap, error) {
	lastKnown := map[string]uint64{} // the last Seq that each log is known to have had
	for _, key := range keysOf(tx.Bucket(headsBucket)) {
		log, _, _ := cutName(key)
		lastKnown[string(log)] = lastStoredSeq(tx, key)
		if err := rewindHead(tx, key); err != nil {
			return nil, err
		}
	}
	for _, key := range keysOf(tx.Bucket(entriesBucket)) {
		log, seq, _ := cutName(key)
		if last := lastStoredSeq(tx, keyOf(string(log))); last > 0 && uint64At(seq) <= last {
			continue
		}
		lastKnown[string(log)] = max(lastKnown[string(log)], uint64At(seq))
		if err := remove(tx.Bucket(entriesBucket), key); err != nil {
			return nil, err
		}
	}

	tails, journalGaps := journal.tails(tx)
	for _, log := range slices.Sorted(maps.Keys(tails)) {
		if tails[log].first() == 1 { // what the database had under this name is replaced
			delete(lastKnown, log)
		}
		if err := putTail(tx, keyOf(log), tails[log]); err != nil {
			return nil, err
		}
	}
	for _, g := range journalGaps {
		lastKnown[g.log] = max(lastKnown[g.log], g.last)
	}

	var gaps []gap
	for log, last := range lastKnown {
		if kept := lastStoredSeq(tx, keyOf(log)); kept < last {
			gaps = append(gaps, gap{log, kept, last})
		}
	}
	slices.SortFunc(gaps, func(a, b gap) int { return cmp.Compare(a.log, b.log) })
	return gaps, nil
}

// rewindHead moves a log's head back to the last entry before the first missing one.
func rewindHead(tx *bbolt.Tx, key []byte) error {
	heads := tx.Bucket(headsBucket)
	expiry := uint64At(heads.Get(key))
	var head []byte
	for seq := firstStoredSeq(tx, key); ; seq++ {
		entry := tx.Bucket(entriesBucket).Get(withUint64s(key, seq))
		if entry == nil {
			break
		}
		head = withUint64s(nil, expiry, seq, uint64At(entry))
	}
	if head == nil {
		return remove(heads, key)
	}
	return put(heads, key, head)
}
