package server

import (
	"cmp"
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/intercept"
	"github.com/gridrace/gridrace/server/wire"
)

// countingReads counts the calls of a node that is otherwise idle. It leaves out writes and the clock,
// which the heartbeat uses in real time.
func countingReads(s store.Store) (store.Store, func(operations ...string) int64) {
	counts := map[string]*atomic.Int64{}
	counted := intercept.Store(s, func(operation string) intercept.Hook {
		count := new(atomic.Int64)
		counts[operation] = count
		return func(_ time.Time, err error) error {
			count.Add(1)
			return err
		}
	})
	return counted, func(operations ...string) (sum int64) {
		for _, operation := range operations {
			sum += counts[operation].Swap(0)
		}
		return sum
	}
}

func TestALeaderboardOfAnySizeTakesAFewCalls(t *testing.T) {
	s, ctx := must(redisstore.Open(t.Context(), storetest.Redis(t))), t.Context()
	t.Cleanup(func() { _ = s.Close() })
	counted, take := countingReads(s)
	n := startNode(t, counted, Options{})
	leaderboard := daily.Board("shikaku", daily.Number(n.clock.Now()))
	solvers := 0
	for _, want := range []int{0, 3, 100, 101, 400} {
		for ; solvers < want; solvers++ {
			ms := int64(solvers*solvers*solvers/20 + 1000) // up to an hour, with ties at the head
			must(0, s.Rank(ctx, leaderboard, must(players.In(s).Create(ctx, "Ann")).ID, ms))
		}
		take("get", "ranked", "count")
		var got wire.Leaderboard
		stranger(t, n.url).ok("GET", "/api/daily/shikaku/leaderboard", nil, &got)
		if calls := take("get", "ranked", "count"); calls > 20 || got.Total != want || len(got.Entries) != min(want, 100) {
			t.Errorf("%d solvers: %d calls gave %d entries of %d", want, calls, len(got.Entries), got.Total)
		}
		for _, bucket := range got.Histogram {
			to := cmp.Or(bucket.ToMs, store.MaxScore)
			if count := must(s.Count(ctx, leaderboard, to-1)) - must(s.Count(ctx, leaderboard, bucket.FromMs-1)); bucket.Count != count {
				t.Errorf("%d solvers: %+v, want %d", want, bucket, count)
			}
		}
	}
}

// watchedDueList counts the passes over the due-list.
type watchedDueList struct {
	store.Store
	passes atomic.Int64
}

func (w *watchedDueList) Ranked(ctx context.Context, set string, upTo int64, limit int) ([]store.Member, error) {
	if set == rooms.DueSet {
		w.passes.Add(1)
	}
	return w.Store.Ranked(ctx, set, upTo, limit)
}

func TestReadsCauseNoPassOverTheDueList(t *testing.T) {
	s := &watchedDueList{Store: storetest.Embedded(t)}
	n := startNode(t, s, Options{})
	ann := newUser(t, n.url, "Ann")
	for _, u := range []*user{stranger(t, n.url), ann} {
		for _, path := range []string{"daily", "daily/shikaku/leaderboard", "ratings/shikaku", "players/" + ann.ID} {
			u.ok("GET", "/api/"+path, nil, new(any))
		}
		u.fails("GET", "/api/replays/NONE", nil, 404, "no_replay", "replay")
	}
	if passes := s.passes.Load(); passes > 1 { // the node makes one as it starts, and its clock then stands still
		t.Errorf("there were %d passes", passes)
	}
}
