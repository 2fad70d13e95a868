package boltstore

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
)

func TestAFlippedBitInTheJournalIsRefusedOrCorrected(t *testing.T) {
	k := newKilledStore(t, false)
	dir := k.folder(t)
	log := captureLog(t)
	lastFrame := k.frames[5]
	for offset := range k.frames[6] {
		if offset == lastFrame+frameHeader { // the next test has this byte
			continue
		}
		log.Reset()
		writeFile(t, dir, k.journal, k.flipped(k.journal, offset, 1<<(offset%8)))
		if offset < lastFrame {
			_, err := Open(dir)
			wantDamaged(t, err, k.journal)
			continue
		}
		k.wantAllBut(t, dir)
		if !strings.Contains(log.String(), "damaged bit") {
			t.Fatalf("a flip at byte %d logged %q", offset, log)
		}
	}
}

func TestALastWriteThatPassesForAnEarlierGenerationIsNotLostSilently(t *testing.T) {
	k := newKilledStore(t, false)
	dir := k.folder(t)
	log := captureLog(t)
	for bit := range 8 {
		log.Reset()
		writeFile(t, dir, k.journal, k.flipped(k.journal, k.frames[5]+frameHeader, 1<<bit))
		got, err := readFolder(t, dir)
		must(t, err)
		want := "corrected"
		if got["new 3"] == "" {
			want = lastWriteLost
		}
		if !strings.Contains(log.String(), want) {
			t.Errorf("a flip of bit %d logged %q; want %q", bit, log, want)
		}
	}
}

func TestFramesOfAnEarlierGenerationAreNeitherReadNorReported(t *testing.T) {
	s := openAt(t, t.TempDir(), new(atomic.Int64))
	s.cancel()
	s.maintainer.Wait()
	log := captureLog(t)
	var entries []store.Entry
	for range 4 {
		entries = add(t, s, "log", entries, "move")
		must(t, s.checkpoint(t.Context(), 0))
		wantEntries(t, openAt(t, copyAsIfKilled(t, s), new(atomic.Int64)), "log", entries)
	}
	if log.Len() > 0 {
		t.Errorf("the log says %q", log)
	}
}

func TestATornTailIsNotDamage(t *testing.T) {
	k := newKilledStore(t, false)
	dir := k.folder(t)
	captureLog(t)
	whole := k.files[k.journal]
	start, end := k.frames[5], k.frames[6]
	for cut := start; cut < end-1; cut++ {
		zeroed := slices.Clone(whole)
		clear(zeroed[cut:end])
		for _, torn := range [][]byte{whole[:cut], zeroed} {
			writeFile(t, dir, k.journal, torn)
			k.wantAllBut(t, dir, "new 3")
		}
	}
}

func TestALastWriteThatWasFinishedIsNotLostSilently(t *testing.T) {
	k := newKilledStore(t, true)
	dir := k.folder(t)
	log := captureLog(t)
	writeFile(t, dir, k.journal, k.files[k.journal][:k.frames[5]])
	k.wantAllBut(t, dir, "new 3")
	if !strings.Contains(log.String(), k.journal) || !strings.Contains(log.String(), "damaged") {
		t.Errorf("the log says %q", log)
	}
}

func TestADamagedStoreIsRefusedUntouchedAndThenSalvaged(t *testing.T) {
	k := newKilledStore(t, true)
	journal, db := k.files[k.journal], k.files[databaseName]
	wiped := slices.Clone(journal)
	clear(wiped[k.frames[1]:k.frames[2]])
	journaled := []string{"old 7", "old 8", "old 9", "new 1", "new 2", "new 3"}
	// Without the database, only the log that began in the journal is left.
	inDatabase := slices.DeleteFunc(slices.Collect(maps.Keys(k.contents)), func(name string) bool { return strings.HasPrefix(name, "new") })

	for _, c := range []struct {
		name, file string
		data       []byte // nil deletes the file
		lost       []string
		reports    string
	}{
		{"a wrong byte in a length", k.journal, k.flipped(k.journal, 1, 0x5a), nil, "corrects"},
		{"a wrong byte in a move", k.journal, k.flipped(k.journal, k.frames[1]-1, 0xff), nil, "corrects"},
		{"a wiped write", k.journal, wiped, []string{"old 8", "old 9"}, `Lost entries 8 to 9 of the log "old"`},
		{"a cut journal", k.journal, journal[:k.frames[4]+3], []string{"new 2", "new 3"}, "cut short"},
		{"an emptied journal", k.journal, []byte{}, journaled, "cut short"},
		{"a missing journal", k.journal, nil, journaled, "missing"},
		{"an emptied database", databaseName, []byte{}, inDatabase, "empty"},
		{"a missing database", databaseName, nil, inDatabase, "missing"},
		{"a database cut to its headers", databaseName, db[:2*os.Getpagesize()], inDatabase, "cut short"},
		{"another kind of file", databaseName, bytes.Repeat([]byte("text"), 9000), inDatabase, "does not start as a database"},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := k.folder(t)
			writeFile(t, dir, c.file, c.data)
			if c.data == nil {
				must(t, os.Remove(filepath.Join(dir, c.file)))
			}
			damaged := filesIn(t, dir)
			_, err := Open(dir)
			wantDamaged(t, err, c.file)
			_, err = OpenReadOnly(dir)
			wantDamaged(t, err, c.file)

			report, err := Salvage(dir)
			must(t, err)
			if !strings.Contains(report, c.reports) {
				t.Errorf("the report lacks %q:\n%s", c.reports, report)
			}
			k.wantAllBut(t, dir, c.lost...)
			kept, _ := filepath.Glob(filepath.Join(dir, "damaged-*"))
			if len(kept) != 1 || !reflect.DeepEqual(filesIn(t, kept[0]), damaged) {
				t.Errorf("the damaged files are not kept as they were in %q", kept)
			}
		})
	}
}

