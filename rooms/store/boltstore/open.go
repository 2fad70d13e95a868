// Package boltstore is the embedded store: a bbolt file and its journal, for one process. Every write
// is synced to disk before it returns.
//
// Records and ranked sets are written straight to the database. An append goes to the journal, and
// stays in memory as part of its log's tail until a checkpoint moves it to the database.
//
// Opening a store reads and checks all of its files. A damaged store is refused, and left as it is for Salvage.
package boltstore

import (
	"context"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"sync"
	"time"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/internal/batch"
	"github.com/gridrace/gridrace/rooms/store/internal/watch"
)

// format is the version of the layout below. Numbers are 8 bytes, big-endian, and a name is
// preceded by its length so that no name is the start of another.
const format = "1"

var (
	metaBucket    = []byte("meta")    // "format" → format; see checkpoint.go, tally.go and journal_notes.go for the rest
	headsBucket   = []byte("heads")   // log name → expiry, last seq, last tag
	entriesBucket = []byte("entries") // log name, seq → tag, data; see trim.go for seq 0
	recordsBucket = []byte("records") // record name → expiry, value
	scoresBucket  = []byte("scores")  // set name, member → score
	ranksBucket   = []byte("ranks")   // set name, score, member → nothing

	dataBuckets = [][]byte{headsBucket, entriesBucket, recordsBucket, scoresBucket, ranksBucket}
	allBuckets  = append([][]byte{metaBucket}, dataBuckets...)

	formatKey = []byte("format")
)

type boltStore struct {
	dir        string
	now        func() time.Time
	watchers   watch.Set
	cancel     context.CancelFunc
	maintainer sync.WaitGroup
	close      func() error

	db         *database
	writes     *batch.Queue[write]
	commitMu   sync.Mutex // held during a commit, and while scoreCache is filled
	scoreCache scoreCache

	appends     *batch.Queue[appendCall]
	journalMu   sync.Mutex // held from an append's guard to its write
	journal     *journal
	journalFull chan struct{} // asks maintain for a checkpoint
	tailsMu     sync.RWMutex
	tails       map[string]tail // by log

	checkpointMu longLock // held for a whole checkpoint or trim
	checkpointed uint64   // the value under checkpointedKey
}

// write changes the database, or returns store.ErrConflict having changed nothing.
type write func(*bbolt.Tx) error

// Open opens the store in a folder, making both if need be.
func Open(dir string) (store.Store, error) { return open(dir, time.Now) }

func open(dir string, now func() time.Time) (store.Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, explainFullDisk(dir, err)
	}
	if Missing(dir) {
		if err := createDatabase(dir); err != nil {
			return nil, explainFullDisk(dir, err)
		}
	}
	s, err := load(dir, now, false)
	if err != nil {
		return nil, err
	}
	if err := s.startWriting(); err != nil {
		return nil, errors.Join(explainFullDisk(dir, err), s.release())
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.cancel = cancel
	s.close = sync.OnceValue(s.shutDown)
	s.maintainer.Go(func() { s.maintain(ctx) })
	return s, nil
}

// OpenReadOnly opens an existing store, with the entries that are still in its journal. It writes
// nothing, so it works on a disk that is full or mounted read-only. Every write to the store fails.
func OpenReadOnly(dir string) (store.Store, error) {
	if Missing(dir) {
		return nil, &fs.PathError{Op: "open", Path: databasePath(dir), Err: fs.ErrNotExist}
	}
	s, err := load(dir, time.Now, true)
	if err != nil {
		return nil, err
	}
	s.close = sync.OnceValue(s.release)
	err = s.db.View(func(tx *bbolt.Tx) error {
		if tx.Bucket(metaBucket) == nil {
			return errors.New("its first start did not finish, so it holds no data")
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// load checks a store's files and reads its journal, without writing.
func load(dir string, now func() time.Time, readOnly bool) (*boltStore, error) {
	db, err := openDatabase(dir, readOnly)
	if err != nil {
		return nil, err
	}
	s := &boltStore{dir: dir, db: db, now: now, journal: new(journal), journalFull: make(chan struct{}, 1), checkpointMu: make(longLock, 1)}
	if err := db.View(s.loadJournal); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.writes = batch.New(s.commit)
	s.appends = batch.New(s.flushAppends)
	return s, nil
}

// startWriting moves into the database what the journal held, and opens an empty journal.
func (s *boltStore) startWriting() error {
	ctx := context.Background()
	if err := s.db.Update(initDatabase); err != nil {
		return err
	}
	if err := s.moveTails(ctx, s.checkpointed+2, 0); err != nil {
		return err
	}
	if err := s.journal.open(s.dir, s.checkpointed+1); err != nil {
		return err
	}
	return s.writes.Do(ctx, noteJournaled)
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
		if err := noteLastWrites(tx, s.journal); err != nil {
			return err
		}
		if !talliesAreKept(tx) { // a write has bypassed them, so the next start makes them again
			return nil
		}
		return markTallied(tx)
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
	if err == nil {
		err = s.writes.Do(context.Background(), noteNotJournaled)
	}
	s.journal.close() // Windows cannot delete an open file
	if err == nil {
		err = removeJournal(s.dir)
	}
	return errors.Join(err, s.release())
}

// release closes the store and leaves its files as they are.
func (s *boltStore) release() error {
	s.appends.Close()
	s.writes.Close()
	s.journal.close()
	return s.db.Close()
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
