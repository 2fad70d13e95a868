package store_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

var start store.Position

// awkward names would collide or be misread if a store pasted them into its keys carelessly.
var awkward = []string{"", "a", "a\x00", "a\x00\x00\x00\x00\x00\x00\x00\x01", "ab", "{a}", "a}", "*", "a b\r\n", "部屋"}

func mustAppend(t *testing.T, s store.Store, log string, after store.Position, data string) store.Position {
	t.Helper()
	at, err := s.Append(t.Context(), log, after, []byte(data), time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func wantLog(t *testing.T, s store.Store, log string, after store.Position, want ...string) {
	t.Helper()
	entries, err := s.Read(t.Context(), log, after)
	var got []string
	for _, e := range entries {
		got = append(got, string(e.Data))
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("log %q reads %q, %v; want %q", log, got, err, want)
	}
}

func wantRecord(t *testing.T, s store.Store, key, want string) {
	t.Helper()
	if got, err := s.Get(t.Context(), key); err != nil || string(got) != want || want == "" && got != nil {
		t.Fatalf("record %q is %q, %v; want %q", key, got, err, want)
	}
}

func wantErr(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func TestLogsReadBackInOrderFromAnyPosition(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s := open()
		wantLog(t, s, "log", start)
		first := mustAppend(t, s, "log", start, "one")
		last := mustAppend(t, s, "log", mustAppend(t, s, "log", first, "\x00\xff"), "three")
		other := open()
		wantLog(t, other, "log", start, "one", "\x00\xff", "three")
		wantLog(t, other, "log", first, "\x00\xff", "three")
		wantLog(t, other, "log", last)
		if entries, _ := other.Read(t.Context(), "log", start); entries[0].At != first || entries[2].At != last || last.Seq != 3 {
			t.Fatalf("positions read as %v, but were appended as %v … %v", entries, first, last)
		}
	})
}

func TestAppendAndReadCompareIdentityNotLength(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s := open()
		first := mustAppend(t, s, "log", start, "one")
		last := mustAppend(t, s, "log", first, "two")
		strangers := []store.Position{{Seq: 2, Tag: last.Tag + 1}, {Seq: 2, Tag: last.Tag - 1}, last.Next()}
		for _, after := range append(strangers, start, first) {
			_, err := s.Append(t.Context(), "log", after, []byte("late"), time.Hour)
			wantErr(t, err, store.ErrConflict)
		}
		for _, after := range strangers {
			_, err := s.Read(t.Context(), "log", after)
			wantErr(t, err, store.ErrDiverged)
		}
		_, err := s.Append(t.Context(), "missing", last, []byte("late"), time.Hour)
		wantErr(t, err, store.ErrConflict)
		wantLog(t, s, "log", start, "one", "two")
	})
}

func TestOneOfManyRivalWritersWins(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		nodes := []store.Store{open(), open()}
		for round := range 10 {
			name := fmt.Sprint("round", round)
			var appended, swapped atomic.Int32
			var writers sync.WaitGroup
			for i := range 16 {
				count := func(wins *atomic.Int32, err error) {
					if err == nil {
						wins.Add(1)
					} else if !errors.Is(err, store.ErrConflict) {
						t.Error(err)
					}
				}
				writers.Go(func() {
					_, err := nodes[i%2].Append(t.Context(), name, start, []byte("x"), time.Hour)
					count(&appended, err)
					count(&swapped, nodes[i%2].Swap(t.Context(), name, nil, []byte("x"), 0))
				})
			}
			writers.Wait()
			if appended.Load() != 1 || swapped.Load() != 1 {
				t.Fatalf("%d appends and %d swaps won", appended.Load(), swapped.Load())
			}
			wantLog(t, nodes[0], name, start, "x")
		}
	})
}

func TestWatchersHearOfAppendsFromOtherNodes(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s, heard := open(), make(chan store.Position, 16)
		stopOther := s.Watch("log", func(store.Position) {})
		defer s.Watch("log", func(at store.Position) { heard <- at })()
		if at := <-heard; at != start {
			t.Fatalf("a new watch began with %v, not a call to catch up", at)
		}
		stopOther()
		mustAppend(t, open(), "another log", start, "x")
		// A stalled machine can make the store replace its subscription. A notice may then be lost, and the
		// watcher is told to catch up instead. So the test appends until a notice arrives.
		writer := open()
		var head, got store.Position
		for got == start {
			head = mustAppend(t, writer, "log", head, "x")
			got = <-heard
		}
		entries, err := s.Read(t.Context(), "log", start)
		wantErr(t, err, nil)
		if !slices.ContainsFunc(entries, func(e store.Entry) bool { return e.At == got }) {
			t.Fatalf("heard of %v, but the log holds %v", got, entries)
		}
	})
}