func TestNoFlippedBitInTheDatabaseGoesUnseen(t *testing.T) {
	k := newKilledStore(t, true)
	dir := k.folder(t)
	db := k.files[databaseName]
	refused := 0
	for offset := range db {
		// A page's structure is at its start, so every other byte there is tried, and a few of the rest.
		if inPage := offset % os.Getpagesize(); inPage%2 != 0 || inPage > 80 && inPage%202 != 0 {
			continue
		}
		writeFile(t, dir, databaseName, k.flipped(databaseName, offset, 1<<(offset%7)))
		got, err := readFolder(t, dir)
		if err != nil {
			wantDamaged(t, err, databaseName)
			refused++
		} else if !maps.Equal(got, k.contents) { // a flip in unused space does no harm
			t.Fatalf("a flip at byte %d changed what the store holds", offset)
		}
	}
	if refused == 0 {
		t.Error("no flip was refused")
	}
}

func TestASalvageGoesOnPastAPageThatIsLost(t *testing.T) {
	k := newKilledStore(t, true)
	dir := k.folder(t)
	db := slices.Clone(k.files[databaseName])
	for page := range slices.Chunk(db, os.Getpagesize()) {
		if bytes.Contains(page, []byte("value 0")) {
			clear(page)
		}
	}
	writeFile(t, dir, databaseName, db)
	report, err := Salvage(dir)
	must(t, err)
	s := openToWrite(t, dir)
	got := contentsOf(t, s)
	if got["record 0"] != "" || got["old 9"] != k.contents["old 9"] || got["set member 5"] != "5" || !strings.Contains(report, `"records" cannot be read`) {
		t.Errorf("the store holds %q after the report\n%s", slices.Sorted(maps.Keys(got)), report)
	}
}

func TestReadingOrSalvagingAWholeStoreChangesNothing(t *testing.T) {
	k := newKilledStore(t, true)
	dir := k.folder(t)
	s, err := OpenReadOnly(dir)
	must(t, err)
	_, err = s.Append(t.Context(), "another", store.Position{}, []byte("x"), 0)
	if err == nil || s.Swap(t.Context(), "another", nil, []byte("x"), 0) == nil {
		t.Error("a read-only store took a write")
	}
	must(t, s.Close())
	report, err := Salvage(dir)
	must(t, err)
	if !strings.Contains(report, "needs no salvage") || !reflect.DeepEqual(filesIn(t, dir), k.files) {
		t.Errorf("the files changed, or the report is wrong: %s", report)
	}
}

// The first release keeps no tallies and no notes on the journal, and leaves those that it finds.
func TestWritesOfTheFirstReleaseAreNotDamage(t *testing.T) {
	k := newKilledStore(t, true)
	dir := k.folder(t)
	must(t, openToWrite(t, dir).Close())
	db, err := openBolt(databasePath(dir), false)
	must(t, err)
	must(t, db.Update(func(tx *bbolt.Tx) error { return tx.Bucket(recordsBucket).Delete(keyOf("record 0")) }))
	must(t, db.Close())
	must(t, openToWrite(t, dir).Close())
	k.wantAllBut(t, dir, "record 0")

	changed := bytes.ReplaceAll(filesIn(t, dir)[databaseName], []byte("value 1"), []byte("value 9"))
	writeFile(t, dir, databaseName, changed)
	_, err = Open(dir)
	wantDamaged(t, err, databaseName)
}

func TestDamageWhileTheStoreIsOpenIsAnErrorAndStopsWrites(t *testing.T) {
	k := newKilledStore(t, true)
	captureLog(t)
	for name, harm := range map[string]func(path string) error{
		"emptied": func(path string) error { return os.Truncate(path, 0) },
		"cut":     func(path string) error { return os.Truncate(path, int64(2*os.Getpagesize())) },
		"deleted": os.Remove,
	} {
		t.Run(name, func(t *testing.T) {
			dir := k.folder(t)
			s := openToWrite(t, dir).(*boltStore)
			s.cancel()
			s.maintainer.Wait()
			must(t, harm(databasePath(dir)))
			wantDamaged(t, s.Swap(t.Context(), "another", nil, []byte("x"), 0), databaseName)
			_, err := s.Append(t.Context(), "another", store.Position{}, []byte("x"), 0)
			wantDamaged(t, err, databaseName)
			wantDamaged(t, s.Close(), databaseName)
			if !hasJournal(dir) {
				t.Error("the journal was deleted")
			}
		})
	}
}

func TestAFullDiskIsNamedThoughBboltDoesNotWrapItsError(t *testing.T) {
	unwrapped := fmt.Errorf("file resize error: %s", syscall.ENOSPC.Error())
	if err := explainFullDisk("data", unwrapped); !errors.Is(err, ErrDiskFull) {
		t.Errorf("a full disk gave %v", err)
	}
	if err := explainFullDisk("data", syscall.EACCES); errors.Is(err, ErrDiskFull) {
		t.Errorf("a refused write gave %v", err)
	}
}
