package cluster

import (
	"context"
	"errors"
	"testing"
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
			if got, err := m.findCommonFormat(ctx); got != format || err != nil {
				t.Fatalf("the common format is %d, %v; want %d", got, err, format)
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
		want(join(t, s, 2), 2) // although the shared answer is still 3
	})
}

// unlistable calls a function in place of listing, and fails.
type unlistable struct {
	store.Store
	called func()
}

func (s unlistable) List(context.Context, store.Class, func([]store.Listed) error) error {
	s.called()
	return errors.New("down")
}

func TestANodeThatCannotFindTheOthersWritesTheFirstFormat(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	m := join(t, unlistable{storetest.Embedded(t), stop}, 2)
	m.commonFormat.Store(2)
	m.WatchFormats(ctx)
	if got := m.CommonFormat(); got != 1 {
		t.Errorf("the common format is %d", got)
	}
}

func TestTheGateOpensSlowlyAndClosesAtOnce(t *testing.T) {
	var answers recentAnswers
	for range 2 {
		var waited time.Duration
		for answers.add(2) == 1 {
			waited += heartbeatEvery
		}
		if waited <= commonFormatTTL {
			t.Errorf("it opened after %v, on the word of one search", waited)
		}
		if got := answers.add(1); got != 1 {
			t.Errorf("it stayed at %d beside an older node", got)
		}
	}
}
