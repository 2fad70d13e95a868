package boltstore

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

func openAt(t *testing.T, dir string, seconds *atomic.Int64) *boltStore {
	s, err := open(dir, func() time.Time { return time.Unix(1e9+seconds.Load(), 0) })
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s.(*boltStore)
}

// copyAsIfKilled copies a store's folder as a kill would leave it.
func copyAsIfKilled(t *testing.T, s *boltStore) string {
	s.commitMu.Lock()
	defer s.commitMu.Unlock()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(s.dir)))
	return dir
}

func wantEntries(t *testing.T, s store.Store, log string, want []store.Entry) {
	t.Helper()
	if got, err := s.Read(t.Context(), log, store.Position{}); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("log %q reads %v, %v; want %v", log, got, err, want)
	}
}

func add(t *testing.T, s store.Store, log string, entries []store.Entry, data string) []store.Entry {
	t.Helper()
	var after store.Position
	if len(entries) > 0 {
		after = entries[len(entries)-1].At
	}
	at, err := s.Append(t.Context(), log, after, []byte(data), 10*time.Second)
	must(t, err)
	return append(entries, store.Entry{At: at, Data: []byte(data)})
}

func TestLogsSurviveCrashesAmongCheckpointsTrimsAndExpiries(t *testing.T) {
	rng, seconds := rand.New(rand.NewPCG(1, 2)), new(atomic.Int64)
	s := openAt(t, t.TempDir(), seconds)
	logs, expires := map[string][]store.Entry{}, map[string]int64{}
	for step := range 600 {
		switch rng.IntN(20) {
		case 0:
			must(t, s.checkpoint(t.Context(), 0))
		case 1:
			must(t, s.sweep(t.Context()))
		case 2: // a checkpoint that moves the entries, and dies before it can say so
			s.checkpointMu.Lock()
			if s.journal.generation == s.checkpointed+1 {
				s.journal.rotate()
			}
			must(t, s.moveTails(t.Context(), s.checkpointed, 0))
			s.checkpointMu.Unlock()
		case 3:
			s = openAt(t, copyAsIfKilled(t, s), seconds)
		case 4:
			must(t, s.Close())
			s = openAt(t, s.dir, seconds)
		case 5, 6:
			seconds.Add(4)
		case 7, 8:
			if log := fmt.Sprint(rng.IntN(6)); len(logs[log]) > 0 {
				logs[log] = trim(t, s, log, logs[log], rng.IntN(len(logs[log])))
			}
		default:
			log := fmt.Sprint(rng.IntN(6))
			logs[log], expires[log] = add(t, s, log, logs[log], fmt.Sprint(step)), seconds.Load()+10
		}
		for log := range logs {
			if expires[log] <= seconds.Load() {
				logs[log] = nil
			}
			wantEntries(t, s, log, logs[log])
		}
	}
}

func TestAppendsDuringACheckpointAreKept(t *testing.T) {
	s := openAt(t, t.TempDir(), new(atomic.Int64))
	var done atomic.Bool
	go func() {
		defer done.Store(true)
		for range 30 {
			if err := s.checkpoint(t.Context(), 0); err != nil {
				t.Error(err)
			}
		}
	}()
	var entries []store.Entry
	for !done.Load() {
		entries = add(t, s, "log", entries, "x")
		wantEntries(t, s, "log", entries)
	}
	wantEntries(t, openAt(t, copyAsIfKilled(t, s), new(atomic.Int64)), "log", entries)
}

func TestATornWriteLosesOnlyItself(t *testing.T) {
	s := openAt(t, t.TempDir(), new(atomic.Int64))
	s.cancel()
	s.maintainer.Wait()
	kept := add(t, s, "log", nil, "kept")
	whole := s.journal.size
	add(t, s, "log", kept, "torn")
	for size := whole; size < s.journal.size; size += 3 {
		dir := copyAsIfKilled(t, s)
		must(t, os.Truncate(journalPath(dir, s.journal.generation), size))
		must(t, os.Truncate(journalPath(dir, s.journal.generation), size+size%2*100))
		wantEntries(t, openAt(t, dir, new(atomic.Int64)), "log", kept)
	}
}

func TestWritesFailForAsLongAsTheJournalDoes(t *testing.T) {
	s := openAt(t, t.TempDir(), new(atomic.Int64))
	entries := add(t, s, "log", nil, "before")
	readOnly, err := os.Open(journalPath(s.dir, 0))
	must(t, err)
	defer readOnly.Close()
	exchange := func(files [2]*os.File) [2]*os.File {
		s.journalMu.Lock()
		defer s.journalMu.Unlock()
		files, s.journal.files = s.journal.files, files
		return files
	}
	good := exchange([2]*os.File{readOnly, readOnly})
	if _, err := s.Append(t.Context(), "log", entries[0].At, []byte("refused"), time.Hour); err == nil {
		t.Fatal("an append succeeded")
	}
	if s.Swap(t.Context(), "probe", nil, []byte("x"), 0) == nil {
		t.Fatal("a swap succeeded")
	}
	exchange(good)
	must(t, s.Swap(t.Context(), "probe", nil, []byte("x"), 0))
	entries = add(t, s, "log", entries, "after")
	wantEntries(t, openAt(t, copyAsIfKilled(t, s), new(atomic.Int64)), "log", entries)
}

func TestAClosedStoreIsOneFile(t *testing.T) {
	s := openAt(t, t.TempDir(), new(atomic.Int64))
	add(t, s, "log", nil, "x")
	must(t, s.Close())
	if files, _ := os.ReadDir(s.dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestCountsFollowEveryChange(t *testing.T) {
	rng, s := rand.New(rand.NewPCG(3, 4)), openAt(t, t.TempDir(), new(atomic.Int64))
	for range 200 {
		if member := fmt.Sprint(rng.IntN(12)); rng.IntN(3) == 0 {
			must(t, s.Unrank(t.Context(), "set", member))
		} else {
			must(t, s.Rank(t.Context(), "set", member, rng.Int64N(7)-3))
		}
		upTo := rng.Int64N(9) - 4
		members, err := s.Ranked(t.Context(), "set", upTo, 100)
		must(t, err)
		if n, err := s.Count(t.Context(), "set", upTo); err != nil || n != len(members) {
			t.Fatalf("counted %d, %v; want %d", n, err, len(members))
		}
	}
}
