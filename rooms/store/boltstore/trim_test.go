package boltstore

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gridrace/gridrace/rooms/store"
)

func trim(t *testing.T, s *boltStore, log string, entries []store.Entry, index int) []store.Entry {
	t.Helper()
	snapshot := store.Entry{At: entries[index].At, Data: []byte("snapshot")}
	must(t, s.Trim(t.Context(), log, snapshot.At, snapshot.Data))
	return append([]store.Entry{snapshot}, entries[index+1:]...)
}

func TestASalvageKeepsALogThatStartsLate(t *testing.T) {
	seconds := new(atomic.Int64)
	s := openAt(t, t.TempDir(), seconds)
	var entries []store.Entry
	for i := range 5 {
		entries = add(t, s, "log", entries, fmt.Sprint(i))
	}
	entries = add(t, s, "log", trim(t, s, "log", entries, 3), "journaled")
	dir := copyAsIfKilled(t, s)
	rebuilt := t.TempDir()
	_, err := rebuild(dir, databasePath(rebuilt))
	must(t, err)
	wantEntries(t, openAt(t, rebuilt, seconds), "log", entries)
}

func TestALogThatIsBeingTrimmedAlwaysBeginsWithItsSnapshot(t *testing.T) {
	s := openAt(t, t.TempDir(), new(atomic.Int64))
	entries := add(t, s, "log", nil, "snapshot")
	var done atomic.Bool
	var reader sync.WaitGroup
	reader.Go(func() {
		for !done.Load() {
			got, err := s.Read(t.Context(), "log", store.Position{})
			if err != nil || string(got[0].Data) != "snapshot" {
				t.Errorf("the log reads %v, %v", got, err)
				return
			}
		}
	})
	defer reader.Wait()
	defer done.Store(true)
	for i := range 20 {
		entries = add(t, s, "log", add(t, s, "log", entries, "a"), "b")
		entries = trim(t, s, "log", entries, len(entries)-1-i%2)
	}
}
