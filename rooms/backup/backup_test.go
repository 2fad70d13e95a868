package backup_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/backup/internal/fileformat"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func wantErr(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

var awkward = []string{"", "a", "a\x00", "a\xff", "\xff\xfe", "{a}", "a}", "*", "a b\r\n", "部屋", "room:ACD347", strings.Repeat("long", 64)}

// filled returns a store with a log, a record and a set of each name.
func filled(t *testing.T, names ...string) store.Store {
	s, ctx := storetest.Embedded(t), t.Context()
	var writers sync.WaitGroup
	for i, name := range names {
		writers.Go(func() {
			ttl := time.Duration(i%3) * 24 * time.Hour
			must(s.Append(ctx, name, must(s.Append(ctx, name, store.Position{}, nil, ttl)), []byte(name+"\x00\xff"), ttl))
			must(0, errors.Join(s.Swap(ctx, name, nil, []byte("\xff"+name), ttl), s.Rank(ctx, name, name, -store.MaxScore), s.Rank(ctx, name, "\x80", store.MaxScore)))
		})
	}
	writers.Wait()
	return s
}

func numbered(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprint(i))
	}
	return names
}

// contents describes all that a store holds, with lifetimes to the hour.
func contents(t *testing.T, s store.Store) map[string]string {
	all, ctx := map[string]string{}, t.Context()
	for class, read := range map[store.Class]func(string) any{
		store.Logs:    func(name string) any { return must(s.Read(ctx, name, store.Position{})) },
		store.Records: func(name string) any { return must(s.Get(ctx, name)) },
		store.Sets:    func(name string) any { return must(s.Ranked(ctx, name, store.MaxScore, 1000)) },
	} {
		wantErr(t, s.List(ctx, class, func(page []store.Listed) error {
			for _, l := range page {
				all[string(class)+" "+l.Name] += fmt.Sprint(l.TTL.Round(time.Hour), read(l.Name))
			}
			return nil
		}), nil)
	}
	return all
}