func TestRecordsSwapOnlyFromTheirCurrentValue(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s := open()
		swap := func(old, value string) error { return s.Swap(t.Context(), "key", []byte(old), []byte(value), 0) }
		wantRecord(t, s, "key", "")
		wantErr(t, swap("a", "b"), store.ErrConflict)
		wantErr(t, swap("", "a"), nil)
		wantErr(t, swap("", "b"), store.ErrConflict)
		wantErr(t, swap("a", "b"), nil)
		wantRecord(t, open(), "key", "b")
		wantErr(t, swap("b", ""), nil)
		wantRecord(t, s, "key", "")
	})
}

func TestLogsAndRecordsExpire(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s, ctx := open(), t.Context()
		wantErr(t, s.Swap(ctx, "kept", nil, []byte("x"), time.Hour), nil)
		wantErr(t, s.Swap(ctx, "key", nil, []byte("x"), time.Millisecond), nil)
		last, err := s.Append(ctx, "log", mustAppend(t, s, "log", start, "one"), []byte("two"), time.Millisecond)
		wantErr(t, err, nil)
		written := storeTime(t, s)
		for storeTime(t, s).Sub(written) < 3*time.Millisecond { // expiry follows the store's clock
			time.Sleep(time.Millisecond)
		}
		wantRecord(t, s, "kept", "x")
		wantRecord(t, s, "key", "")
		wantLog(t, s, "log", start)
		_, err = s.Read(ctx, "log", last)
		wantErr(t, err, store.ErrDiverged)
		mustAppend(t, s, "log", start, "new")
		wantLog(t, s, "log", start, "new")
	})
}

func storeTime(t *testing.T, s store.Store) time.Time {
	now, err := s.Time(t.Context())
	wantErr(t, err, nil)
	return now
}

func TestSetsListMembersByScoreThenName(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s, ctx := open(), t.Context()
		for member, score := range map[string]int64{"b": 5, "a": 5, "low": -7, "moved": 1, "gone": 2, "high": 1 << 52} {
			wantErr(t, s.Rank(ctx, "set", member, score), nil)
		}
		wantErr(t, errors.Join(s.Rank(ctx, "set", "moved", 6), s.Unrank(ctx, "set", "gone"), s.Unrank(ctx, "set", "never")), nil)
		for _, c := range []struct {
			upTo         int64
			limit, count int
			want         string
		}{
			{store.MaxScore, 9, 5, "[{low -7} {a 5} {b 5} {moved 6} {high 4503599627370496}]"},
			{1<<52 - 1, 9, 4, "[{low -7} {a 5} {b 5} {moved 6}]"},
			{5, 2, 3, "[{low -7} {a 5}]"},
			{5, 0, 3, "[]"},
			{-8, 9, 0, "[]"},
		} {
			if got, err := s.Ranked(ctx, "set", c.upTo, c.limit); err != nil || fmt.Sprint(got) != c.want {
				t.Errorf("%d up to %d: got %v, %v; want %s", c.limit, c.upTo, got, err, c.want)
			}
			if got, err := s.Count(ctx, "set", c.upTo); err != nil || got != c.count {
				t.Errorf("counted %d, %v up to %d; want %d", got, err, c.upTo, c.count)
			}
		}
	})
}

func TestAnyTextIsAName(t *testing.T) {
	t.Parallel()
	every(t, func(t *testing.T, open func() store.Store) {
		s, ctx := open(), t.Context()
		for _, name := range awkward {
			mustAppend(t, s, name, start, name+"!")
			wantErr(t, errors.Join(s.Swap(ctx, name, nil, []byte(name+"!"), 0), s.Rank(ctx, name, name, 0)), nil)
		}
		for _, name := range awkward {
			wantLog(t, s, name, start, name+"!")
			wantRecord(t, s, name, name+"!")
			if got, err := s.Ranked(ctx, name, 0, 9); err != nil || !slices.Equal(got, []store.Member{{Name: name}}) {
				t.Errorf("set %q holds %v, %v", name, got, err)
			}
		}
	})
}
