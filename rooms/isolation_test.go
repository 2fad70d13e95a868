package rooms

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/internal/settle"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// mined is a real store that panics when one log or record is read, as a bug in handling it would.
type mined struct {
	store.Store
	mine atomic.Value
}

func (m *mined) step(name string) {
	if m.mine.Load() == name {
		panic("a bug, met in " + name)
	}
}

func (m *mined) Read(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	m.step(log)
	return m.Store.Read(ctx, log, after)
}

func (m *mined) Get(ctx context.Context, key string) ([]byte, error) {
	m.step(key)
	return m.Store.Get(ctx, key)
}

// victim is a listed race that is about to be damaged.
type victim struct {
	*mined
	t            *testing.T
	redis        *redis.Client
	code, replay string
}

func (v victim) append(entry string) { appendRaw(v.t, v, v.code, entry) }

func (v victim) retype() {
	must(v.redis.Set(v.t.Context(), "gridrace:log:{"+logName(v.code)+"}", "a string", time.Hour).Result())
}

func (v victim) spoil(key string) { must(0, v.Swap(v.t.Context(), key, nil, []byte("garbage"), 0)) }

var damages = map[string]func(victim){
	"a garbage entry":         func(v victim) { v.append("garbage") },
	"an entry of a new form":  func(v victim) { v.append(`{"v":99,"events":[]}`) },
	"a log of the wrong type": victim.retype,
	"a damaged replay":        func(v victim) { v.spoil(replayKey(v.replay)) },
	"a panic in the room":     func(v victim) { v.mine.Store(logName(v.code)) },
	"a panic in settling":     func(v victim) { v.mine.Store(replayKey(v.replay)) },
	"nonsense on the due-list": func(v victim) {
		for _, member := range []string{"", "\xff", "ACD347", "ACD347 x", v.code + " 1"} {
			must(0, v.Rank(v.t.Context(), DueSet, member, -1))
		}
	},
	"more unreadable races than a pass takes": func(v victim) {
		v.append(`{"v":99,"events":[]}`)
		for i := range settle.PassSize {
			must(0, v.Rank(v.t.Context(), DueSet, fmt.Sprint(v.code, " ", i), -1))
		}
	},
	"more failing races than a pass takes": func(v victim) {
		v.spoil(replayKey(v.replay))
		member := membersOf(v.t, v, DueSet, store.MaxScore)[0].Name
		for i := range settle.PassSize { // each names Ann's race
			must(0, v.Rank(v.t.Context(), DueSet, fmt.Sprint(member, " ", i), -1))
		}
	},
}

func TestOneDamagedRaceStopsNoOtherFromBeingPlayedListedOrSettled(t *testing.T) {
	captureLogs(t)
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url, ctx := storetest.Redis(t), t.Context()
			s := &mined{Store: must(redisstore.Open(ctx, url))}
			t.Cleanup(func() { s.Close() })
			client := redis.NewClient(must(redis.ParseURL(url)))
			defer client.Close()
			w, nodes := newWorld(t, s)
			n := nodes[0]
			begin := func(host string, limit int) (v *visitor, code, replay string) {
				w.code = must(n.Create(ctx, Player{host, host}, race.Settings{Kind: "shikaku", Listed: true, LimitSeconds: limit}, nil)).Code
				v = w.join(n, host)
				w.start(v)
				return v, w.code, raceID(t, s, w.code)
			}
			_, annsCode, annsReplay := begin("ann", 60)
			bob, bobsCode, bobsReplay := begin("bob", 600)

			damage(victim{s, t, client, annsCode, annsReplay})
			w.clock.Advance(time.Minute) // Ann's race is due
			n.AwaitSettled()
			bob.mustMove(1)
			if listing, err := n.Listing(ctx); err != nil || len(listing.Races) != 1 || listing.Races[0].Code != bobsCode {
				t.Errorf("the listing has %d races, %v", len(listing.Races), err)
			}
			if err := bob.Do(ctx, race.GiveUp{Caller: bob.Caller(0)}); err != nil {
				t.Fatal(err)
			}
			eventually(t, "Bob's race is settled", func() bool {
				n.AwaitSettled()
				return must(s.Get(ctx, replayKey(bobsReplay))) != nil
			})
		})
	}
}

// raceID is the id that a room's running race will have as a replay.
func raceID(t *testing.T, s store.Store, code string) string {
	var state race.State
	for _, e := range must(s.Read(t.Context(), logName(code), store.Position{})) {
		state = must(race.Fold(state, e.Data))
	}
	ended, _, err := race.Decide(state, race.Tick{}, state.Deadline())
	id := ended.View("", 0).Replay
	if err != nil || id == "" {
		t.Fatal("the race has no id:", err)
	}
	return id
}