func wantSame(t *testing.T, got, want map[string]string) {
	t.Helper()
	for name := range want {
		if got[name] != want[name] {
			t.Fatalf("%q is %s, want %s", name, got[name], want[name])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("the store holds %d things, want %d", len(got), len(want))
	}
}

func backUp(t *testing.T, s store.Store) []byte {
	var file bytes.Buffer
	wantErr(t, backup.Write(t.Context(), s, &file), nil)
	return file.Bytes()
}

func restore(t *testing.T, s store.Store, file []byte) error {
	return must(backup.Verify(bytes.NewReader(file))).Restore(t.Context(), s)
}

// failing fails to load logs once it has loaded some.
type failing struct {
	store.Store
	left atomic.Int32
}

var errDown = errors.New("down")

func (f *failing) Load(ctx context.Context, log string, entries []store.Entry, ttl time.Duration) error {
	if f.left.Add(-1) < 0 {
		return errDown
	}
	return f.Store.Load(ctx, log, entries, ttl)
}

func TestEverythingMovesToAnyStoreAndBackThoughARestoreIsInterrupted(t *testing.T) {
	t.Parallel()
	names := append(numbered(300), awkward...) // more than a page
	source := filled(t, names...)
	want, file, other := contents(t, source), backUp(t, source), backUp(t, filled(t, "other"))
	if len(want) != 3*len(names) || !strings.HasPrefix(want["log 1"], "24h") || !strings.HasPrefix(want["record 2"], "48h") {
		t.Fatalf("listed %d of %d things, with %s and %s", len(want), 3*len(names), want["log 1"], want["record 2"])
	}
	storetest.Every(t, func(t *testing.T, open func() store.Store) {
		t.Parallel()
		s, back := open(), storetest.Embedded(t)
		broken := &failing{Store: s}
		broken.left.Store(100)
		wantErr(t, restore(t, broken, file), errDown)
		wantErr(t, backup.CheckWhole(t.Context(), s), backup.ErrUnfinished)
		wantErr(t, restore(t, s, other), backup.ErrOtherFile)

		wantErr(t, restore(t, s, file), nil)
		wantErr(t, backup.CheckWhole(t.Context(), s), nil)
		wantErr(t, restore(t, s, file), backup.ErrNotEmpty)
		wantSame(t, contents(t, s), want)
		wantErr(t, restore(t, back, backUp(t, s)), nil)
		wantSame(t, contents(t, back), want)
		must(s.Append(t.Context(), "a", must(source.Read(t.Context(), "a", store.Position{}))[1].At, []byte("more"), 0))
	})
}

func TestAnyOneThingInAStoreStopsARestore(t *testing.T) {
	file, ctx := backUp(t, filled(t, "a")), t.Context()
	for _, write := range []func(store.Store){
		func(s store.Store) { must(s.Append(ctx, "a", store.Position{}, nil, 0)) },
		func(s store.Store) { must(0, s.Swap(ctx, "a", nil, []byte("mine"), 0)) },
		func(s store.Store) { must(0, s.Rank(ctx, "a", "mine", 0)) },
	} {
		s := storetest.Embedded(t)
		write(s)
		before := contents(t, s)
		wantErr(t, restore(t, s, file), backup.ErrNotEmpty)
		wantSame(t, contents(t, s), before)
	}
}

func TestNoCutOrChangedFileIsTakenForAnother(t *testing.T) {
	t.Parallel()
	file := backUp(t, filled(t, "a", "b"))
	verify := func(file []byte) error {
		_, err := backup.Verify(bytes.NewReader(file))
		return err
	}
	items := func(file []byte) (all []fileformat.Item) {
		wantErr(t, must(fileformat.NewReader(bytes.NewReader(file))).Each(func(i fileformat.Item) error { all = append(all, i); return nil }), nil)
		return all
	}
	for n := len(fileformat.Magic); n < len(file); n++ {
		wantErr(t, verify(file[:n]), fileformat.ErrTruncated)
	}
	for bit := range 8 * len(file) {
		changed := bytes.Clone(file)
		changed[bit/8] ^= 1 << (bit % 8)
		// A few bits mean nothing, such as the date in gzip's header.
		if verify(changed) == nil && !reflect.DeepEqual(items(changed), items(file)) {
			t.Fatalf("a change of bit %d went unnoticed", bit)
		}
	}
	wantErr(t, verify(append(bytes.Clone(file), file...)), fileformat.ErrDamaged)
	wantErr(t, verify(bytes.Replace(file, []byte("backup 1"), []byte("backup 2"), 1)), fileformat.ErrNewer)
	for _, stranger := range []string{"", "REDIS0011", "{}\n", strings.Repeat("\x00", 9000)} {
		wantErr(t, verify([]byte(stranger)), fileformat.ErrNotBackup)
	}
}

// aged is a store whose clock reads a year ago.
type aged struct{ store.Store }

func (aged) Time(context.Context) (time.Time, error) { return time.Now().AddDate(-1, 0, 0), nil }

func TestAnOldBackupKeepsItsPlayersButNotTheirTransferLinks(t *testing.T) {
	s, later, ctx := storetest.Embedded(t), storetest.Embedded(t), t.Context()
	must(0, errors.Join(s.Swap(ctx, "player", nil, []byte("x"), 5*time.Hour), s.Swap(ctx, "transfer", nil, []byte("x"), 10*time.Minute)))
	wantErr(t, restore(t, later, backUp(t, aged{s})), nil)
	wantSame(t, contents(t, later), map[string]string{"record player": "5h0m0s [120]"})
}

func TestAReaderThatStallsHoldsUpNoWrite(t *testing.T) {
	t.Parallel()
	s, noise := storetest.Embedded(t), make([]byte, 1<<20)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	must(0, s.Swap(t.Context(), "first", nil, noise, 0))
	r, w := io.Pipe()
	go func() { w.CloseWithError(backup.Write(t.Context(), s, w)) }()
	defer r.Close()
	start := make([]byte, 1)
	must(r.Read(start))

	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute) // a blocked write never returns
	defer cancel()
	for _, name := range numbered(6) { // enough that the file is mapped anew, which waits for every transaction
		wantErr(t, s.Swap(ctx, name, nil, noise, 0), nil)
	}
	must(backup.Verify(bytes.NewReader(append(start, must(io.ReadAll(r))...))))
}
