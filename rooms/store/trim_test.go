package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestATrimIsNoticedOnlyByThoseWhoAreBehindIt(t *testing.T) {
	t.Parallel()
	storetest.Every(t, func(t *testing.T, open func() store.Store) {
		s, ctx := open(), t.Context()
		one := mustAppend(t, s, "log", start, "one")
		two := mustAppend(t, s, "log", one, "two")
		three := mustAppend(t, s, "log", two, "\x00\xff")
		wantErr(t, store.Trim(ctx, s, "log", start, []byte("x")), store.ErrDiverged)
		wantErr(t, store.Trim(ctx, s, "log", one.Next(), []byte("x")), store.ErrDiverged)
		wantErr(t, store.Trim(ctx, s, "missing", one, []byte("x")), store.ErrDiverged)
		wantLog(t, s, "log", start, "one", "two", "\x00\xff")

		for range 2 {
			wantErr(t, store.Trim(ctx, open(), "log", two, []byte("snapshot")), nil)
			wantLog(t, s, "log", start, "snapshot", "\x00\xff")
			wantLog(t, s, "log", two, "\x00\xff")
		}
		_, err := s.Read(ctx, "log", one)
		wantErr(t, err, store.ErrDiverged)
		wantErr(t, store.Trim(ctx, s, "log", one, []byte("x")), store.ErrDiverged)
		first, more, err := store.ReadPart(ctx, s, "log", start, 1)
		if err != nil || !more || len(first) != 1 || first[0].At != two {
			t.Fatalf("the first part is %v, %v, %v", first, more, err)
		}
		wantErr(t, s.List(ctx, store.Logs, func(page []store.Listed) error {
			if ttl := page[0].TTL; ttl < 59*time.Minute || ttl > time.Hour {
				t.Errorf("the log now lasts %v", ttl)
			}
			return nil
		}), nil)

		four := mustAppend(t, s, "log", three, "four")
		wantErr(t, store.Trim(ctx, s, "log", four, []byte("all")), nil)
		mustAppend(t, s, "log", four, "five")
		entries, err := s.Read(ctx, "log", start)
		wantErr(t, err, nil)
		mustAppend(t, s, "copy", start, "replaced")
		wantErr(t, s.Load(ctx, "copy", entries, 0), nil)
		wantLog(t, s, "copy", start, "all", "five")
	})
}

func TestAStoreNeedNotTrim(t *testing.T) {
	plain := struct{ store.Store }{storetest.Embedded(t)}
	wantErr(t, store.Trim(t.Context(), plain, "log", mustAppend(t, plain, "log", start, "one"), nil), errors.ErrUnsupported)
}
