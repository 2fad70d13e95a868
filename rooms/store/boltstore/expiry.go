package boltstore

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"time"

	"go.etcd.io/bbolt"
)

// Expired logs and records are invisible at once; the sweep only gives their space back.
const (
	sweepEvery = 10 * time.Minute
	retryDelay = 10 * time.Second
)

// expiry turns a ttl into its stored form: a time in Unix milliseconds, or 0 for never.
func (s *boltStore) expiry(ttl time.Duration) uint64 {
	if ttl == 0 {
		return 0
	}
	return uint64(s.now().Add(ttl).UnixMilli())
}

func (s *boltStore) expired(expiry uint64) bool {
	return expiry != 0 && expiry <= uint64(s.now().UnixMilli())
}

// unexpired strips the expiry from the front of a value, and returns nil if it has passed.
func (s *boltStore) unexpired(v []byte) []byte {
	if v == nil || s.expired(uint64At(v)) {
		return nil
	}
	return v[8:]
}

// maintain sweeps at the start and at intervals, and makes a checkpoint whenever the journal is full.
func (s *boltStore) maintain(ctx context.Context) {
	sweeps := time.Tick(sweepEvery)
	err := s.sweep(ctx)
	for ctx.Err() == nil {
		if errors.Is(err, ErrDamaged) { // it has been logged, and nothing more can be written
			return
		}
		if err != nil {
			slog.Warn("cannot tidy the data folder", "error", err)
			// A full journal signals after every append, so without a delay this loop would spin.
			select {
			case <-ctx.Done():
			case <-time.After(retryDelay):
			}
		}
		select {
		case <-ctx.Done():
		case <-sweeps:
			err = s.sweep(ctx)
		case <-s.journalFull:
			err = s.checkpoint(ctx, checkpointPause)
		}
	}
}

// sweep deletes what has expired, each item in a small write, so that no move waits behind it.
func (s *boltStore) sweep(ctx context.Context) error {
	s.scoreCache.clear()
	// An append extends its log's expiry in the journal only. The checkpoint brings the database up to
	// date as of began, so whatever the database then shows as expired by began really has expired.
	began := uint64(s.now().UnixMilli())
	if err := s.checkpoint(ctx, 0); err != nil {
		return err
	}
	for _, bucket := range [][]byte{headsBucket, recordsBucket} {
		var expired [][]byte
		err := s.db.View(func(tx *bbolt.Tx) error {
			return tx.Bucket(bucket).ForEach(func(k, v []byte) error {
				if expiry := uint64At(v); expiry != 0 && expiry <= began {
					expired = append(expired, bytes.Clone(k))
				}
				return nil
			})
		})
		if err != nil {
			return err
		}
		for _, key := range expired {
			if err := s.writes.Do(ctx, func(tx *bbolt.Tx) error { return s.deleteExpired(tx, bucket, key) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *boltStore) deleteExpired(tx *bbolt.Tx, bucket, key []byte) error {
	if s.unexpired(tx.Bucket(bucket).Get(key)) != nil { // written again since the scan
		return nil
	}
	if bytes.Equal(bucket, headsBucket) {
		if err := deleteEntries(tx, key); err != nil {
			return err
		}
	}
	return remove(tx.Bucket(bucket), key)
}
