package cluster

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func join(t *testing.T, s store.Store, format int) *Member {
	t.Helper()
	m, err := Join(t.Context(), s, nil, format)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// unexpiring keeps records until the test removes them, however slowly it runs.
type unexpiring struct{ store.Store }

func (s unexpiring) Swap(ctx context.Context, key string, old, value []byte, _ time.Duration) error {
	return s.Store.Swap(ctx, key, old, value, 0)
}

func TestTheCommonFormatIsThatOfTheOldestLiveNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		s, ctx := unexpiring{open()}, t.Context()
		newest := join(t, s, 3)
		want := func(m *Member, format int) {
			t.Helper()
			if got, _ := m.findCommonFormat(ctx); got != format {
				t.Fatalf("the common format is %d, want %d", got, format)
			}
		}
		expire := func(node string) {
			heartbeat, _ := s.Get(ctx, "node:"+node)
			_, err := record.Take[int](ctx, s, commonFormatKey)
			if err := errors.Join(err, s.Swap(ctx, "node:"+node, heartbeat, nil, 0)); err != nil {
				t.Fatal(err)
			}
		}
		if err := s.Swap(ctx, "node:RELEASED", nil, []byte("1"), 0); err != nil { // as the first release writes it
			t.Fatal(err)
		}
		middle := join(t, s, 2)
		want(newest, 1)
		want(middle, 1)
		expire("RELEASED")
		want(newest, 2)
		expire(middle.ID)
		want(newest, 3)
		if err := record.Put(ctx, s, commonFormatKey, 0, 3); err != nil {
			t.Fatal(err)
		}
		want(join(t, s, 2), 2) // although the shared answer is still 3
	})
}

// unlistable is a store whose listing can be made to fail.
type unlistable struct {
	store.Store
	down atomic.Bool
}

func (s *unlistable) List(ctx context.Context, class store.Class, visit func([]store.Listed) error) error {
	if s.down.Load() {
		return errors.New("down")
	}
	return s.Store.List(ctx, class, visit)
}

func TestTheGateClosesAtOnceOpensSlowlyAndIgnoresAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := &unlistable{Store: storetest.Embedded(t)}, t.Context()
		watching := func() *Member {
			m := join(t, s, 2)
			go m.WatchFormats(ctx)
			return m
		}
		want := func(m *Member, format int, when string) {
			t.Helper()
			if got := m.CommonFormat(ctx); got != format {
				t.Errorf("%s the format is %d, want %d", when, got, format)
			}
		}
		m := watching()
		want(m, 2, "alone,")
		s.down.Store(true)
		want(m, 2, "in an outage")
		want(watching(), 1, "for a node that starts in an outage,")
		s.down.Store(false)
		time.Sleep(heartbeatEvery)
		want(m, 2, "after the outage")
		synctest.Wait()

		join(t, s, 1) // and never beats again
		want(m, 1, "beside an older node")
		time.Sleep(heartbeatTTL + heartbeatEvery)
		want(m, 1, "just after its heartbeat has lapsed")
		time.Sleep(openAfter + heartbeatEvery)
		want(m, 2, "well after")
	})
}
