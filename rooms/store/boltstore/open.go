// Package boltstore is the embedded store: a bbolt file and its journal, for one process. Every write
// is synced to disk before it returns.
//
// Records and ranked sets are written straight to the database. An append goes to the journal, and
// stays in memory as part of its log's tail until a checkpoint moves it to the database.
package boltstore

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/internal/batch"
	"github.com/gridrace/gridrace/rooms/store/internal/watch"
)

// format is the version of the layout below. Numbers are 8 bytes, big-endian, and a name is
// preceded by its length so that no name is the start of another.
const format = "1"

var (
	metaBucket    = []byte("meta")    // "format" → format; "folded" → see checkpoint.go
	headsBucket   = []byte("heads")   // log name → expiry, last seq, last tag
	entriesBucket = []byte("entries") // log name, seq → tag, data
	recordsBucket = []byte("records") // record name → expiry, value
	scoresBucket  = []byte("scores")  // set name, member → score
	ranksBucket   = []byte("ranks")   // set name, score, member → nothing
)

// ErrLocked means that another process has the data folder open.
var ErrLocked = errors.New("locked by another Gridrace")

type boltStore struct {
	dir        string
	now        func() time.Time
	watchers   watch.Set
	cancel     context.CancelFunc
	maintainer sync.WaitGroup
	close      func() error

	db         *bbolt.DB
	writes     *batch.Queue[write]
	commitMu   sync.Mutex // held during a commit, and while scoreCache is filled
	scoreCache scoreCache

	appends     *batch.Queue[appendCall]
	journalMu   sync.Mutex // held from an append's guard to its write
	journal     *journal
	journalFull chan struct{} // asks maintain for a checkpoint
	tailsMu     sync.RWMutex
	tails       map[string]tail // by log

	checkpointMu sync.Mutex // held for a whole checkpoint
	checkpointed uint64     // the value under checkpointedKey
}

// write changes the database, or returns store.ErrConflict having changed nothing.
type write func(*bbolt.Tx) error

// Open opens the store in a folder, making both if need be.
func Open(dir string) (store.Store, error) { return open(dir, time.Now) }

func open(dir string, now func() time.Time) (store.Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	db, err := bbolt.Open(filepath.Join(dir, "gridrace.db"), 0o600, &bbolt.Options{Timeout: time.Second})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	} else if err != nil {
		return nil, err
	}
	if err := db.Update(initDatabase); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s := &boltStore{dir: dir, db: db, now: now, tails: map[string]tail{}, journalFull: make(chan struct{}, 1)}
	s.writes = batch.New(s.commit)
	if err := s.recoverJournal(); err != nil {
		s.writes.Close()
		return nil, errors.Join(err, db.Close())
	}
	s.appends = batch.New(s.flushAppends)
	ctx, cancel := context.WithCancel(context.Background())
	s.cancel = cancel
	s.close = sync.OnceValue(s.shutDown)
	s.maintainer.Go(func() { s.maintain(ctx) })
	return s, nil
}

// initDatabase makes any missing buckets, and refuses a database of another format.
func initDatabase(tx *bbolt.Tx) error {
	for _, name := range [][]byte{metaBucket, headsBucket, entriesBucket, recordsBucket, scoresBucket, ranksBucket} {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	meta := tx.Bucket(metaBucket)
	if found := meta.Get([]byte("format")); found != nil && string(found) != format {
		return fmt.Errorf("it holds format %q, written by a newer Gridrace", found)
	}
	return meta.Put([]byte("format"), []byte(format))
}

// commit runs a batch of writes in one transaction, so that they share one sync.
func (s *boltStore) commit(writes []write, errs []error) {
	s.commitMu.Lock()
	defer s.commitMu.Unlock()
	err := s.db.Update(func(tx *bbolt.Tx) error {
		for i, w := range writes {
			errs[i] = w(tx)
			if errs[i] != nil && !errors.Is(errs[i], store.ErrConflict) {
				return errs[i]
			}
		}
		return nil
	})
	if err != nil {
		batch.Fail(errs, err)
	}
}

func (s *boltStore) Time(context.Context) (time.Time, error) {
	err := s.db.View(func(*bbolt.Tx) error { return nil }) // fails once the database is closed
	return s.now(), err
}

func (s *boltStore) Close() error { return s.close() }

// shutDown leaves everything in the one database file, if it can.
func (s *boltStore) shutDown() error {
	s.cancel()
	s.maintainer.Wait()
	s.appends.Close()
	err := s.checkpoint(context.Background(), 0)
	s.journal.close()
	if err == nil {
		err = errors.Join(os.Remove(journalPath(s.dir, 0)), os.Remove(journalPath(s.dir, 1)))
	}
	s.writes.Close()
	return errors.Join(err, s.db.Close())
}

// keyOf is the start of every key that belongs to a name: the name's length, then the name.
func keyOf(name string) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(name))), name...)
}

// withUint64s returns a copy of b followed by the numbers.
func withUint64s(b []byte, numbers ...uint64) []byte {
	b = append(make([]byte, 0, len(b)+8*len(numbers)), b...)
	for _, n := range numbers {
		b = binary.BigEndian.AppendUint64(b, n)
	}
	return b
}

func uint64At(b []byte) uint64 { return binary.BigEndian.Uint64(b) }
