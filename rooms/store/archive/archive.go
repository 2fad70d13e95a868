// Package archive wraps a store, and moves what lasts and is seldom read from there to PostgreSQL.
//
// The wrapped store is called hot. Every write goes to it, so no writer waits for PostgreSQL. A mover copies
// data to PostgreSQL, and only after the commit drops the hot copy, if that is unchanged. A read tries the hot
// store first, so it finds the data wherever a mover stopped, and a hot record hides an older copy.
package archive

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// Policy says what moves, and when. The archive itself treats all values as opaque.
type Policy interface {
	// MovesRecord reports whether a record is of a sort that moves. The answer for a key must never change.
	MovesRecord(key string) bool
	// MovesLog is MovesRecord for a log.
	MovesLog(name string) bool
	// Finished reports whether a log of a sort that moves is unlikely to be needed soon.
	Finished(entries []store.Entry) bool
	// IsHeartbeat reports whether a record stands for a live node.
	IsHeartbeat(key string) bool
	// ReadsArchive reports whether a heartbeat's node does. Nothing moves unless they all do.
	ReadsArchive(heartbeat []byte) bool
}

// Store is a hot store and its archive, seen as one. It is safe for concurrent use.
type Store struct {
	store.Store // the hot one

	db     *database
	policy Policy
	id     atomic.Pointer[string] // set once the archive is known to be in use

	moved, failures atomic.Uint64
	allReadBefore   atomic.Bool // at this node's last pass, every node read the archive

	stop    context.CancelFunc
	monitor sync.WaitGroup
}

// Open wraps a store, which Close then closes too. It fails for a mistake that waiting would not mend, such
// as a wrong password or another store's database. It succeeds while PostgreSQL is down, and keeps trying.
func Open(ctx context.Context, hot store.Store, url string, policy Policy) (*Store, error) {
	db, err := openDatabase(url)
	if err != nil {
		return nil, err
	}
	s := &Store{Store: hot, db: db, policy: policy}
	err = s.check(ctx)
	if isMistake(err) {
		db.close()
		return nil, err
	}
	db.noteHealth(err)
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.monitor.Go(func() { s.keepChecking(ctx) })
	return s, nil
}

// checkEvery is how soon a node notices that PostgreSQL is back.
const checkEvery = time.Second

func (s *Store) keepChecking(ctx context.Context) {
	ticks := time.Tick(checkEvery)
	for {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		err := s.check(ctx)
		if ctx.Err() == nil && !errors.As(err, new(hotError)) {
			s.db.noteHealth(err)
		}
	}
}

// Close closes the archive and the hot store. Stop Run first.
func (s *Store) Close() error {
	s.stop()
	s.monitor.Wait()
	s.db.close()
	return s.Store.Close()
}

// Up reports whether the archive could be read a moment ago.
func (s *Store) Up() bool { return s.db.health() == nil }

// Moved counts the records and logs that this node has moved.
func (s *Store) Moved() uint64 { return s.moved.Load() }

// Failures counts the reads that the archive could not answer, and this node's passes that failed.
func (s *Store) Failures() uint64 { return s.failures.Load() }

// count adds an error to the failures, unless the caller has hung up.
func (s *Store) count(ctx context.Context, err error) error {
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		s.failures.Add(1)
		slog.Debug("a call to the archive failed", "error", err)
	}
	return err
}

// Probe is the hot store's own test of readiness. A node is ready without its archive, since races need none.
func (s *Store) Probe(ctx context.Context) error {
	if prober, ok := s.Store.(interface{ Probe(context.Context) error }); ok {
		return prober.Probe(ctx)
	}
	return errors.ErrUnsupported
}

// Fullness is that of the hot store, without which nobody can play.
func (s *Store) Fullness(ctx context.Context) (float64, error) { return store.Fullness(ctx, s.Store) }
