package server

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/limits"
	"github.com/gridrace/gridrace/server/wire"
)

func TestTimesAndCostsAreThePlayersOwnOnEveryNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{})
		ann := n.soloRace(t, shikaku)
		first := ann.state.Replay
		n.begin("rematch", ann)
		n.solveAfter(12*time.Second, ann)

		var replay wire.Replay
		ann.ok("GET", "/api/replays/"+first, nil, &replay)
		drill := replay.Runs[0].Stalls[0].Drill
		ann.ok("POST", "/api/drills/shikaku/"+drill, nil, new(wire.Drill))

		check := func(url string) {
			t.Helper()
			elsewhere := stranger(t, url)
			elsewhere.header = ann.headers()
			var compared wire.Comparison
			var times wire.Times
			var costs wire.Costs
			elsewhere.ok("GET", "/api/session/times/"+ann.state.Replay, nil, &compared)
			elsewhere.ok("GET", "/api/session/times", nil, &times)
			elsewhere.ok("GET", "/api/session/techniques", nil, &costs)
			if compared != (wire.Comparison{Ms: 12_000, BestMs: 20_000, AverageMs: 20_000}) {
				t.Errorf("the second race compares as %+v", compared)
			}
			if s := times.Times[0]; len(times.Times) != 1 || s.BestMs != 12_000 || s.AverageMs != 16_000 || s.BestReplay != ann.state.Replay {
				t.Errorf("the times are %+v", times)
			}
			if c := costs.Techniques[0]; costs.Races != 2 || c.Technique != drill || c.Ms < 20_000 {
				t.Errorf("the costs are %+v, and the first stall's drill is %s", costs, drill)
			}
		}
		check(startNode(t, open(), Options{}).url)
		check(startNode(t, restored(t, storetest.Embedded(t), backupOf(t, n.store)), Options{}).url)

		var compared wire.Comparison
		newUser(t, n.url, "Bob").ok("GET", "/api/session/times/"+first, nil, &compared)
		if compared != (wire.Comparison{}) {
			t.Errorf("Bob is told %+v", compared)
		}
		stranger(t, n.url).fails("GET", "/api/session/times", nil, 401, "unauthorized", "token")

		kept := func() bool { return must(n.store.Get(t.Context(), "stalls:"+ann.ID)) != nil }
		keptBefore := kept()
		ann.ok("DELETE", "/api/session", nil, new(struct{}))
		if !keptBefore || kept() {
			t.Errorf("the stalls were kept: %v, and outlast their player: %v", keptBefore, kept())
		}
	})
}

func TestCostsLeaveOutADailyWhoseReplayThePlayerMayNotSee(t *testing.T) {
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	replay := n.solveDaily(ann, 30*time.Second).state.Replay
	n.rooms.AwaitSettled()

	// A failover loses the record of her attempt, so she could make another.
	today, _ := n.rooms.Today()
	key := fmt.Sprint("attempt:shikaku:", today, ":", ann.ID)
	must(0, n.store.Swap(t.Context(), key, must(n.store.Get(t.Context(), key)), nil, 0))
	ann.fails("GET", "/api/replays/"+replay, nil, 403, "spoiler", "today")

	var costs wire.Costs
	ann.ok("GET", "/api/session/techniques", nil, &costs)
	if costs.Races != 0 {
		t.Errorf("the costs are %+v", costs)
	}
}

func TestAnyoneCanDrillWithinALimit(t *testing.T) {
	n := embeddedNode(t)
	visitor := stranger(t, n.url)
	var list wire.Techniques
	visitor.ok("GET", "/api/drills", nil, &list)
	if !slices.Contains(list.Techniques, wire.Technique{Kind: "heyawake-nikoli", Name: "cut", Level: "medium"}) {
		t.Errorf("the techniques are %+v", list)
	}
	var drill wire.Drill
	visitor.ok("POST", "/api/drills/heyawake-nikoli/cut", nil, &drill)
	if first := drill.Marks[0]; first.Grade != "proved" || drill.Proofs[first.Proof].Steps[0].Technique != "cut" {
		t.Errorf("the first mark is %+v, with %+v", first, drill.Proofs[first.Proof])
	}
	visitor.fails("POST", "/api/drills/shikaku/cut", nil, 404, "no_drill", "no drill")
	visitor.fails("POST", "/api/drills/sudoku/cut", nil, 404, "no_drill", "no drill")

	ann := newUser(t, n.url, "Ann")
	exhaust(t, n.limits.Training.Take, limits.Caller{Player: ann.ID})
	ann.limited("POST", "/api/drills/shikaku/only-reach", nil, "too_many_drills", "one player")
	ann.limited("GET", "/api/session/techniques", nil, "too_many_drills", "one player")
	exhaust(t, n.limits.Training.Take, limits.Caller{Address: loopback})
	visitor.limited("POST", "/api/drills/shikaku/only-reach", nil, "too_many_drills", "address")
}
