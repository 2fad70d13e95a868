package backup_test

import (
	"context"
	"io"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/internal/trims"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestATrimmedLogIsRestoredAtItsPositions(t *testing.T) {
	entries := []store.Entry{{At: store.Position{Seq: 300, Tag: 7}, Data: []byte("snapshot")}, {At: store.Position{Seq: 301}, Data: []byte("later")}}
	source := storetest.Embedded(t)
	must(0, source.Load(t.Context(), "log", entries, time.Hour))
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		must(0, restore(t, open(), backUp(t, source)))
		if got := must(open().Read(t.Context(), "log", store.Position{})); !reflect.DeepEqual(got, entries) {
			t.Errorf("the log came back as %v", got)
		}
	})
}

// slowLogs takes ten minutes to come to its logs, and notes any moment at which one could have been trimmed.
type slowLogs struct {
	store.Store
	unheld bool
}

func (s *slowLogs) Read(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	time.Sleep(trims.Delay - time.Second)
	for range 60 {
		s.unheld = s.unheld || must(s.Get(ctx, trims.HoldKey)) == nil
		time.Sleep(10 * time.Second)
	}
	return s.Store.Read(ctx, log, after)
}

func TestALongBackupHoldsTrims(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &slowLogs{Store: filled(t, "a")}
		must(0, backup.Write(t.Context(), s, io.Discard))
		time.Sleep(trims.Delay)
		if held := must(s.Get(t.Context(), trims.HoldKey)) != nil; s.unheld || held {
			t.Errorf("trims were free during the backup: %v; held after it: %v", s.unheld, held)
		}
	})
}
