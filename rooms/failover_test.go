package rooms

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// failing is a real Redis that can lose keys, or go back to an earlier state in the midst of a node's work.
type failing struct {
	store.Store
	t      *testing.T
	redis  *redis.Client
	before atomic.Pointer[trap]

	failovers atomic.Uint64 // those that a node is told of
}

// trap is sprung once, just before a write to a record or set whose name has the prefix.
type trap struct {
	prefix string
	spring func()
}

func newFailing(t *testing.T) (*failing, *world, *Node, Player) {
	url := storetest.Redis(t)
	f := &failing{Store: must(redisstore.Open(t.Context(), url)), t: t, redis: redis.NewClient(must(redis.ParseURL(url)))}
	t.Cleanup(func() { must(0, errors.Join(f.Close(), f.redis.Close())) })
	w, nodes := newWorld(t, f)
	w.clock.Advance(daily.End(5).Sub(w.clock.Now()))
	ann := must(players.In(f).Create(t.Context(), "Ann"))
	return f, w, nodes[0], Player{ann.ID, ann.ID}
}

func (f *failing) writing(name string) {
	if t := f.before.Load(); t != nil && strings.HasPrefix(name, t.prefix) && f.before.CompareAndSwap(t, nil) {
		t.spring()
	}
}

func (f *failing) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	f.writing(key)
	return f.Store.Swap(ctx, key, old, value, ttl)
}

func (f *failing) Unrank(ctx context.Context, set, member string) error {
	f.writing(set)
	return f.Store.Unrank(ctx, set, member)
}

func (f *failing) lose(pattern string) {
	if ctx := f.t.Context(); f.redis.Del(ctx, f.redis.Keys(ctx, "gridrace:*"+pattern+"*").Val()...).Val() == 0 {
		f.t.Errorf("there is no %s to lose", pattern)
	}
}

// replica returns a function that puts Redis back as it is now.
func (f *failing) replica() (promote func()) {
	ctx, dumps := f.t.Context(), map[string]string{}
	for _, key := range must(f.redis.Keys(ctx, "*").Result()) {
		dumps[key] = must(f.redis.Dump(ctx, key).Result())
	}
	return func() {
		must(f.redis.TxPipelined(ctx, func(tx redis.Pipeliner) error {
			tx.FlushAll(ctx)
			for key, dump := range dumps {
				tx.Restore(ctx, key, 0, dump)
			}
			return nil
		}))
	}
}

func (v *visitor) giveUp() { must(0, v.Do(v.t.Context(), race.GiveUp{Caller: v.Caller(0)})) }

func (w *world) solve(n *Node, v *visitor) {
	_, solution := must(n.live.State(w.code)).View("", 0).Puzzle.Solve(w.t.Context())
	for i, move := range solution.Moves() {
		must(0, v.Do(w.t.Context(), race.Move{Caller: v.Caller(0), N: i + 1, Move: must(move.MarshalJSON())}))
	}
}

func TestAnAttemptWhoseRoomWasLostCanBeMadeAgain(t *testing.T) {
	f, w, n, ann := newFailing(t)
	f.lose(must(n.Attempt(t.Context(), ann, "shikaku", 0)))
	w.code = must(n.Attempt(t.Context(), ann, "shikaku", 0))
	w.start(w.join(n, ann.ID))
	if again := must(n.Attempt(t.Context(), ann, "shikaku", 0)); again != w.code {
		t.Errorf("a third request gave %s, not %s", again, w.code)
	}
}

func TestAnAttemptWhoseRecordWasLostCountsAndIsTheOnlyOne(t *testing.T) {
	f, w, n, ann := newFailing(t)
	w.code = must(n.Attempt(t.Context(), ann, "shikaku", 0))
	f.lose("attempt:")
	v := w.join(n, ann.ID)
	w.start(v)
	w.solve(n, v)
	n.AwaitSettled()
	replay, err := n.Replay(t.Context(), ann.ID, must(n.live.State(w.code)).View("", 0).Replay)
	if err != nil || !replay.Counts || must(n.Attempt(t.Context(), ann, "shikaku", 0)) != w.code {
		t.Errorf("the replay gave %v, or does not count, or there is a second attempt", err)
	}
}

func TestOfTwoAttemptsOneCounts(t *testing.T) {
	f, w, n, ann := newFailing(t)
	first := must(n.Attempt(t.Context(), ann, "shikaku", 0))
	f.lose("attempt:")
	for _, w.code = range []string{first, must(n.Attempt(t.Context(), ann, "shikaku", 0))} {
		v := w.join(n, ann.ID)
		w.start(v)
		w.solve(n, v)
		n.AwaitSettled()
	}
	if races := must(players.In(f).Profile(t.Context(), ann.ID)).Races; len(races) != 2 || races[0].Counts == races[1].Counts {
		t.Errorf("the profile has %+v", races)
	}
}

func TestAFailoverWhileSettlingLosesNoResult(t *testing.T) {
	f, w, n, ann := newFailing(t)
	w.code = must(n.Create(t.Context(), ann, race.Settings{Kind: "shikaku"}, nil)).Code
	v := w.join(n, ann.ID)
	w.start(v)
	f.before.Store(&trap{DueSet, func() { f.lose("replay:"); f.lose("profile:") }})
	v.giveUp()
	n.AwaitSettled()
	races := must(players.In(f).Profile(t.Context(), ann.ID)).Races
	if len(races) != 1 || f.before.Load() != nil {
		t.Fatalf("the profile has %+v", races)
	}
	must(n.Replay(t.Context(), ann.ID, races[0].ID))
}

func TestASecondFinishReplacesOneThatWasLostButSettled(t *testing.T) {
	captureLogs(t)
	f, w, n, ann := newFailing(t)
	w.code = must(n.Attempt(t.Context(), ann, "shikaku", 0))
	v := w.join(n, ann.ID)
	w.start(v)
	f.before.Store(&trap{"replay:", f.replica()})
	w.clock.Advance(time.Second)
	w.solve(n, v)
	n.AwaitSettled()
	wantLeaderboard := func(ms int64) {
		t.Helper()
		top := must(players.In(f).Top(t.Context(), daily.Board("shikaku", 6), 9))
		if len(top) != 1 || top[0].Score != ms {
			t.Fatalf("the leaderboard is %+v, want %d ms", top, ms)
		}
	}
	wantLeaderboard(1000)
	if dueCount(t, f) != 1 {
		t.Error("the race is on again, and not on the due-list")
	}

	w.clock.Advance(live.AuditEvery)
	v.wantDrop(ErrResync)
	v.close()
	w.solve(n, w.join(n, ann.ID))
	n.AwaitSettled()
	wantLeaderboard(1000 + live.AuditEvery.Milliseconds())
	races := must(players.In(f).Profile(t.Context(), ann.ID)).Races
	if len(races) != 1 || must(n.Replay(t.Context(), ann.ID, races[0].ID)).Runs[0].Time != 1000+live.AuditEvery.Milliseconds() {
		t.Errorf("the profile has %+v, or the replay has the lost time", races)
	}
}
