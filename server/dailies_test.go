package server

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

func (u *user) attempt(daily string) *tab {
	u.t.Helper()
	var reply wire.Code
	u.ok("POST", "/api/daily/"+daily, nil, &reply)
	return u.join(reply.Code)
}

// solveAfter lets some time pass in a race, solves it alone and waits for the result.
func (n *node) solveAfter(d time.Duration, c *tab) {
	n.clock.Advance(d)
	c.play(c.state.You.N+1, c.solution().Moves()...)
	c.await("finished")
}

func (n *node) solveDaily(u *user, d time.Duration) *tab {
	c := u.attempt("shikaku")
	n.begin("start", c)
	n.solveAfter(d, c)
	return c
}

func (u *user) today() (all wire.Dailies, first wire.Daily) {
	u.ok("GET", "/api/daily", nil, &all)
	return all, all.Dailies[0]
}

func (u *user) leaderboard(query string) (board wire.Leaderboard, entries string) {
	u.ok("GET", "/api/daily/shikaku/leaderboard"+query, nil, &board)
	for _, e := range board.Entries {
		entries += fmt.Sprintf("%d.%s=%d ", e.Rank, e.Player.Name, e.Ms)
	}
	return board, entries
}

func TestADailyIsOnePuzzleAndOneAttemptOnEveryNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{Options: rooms.Options{CellFloor: 100 * time.Millisecond}})
		other := startNode(t, open(), n.options)
		bob := other.solveDaily(newUser(t, other.url, "Bob"), 25*time.Second)
		n.solveDaily(newUser(t, n.url, "Cy"), 25*time.Second)
		if script := n.solveDaily(newUser(t, n.url, "Script"), time.Second); !script.state.Players[0].TooFast {
			t.Errorf("a script was not told: %+v", script.state)
		}

		ann := newUser(t, n.url, "Ann").attempt("shikaku")
		n.begin("start", ann)
		ann.send(wire.Command{Type: "hint"})
		ann.expect("hint", nil)
		_ = ann.ws.CloseNow()
		n.clock.Advance(15 * time.Second)
		ann.url = other.url
		ann = ann.attempt("shikaku")
		if ann.state.ElapsedMs != 15_000 || !bytes.Equal(ann.state.Puzzle, bob.state.Puzzle) {
			t.Fatalf("came back to %+v", ann.state)
		}
		n.solveAfter(0, ann)
		ann.refused(wire.Command{Type: "rematch"}, "not_host")
		if ann.attempt("shikaku").state.Phase != "finished" {
			t.Error("a second attempt was given")
		}
		n.solveDaily(newUser(t, n.url, "Dee"), 100*time.Second)
		n.rooms.AwaitSettled()

		board, _ := ann.leaderboard("")
		if got := fmt.Sprint(board.Total, board.Entries[1].Rank, board.You.Rank, board.You.Ms, board.Percentile, board.Histogram[3], board.Histogram[4]); got != "4 1 3 35000 33 {20000 30000 2} {30000 45000 1}" {
			t.Errorf("got %s from %+v", got, board)
		}
	})
}

func TestMidnightAndStreaks(t *testing.T) {
	n := embeddedNode(t)
	ann, idler := newUser(t, n.url, "Ann"), newUser(t, n.url, "Idler")
	first := n.solveDaily(ann, time.Minute).state.Puzzle
	n.clock.Advance(day)

	all, _ := ann.today()
	n.clock.Advance(time.Duration(all.NextInMs-1) * time.Millisecond)
	if now := n.clock.Now().UTC().Format("15:04:05.000"); now != "23:59:59.999" {
		t.Fatalf("the countdown led to %s", now)
	}
	late, unbegun := ann.attempt("shikaku"), idler.attempt("shikaku")
	n.begin("start", late)
	n.begin("start", unbegun)
	n.solveAfter(time.Minute, late)
	n.solveAfter(0, unbegun)
	if _, entries := ann.leaderboard(fmt.Sprint("?number=", all.Number)); entries != "1.Ann=63000 " || bytes.Equal(first, late.state.Puzzle) {
		t.Errorf("yesterday's board is %q, or its puzzle was the day before's", entries)
	}
	wantStreaks := func(want string) {
		t.Helper()
		if _, d := ann.today(); fmt.Sprintln(d.Status, d.Streak, d.BestStreak, d.Solvers) != want+"\n" {
			t.Errorf("today is %+v, want %s", d, want)
		}
	}
	wantStreaks("ready 2 2 0")

	n.clock.Advance(day)
	missed := ann.attempt(fmt.Sprint("shikaku?number=", all.Number+1))
	n.begin("start", missed)
	n.solveAfter(time.Minute, missed)
	if s := missed.state; s.Counts || s.Hints != "free" {
		t.Errorf("the archive gave %+v", s)
	}
	wantStreaks("ready 0 2 0")
	n.solveDaily(ann, time.Minute)
	wantStreaks("solved 1 2 1")
	ann.fails("POST", fmt.Sprint("/api/daily/shikaku?number=", all.Number+3), nil, 404, "no_daily", "numbers")
	ann.fails("POST", "/api/daily/no-such-kind", nil, 404, "no_daily", "shikaku-hard")
}

func TestEveryKindHasADaily(t *testing.T) {
	eachKind(t, func(t *testing.T, settings wire.Settings) {
		if s := newUser(t, embeddedNode(t).url, "Ann").attempt(settings.Kind).state; s.Settings.Kind != settings.Kind || !s.Counts || s.Imported != nil {
			t.Errorf("the attempt is %+v", s)
		}
	})
}
