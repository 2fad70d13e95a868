package store_test

import (
	"context"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/archive"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/rooms/store/storetest/postgres"
)

var pg postgres.Shared

func TestMain(m *testing.M) {
	defer pg.Close()
	m.Run()
}

type storeTest = func(t *testing.T, open func() store.Store)

// each is storetest.Each, and then the same on a store with an archive.
func each(t *testing.T, test storeTest) {
	storetest.Each(t, test)
	withArchive(t, test)
}

// every is each for storetest.Every.
func every(t *testing.T, test storeTest) {
	storetest.Every(t, test)
	withArchive(t, test)
}

func withArchive(t *testing.T, test storeTest) {
	t.Run("archived", func(t *testing.T) {
		archived, err := archive.Open(t.Context(), storetest.Embedded(t), pg.Database(t), everything{})
		wantErr(t, err, nil)
		t.Cleanup(func() { archived.Close() })
		wantErr(t, archived.Move(t.Context()), nil) // the first pass moves nothing
		test(t, func() store.Store { return eager{archived} })
	})
}

// everything is the policy under which all records and logs move.
type everything struct{}

func (everything) MovesRecord(string) bool     { return true }
func (everything) MovesLog(string) bool        { return true }
func (everything) Finished([]store.Entry) bool { return true }
func (everything) IsHeartbeat(string) bool     { return false }
func (everything) ReadsArchive([]byte) bool    { return true }

// eager moves what is written at once, so that the tests read from the archive.
type eager struct{ *archive.Store }

func (e eager) moveUnless(ctx context.Context, err error) error {
	if err != nil {
		return err
	}
	return e.Move(ctx)
}

func (e eager) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	return e.moveUnless(ctx, e.Store.Swap(ctx, key, old, value, ttl))
}

func (e eager) Load(ctx context.Context, log string, entries []store.Entry, ttl time.Duration) error {
	return e.moveUnless(ctx, e.Store.Load(ctx, log, entries, ttl))
}

func (e eager) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	if ttl >= time.Hour { // which outlasts a test; only a log that never expires moves
		ttl = 0
	}
	at, err := e.Store.Append(ctx, log, after, data, ttl)
	return at, e.moveUnless(ctx, err)
}
