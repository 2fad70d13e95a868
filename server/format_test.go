package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

var recordTo = flag.String("record", "", "write a fixture of today's format into this new folder")

// manifest is what the fixture's players knew when it was recorded. Its tokens are signed with a
// key that exists only in the fixture.
type manifest struct {
	Now         time.Time
	Token, ID   string
	Room, Board string // a race in progress
}

// undying keeps what a fixture holds from expiring.
type undying struct{ store.Store }

func (u undying) Append(ctx context.Context, log string, after store.Position, data []byte, _ time.Duration) (store.Position, error) {
	return u.Store.Append(ctx, log, after, data, 0)
}

func (u undying) Swap(ctx context.Context, key string, old, value []byte, _ time.Duration) error {
	return u.Store.Swap(ctx, key, old, value, 0)
}

// playHistory stores some of everything: a rated race, a daily, and a race with a bot and a hint.
func playHistory(t *testing.T, s store.Store) manifest {
	n := startNode(t, undying{s}, Options{})
	defer n.Close()
	ann, bob := n.matchUp(t, "shikaku")
	bob.send(wire.Command{Type: "giveup"})
	n.solveAfter(30*time.Second, ann)
	n.solveDaily(ann.user, time.Minute)
	c := ann.join(ann.createRoom(wire.Settings{Kind: "heyawake", HintSeconds: 10, LimitSeconds: 7200}))
	c.send(wire.Command{Type: "bot", Strength: 1})
	n.begin("start", c)
	moves := c.solution().Moves()[:3]
	c.play(1, moves...)
	c.send(wire.Command{Type: "hint"})
	c.expect("hint", nil)
	n.rooms.AwaitSettled()
	for _, tab := range []*tab{ann, bob, c} {
		_ = tab.ws.CloseNow()
	}
	return manifest{n.clock.Now(), ann.token, ann.ID, c.state.Code, c.boardAfter(moves)}
}

func record(t *testing.T, dir string) {
	write := func(name string, data []byte) {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(dir, 0o755); err != nil { // a released format's fixture is never written again
		t.Fatal(err)
	}
	folder := t.TempDir()
	embedded := must(boltstore.Open(folder))
	write("embedded.json", convert.JSON(playHistory(t, embedded)))
	embedded.Close()
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	must(z.Write(must(os.ReadFile(filepath.Join(folder, "gridrace.db")))))
	z.Close()
	write("gridrace.db.gz", packed.Bytes())

	url := storetest.Redis(t)
	s, client := must(redisstore.Open(t.Context(), url)), redis.NewClient(must(redis.ParseURL(url)))
	defer s.Close()
	defer client.Close()
	write("redis.json", convert.JSON(playHistory(t, s)))
	dumps := map[string][]byte{}
	for _, key := range must(client.Keys(t.Context(), "*").Result()) {
		dumps[key] = []byte(must(client.Dump(t.Context(), key).Result()))
	}
	write("redis-keys.json", convert.JSON(dumps))
}

func TestWhatEveryReleasedFormatStoredStillOpens(t *testing.T) {
	if *recordTo != "" {
		record(t, *recordTo)
	}
	dirs := must(filepath.Glob("testdata/format-*"))
	if len(dirs) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, dir := range dirs {
		read := func(name string) []byte { return must(os.ReadFile(filepath.Join(dir, name))) }
		t.Run(filepath.Base(dir)+"/embedded", func(t *testing.T) {
			folder, db := t.TempDir(), must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(read("gridrace.db.gz"))))))
			if err := os.WriteFile(filepath.Join(folder, "gridrace.db"), db, 0o600); err != nil {
				t.Fatal(err)
			}
			resumeHistory(t, must(boltstore.Open(folder)), read("embedded.json"))
		})
		t.Run(filepath.Base(dir)+"/redis", func(t *testing.T) {
			url := storetest.Redis(t)
			client := redis.NewClient(must(redis.ParseURL(url)))
			defer client.Close()
			for key, dump := range decoded[map[string][]byte](read("redis-keys.json")) {
				must(client.Restore(t.Context(), key, 0, string(dump)).Result())
			}
			resumeHistory(t, must(redisstore.Open(t.Context(), url)), read("redis.json"))
		})
	}
}

func decoded[T any](data []byte) T {
	v := new(T)
	return *must(v, json.Unmarshal(data, v))
}

func resumeHistory(t *testing.T, s store.Store, manifestJSON []byte) {
	t.Cleanup(func() { s.Close() })
	m := decoded[manifest](manifestJSON)
	n := startNode(t, s, Options{Options: rooms.Options{Clock: clock.NewManual(m.Now)}})
	ann := stranger(t, n.url)
	ann.token = m.Token

	var profile wire.Profile
	var ratings wire.Ratings
	var replay wire.Replay
	ann.ok("GET", "/api/players/"+m.ID, nil, &profile)
	ann.ok("GET", "/api/ratings/shikaku", nil, &ratings)
	ann.ok("GET", "/api/replays/"+profile.Races[1].Replay, nil, &replay)
	_, board := ann.leaderboard("")
	_, daily := ann.today()
	got := fmt.Sprintln(profile.Player.Name, len(profile.Bests), ratings.Total, ratings.You.Rating, len(replay.Runs), replay.ElapsedMs, board, daily.Status, daily.Streak)
	if want := "Ann 2 2 1662 2 30000 1.Ann=60000  solved 1\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if bob := newUser(t, n.url, "Bob"); !bytes.Equal(n.solveDaily(bob, time.Minute).state.Puzzle, ann.attempt("shikaku").state.Puzzle) {
		t.Error("the day's puzzle was made again")
	}

	c := ann.join(m.Room)
	if s := c.state; string(s.You.Board) != m.Board || s.You.Hint == nil || s.Players[0].PenaltyMs != 10_000 || !s.Players[1].Bot {
		t.Fatalf("the race came back as %+v", s)
	}
	c.play(4, c.solution().Moves()[3:]...)
	n.clock.Advance(10 * time.Second)
	c.await("finished")
}
