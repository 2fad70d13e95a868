package server

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

var sprintSettings = wire.Settings{Kind: "shikaku", Sprint: true}

// sprinter is a tab that keeps its place in a sprint, as a client does.
type sprinter struct {
	*tab
	puzzles []json.RawMessage // those that it has reached
	moves   int
}

func sprinting(c *tab) *sprinter {
	return &sprinter{tab: c, puzzles: []json.RawMessage{c.state.Puzzle}}
}

// score solves the next puzzles.
func (s *sprinter) score(puzzles int) {
	s.t.Helper()
	for range puzzles {
		index := len(s.puzzles) - 1
		_, solution := must(kinds.Decode(s.puzzles[index])).Solve(s.t.Context())
		var ack wire.Ack
		for _, move := range solution.Moves() {
			if ack.Next != nil {
				s.t.Fatalf("the next puzzle came with move %d, before this one was solved", ack.N)
			}
			s.moves++
			s.send(wire.Command{Type: "move", N: s.moves, Move: encoded(move), PuzzleIndex: index})
			s.expect("ack", &ack)
		}
		if !ack.Solved || ack.Next == nil {
			s.t.Fatalf("the solving move's ack is %+v", ack)
		}
		s.puzzles = append(s.puzzles, ack.Next)
	}
}

func (u *user) sprintBests(of string) []wire.SprintBest {
	var reply wire.SprintBests
	u.ok("GET", "/api/players/"+of+"/sprints", nil, &reply)
	return reply.Bests
}

func TestASprintIsRacedAcrossNodesReplayedAndKeptAsABest(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{Options: rooms.Options{CellFloor: 60 * time.Millisecond}})
		other := startNode(t, open(), n.options)
		host := newUser(t, n.url, "Ann")
		code := host.createRoom(sprintSettings)
		annTab, bobTab := host.join(code), newUser(t, other.url, "Bob").join(code)
		n.begin("start", annTab, bobTab)
		ann, bob := sprinting(annTab), sprinting(bobTab)
		n.clock.Advance(20 * time.Second)
		ann.score(2)
		bob.score(1)
		if !bytes.Equal(ann.puzzles[1], bob.puzzles[1]) {
			t.Errorf("two second puzzles: %s and %s", ann.puzzles[1], bob.puzzles[1])
		}

		ann.url = other.url
		ann.tab = ann.join(code)
		if you := ann.state.You; !bytes.Equal(you.Puzzle, ann.puzzles[2]) || you.PuzzleIndex != 2 || you.MovesBefore != ann.moves || len(you.Moves) != ann.moves {
			t.Fatalf("after reconnecting, Ann has %+v", you)
		}
		ann.score(1)
		n.clock.Advance(160 * time.Second)
		ann.await("finished")
		if first := ann.state.Players[0]; *first.Tally != (wire.Tally{Score: 3, Ms: 20_000}) || first.Place != 1 || !first.Won {
			t.Errorf("Ann ends as %+v", first)
		}

		var replay wire.Replay
		path := "/api/replays/" + ann.state.Replay
		bob.ok("GET", path, nil, &replay)
		if run := replay.Runs[0]; len(replay.Later) != 3 || run.Tally.Score != 3 || run.Moves[ann.moves-1].Score != 3 || run.Moves[ann.moves-2].Score != 2 {
			t.Errorf("the replay is %+v", replay)
		}
		if stored := must(open().Get(t.Context(), "replay:"+ann.state.Replay)); bytes.HasPrefix(stored, []byte(`{"v":1`)) {
			t.Errorf("the first release would read %.40s", stored)
		}
		bob.fails("POST", path+"/ghost", nil, 400, "bad_request", "ghost")
		best := ann.state.Replay

		bob.await("finished")
		n.begin("rematch", ann.tab, bob.tab)
		again := sprinting(ann.tab)
		again.score(4) // at once, which no person can
		if bytes.Equal(again.puzzles[0], ann.puzzles[0]) {
			t.Error("the rematch has the same sequence")
		}
		n.clock.Advance(3 * time.Minute)
		again.await("finished")

		var profile wire.Profile
		ann.ok("GET", "/api/players/"+ann.ID, nil, &profile)
		own, public := ann.sprintBests(ann.ID), bob.sprintBests(ann.ID)
		if own[0].Score != 3 || own[0].Replay != best || public[0].Replay != "" || len(profile.Bests)+len(profile.Races) > 0 {
			t.Errorf("Ann's bests are %+v, to others %+v, and her profile is %+v", own, public, profile)
		}

		moved := startNode(t, restored(t, storetest.Embedded(t), backupOf(t, open())), n.options)
		if kept := stranger(t, moved.url).sprintBests(ann.ID); len(kept) != 1 {
			t.Errorf("a backup has the bests %+v", kept)
		}
		ann.call("DELETE", "/api/session", nil)
		if left := must(open().Get(t.Context(), "sprints:"+ann.ID)); left != nil {
			t.Errorf("a deleted player leaves %s", left)
		}
	})
}

func TestAnEventRanksASprintByScoreThroughToItsFinal(t *testing.T) {
	plan := wire.NewEvent{Rounds: []wire.RoundPlan{{NewRoom: wire.NewRoom{Settings: sprintSettings}}}, Finalists: 2}
	e := newEvening(t, []*node{embeddedNode(t)}, 4, plan)
	play := func(racers []*user, scores ...int) {
		for i, c := range e.start(racers...) {
			e.clock.Advance(time.Second)
			sprinting(c).score(scores[i])
		}
		e.clock.Advance(time.Second)
	}
	play(e.entrants, 1, 2, 2, 0)
	if leader := e.seenBy(e.organiser).Lanes.Leaders[0]; leader.Player.Name != "P1" || leader.Tally.Score != 2 {
		t.Errorf("the leader is %+v", leader)
	}
	e.clock.Advance(3 * time.Minute)
	e.wantTable("P1:4 P2:3 P0:2 P3:0")

	play(e.entrants[1:3], 1, 2)
	e.do(e.organiser, "POST", "/end-round", nil)
	final := e.seenBy(e.organiser).Bracket[0].Matches[0]
	if final.Winner != e.entrants[2].ID || final.Sides[1].Score != 2 {
		t.Errorf("the final is %+v", final)
	}
	e.organiser.call("GET", e.path+"/standings.csv", nil)
	if !e.organiser.saw("Round 1 place,Round 1 score,Round 1 seconds") || !e.organiser.saw("1,P2,3,1,3.000,2,2,3.000,3,1,2,2.000") {
		t.Errorf("the CSV is %s", e.organiser.received[len(e.organiser.received)-1])
	}
}
