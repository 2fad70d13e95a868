package boltstore

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// killedStore is the files that a killed server leaves, and what they hold.
type killedStore struct {
	files    map[string][]byte
	journal  string // the name of the file that was being written
	frames   []int  // where each of its frames starts, and where the last one ends
	contents map[string]string
}

// newKilledStore has records, a ranked set and the start of the log "old" in its database. The journal has
// six frames: the rest of "old", and then the log "new". They overwrite a part of an earlier generation.
// If noted is set, the database was written after the last frame.
func newKilledStore(t *testing.T, noted bool) *killedStore {
	opened, err := Open(t.TempDir())
	must(t, err)
	defer opened.Close()
	s := opened.(*boltStore)
	s.cancel()
	s.maintainer.Wait()
	heads := map[string]store.Position{}
	appendTo := func(log, data string) {
		heads[log], err = s.Append(t.Context(), log, heads[log], []byte(data), time.Hour)
		must(t, err)
	}
	for i := range 6 {
		must(t, s.Swap(t.Context(), fmt.Sprint("record ", i), nil, []byte(strings.Repeat(fmt.Sprint("value ", i), 200)), 0))
		must(t, s.Rank(t.Context(), "set", fmt.Sprint("member ", i), int64(i)))
		appendTo("old", strings.Repeat("checkpointed ", 5))
	}
	must(t, s.checkpoint(t.Context(), 0))
	must(t, s.checkpoint(t.Context(), 0))

	k := &killedStore{journal: journalName(s.journal.generation), frames: []int{0}}
	for i, log := range []string{"old", "old", "old", "new", "new", "new"} {
		appendTo(log, fmt.Sprint("move ", i))
		k.frames = append(k.frames, int(s.journal.size))
	}
	if noted {
		must(t, s.Swap(t.Context(), "heartbeat", nil, []byte("1"), 0))
	}
	k.files = filesIn(t, s.dir)
	k.contents = contentsOf(t, s)
	return k
}

// folder writes the files to a new folder.
func (k *killedStore) folder(t *testing.T) string {
	dir := t.TempDir()
	for name, data := range k.files {
		writeFile(t, dir, name, data)
	}
	return dir
}

// flipped is a copy of a file with some bits of one byte changed.
func (k *killedStore) flipped(name string, offset int, mask byte) []byte {
	data := slices.Clone(k.files[name])
	data[offset] ^= mask
	return data
}

// writeFile does not truncate before it writes, since some file systems take that as a request to sync.
func writeFile(t *testing.T, dir, name string, data []byte) {
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE, 0o600)
	must(t, err)
	_, err = file.Write(data)
	must(t, errors.Join(err, file.Truncate(int64(len(data))), file.Close()))
}

func filesIn(t *testing.T, dir string) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range []string{databaseName, journalName(0), journalName(1)} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if !errors.Is(err, fs.ErrNotExist) {
			must(t, err)
			files[name] = data
		}
	}
	return files
}

// contentsOf has an item for each record, each member of a set, and each entry of a log.
func contentsOf(t *testing.T, s store.Store) map[string]string {
	contents := map[string]string{}
	each := func(class store.Class, visit func(name string) error) {
		must(t, s.List(t.Context(), class, func(page []store.Listed) error {
			for _, listed := range page {
				must(t, visit(listed.Name))
			}
			return nil
		}))
	}
	each(store.Records, func(name string) error {
		value, err := s.Get(t.Context(), name)
		contents[name] = string(value)
		return err
	})
	each(store.Sets, func(name string) error {
		members, err := s.Ranked(t.Context(), name, store.MaxScore, 100)
		for _, m := range members {
			contents[name+" "+m.Name] = fmt.Sprint(m.Score)
		}
		return err
	})
	each(store.Logs, func(name string) error {
		entries, err := s.Read(t.Context(), name, store.Position{})
		for _, e := range entries {
			contents[fmt.Sprint(name, " ", e.At.Seq)] = fmt.Sprint(e.At.Tag, " ", string(e.Data))
		}
		return err
	})
	return contents
}

// readFolder returns what a stopped store holds, or why it does not open.
func readFolder(t *testing.T, dir string) (map[string]string, error) {
	s, err := OpenReadOnly(dir)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	return contentsOf(t, s), nil
}

// wantAllBut checks that a folder opens, and holds exactly what was stored apart from the lost items.
func (k *killedStore) wantAllBut(t *testing.T, dir string, lost ...string) {
	t.Helper()
	got, err := readFolder(t, dir)
	must(t, err)
	want := maps.Clone(k.contents)
	for _, name := range lost {
		delete(want, name)
	}
	if !maps.Equal(got, want) {
		t.Fatalf("the store holds %q; want %q, as they were written", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

// wantDamaged checks that an error names the damaged file, and says what to do.
func wantDamaged(t *testing.T, err error, name string) {
	t.Helper()
	if !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), name+`" is damaged`) || !strings.Contains(err.Error(), "gridrace salvage") {
		t.Fatalf("got the error %v; want it to say that %s is damaged", err, name)
	}
}

// captureLog collects what is logged until the test ends.
func captureLog(t *testing.T) *strings.Builder {
	var log strings.Builder
	previous := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(previous) })
	return &log
}

func openToWrite(t *testing.T, dir string) store.Store {
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}
