package checker

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

// evening is all that the checker hears of an event with one round of two heats. Ann solved hers in 900 ms,
// Bob his in 800 ms, and Cat was beside him and still solving when the organiser ended the round. Dan joined
// too late for it. A failover lost what was stored from second 10 to second 11.
type evening struct {
	danJoined Span
	started   Span       // from the organiser's request until the first view
	asked     bool       // the organiser made that request
	views     [][]string // the rooms that each viewer was shown
	puzzleInB json.RawMessage
	cutShort  bool
	bob, cat  Journal
	firstEnd  *wire.State             // of Ann's heat, if it ended twice
	replays   map[string]*wire.Replay // by room
	final     wire.Event
}

func validEvening() *evening {
	who := func(id string) wire.Identity { return wire.Identity{ID: id} }
	solved := func(id string, ms int64) wire.Run {
		return wire.Run{Player: who(id), Status: "solved", Place: 1, Ms: ms, Moves: timed(made...)}
	}
	return &evening{
		danJoined: during(25, 26),
		started:   during(20, 21),
		asked:     true,
		views:     [][]string{{"A", "B"}, {"A", "B"}},
		puzzleInB: puzzle,
		cutShort:  true,
		bob:       solvedJournal(),
		cat:       Journal{Moves: made[:3], Acked: []Span{during(30, 31), during(31, 32)}},
		replays: map[string]*wire.Replay{
			"A": {ID: "a", Mode: "heat", Puzzle: puzzle, Runs: []wire.Run{solved("ann", 900)}},
			"B": {ID: "b", Mode: "heat", Puzzle: puzzle, Runs: []wire.Run{
				solved("bob", 800), {Player: who("cat"), Status: "unfinished", Moves: timed(made[:2]...)},
			}},
		},
		final: wire.Event{
			Code: "EVENT", Round: 1,
			Rounds: []wire.Round{{Number: 1, Phase: "played", Heats: []wire.Heat{{Replay: "a"}, {Replay: "b"}}}},
			Standings: []wire.Standing{
				{Player: who("bob"), Points: 3, Results: []wire.Result{{Round: 1, Heat: 1, Status: "solved", Place: 1, Ms: 800, Points: 3}}},
				{Player: who("ann"), Points: 2, Results: []wire.Result{{Round: 1, Status: "solved", Place: 2, Ms: 900, Points: 2}}},
				{Player: who("cat"), Results: []wire.Result{{Round: 1, Heat: 1, Status: "unfinished"}}},
				{Player: who("dan")},
			},
		},
	}
}

func solvedJournal() Journal {
	return Journal{Moves: made, Acked: slices.Repeat([]Span{during(30, 31)}, len(made)), Board: solvedBoard, Solved: true}
}

func (e *evening) violations() (list []Violation) {
	c := New(func(v Violation) { list = append(list, v) })
	c.OpenTail(time.Unix(10, 0))(time.Unix(11, 0))
	ref := wire.EventRef{Code: "EVENT", Round: 1}
	c.Joined(ref.Code, "dan", e.danJoined)
	if e.asked {
		c.AskedToStart(ref, e.started.From)
	}
	for _, rooms := range e.views {
		running := wire.Round{Heats: []wire.Heat{{Room: rooms[0]}, {Room: rooms[1]}}}
		c.SawEvent(&wire.Event{Code: ref.Code, Phase: "round", Round: 1, Rounds: []wire.Round{running}}, e.started.To)
	}
	c.SawHeat(&wire.State{Code: "A", Event: &ref, Puzzle: puzzle})
	c.SawHeat(&wire.State{Code: "B", Event: &ref, Puzzle: e.puzzleInB})
	c.Played(Race{"A", 1}, "ann", solvedJournal())
	c.Played(Race{"B", 1}, "bob", e.bob)
	c.Played(Race{"B", 1}, "cat", e.cat)
	if e.firstEnd != nil {
		c.Saw("ann", e.firstEnd, during(10, 11))
	}
	if e.cutShort {
		c.AskedToEnd(ref)
	}
	for room, replay := range e.replays {
		c.race(Race{room, 1}).replay = replay.ID
	}
	c.FinalEvent(&e.final)
	for room, replay := range e.replays {
		c.Replay(Race{room, 1}, replay)
	}
	c.Scores()
	return list
}

// loseBobsSolve makes the replay and the standings agree that Bob's last move never came.
func (e *evening) loseBobsSolve() {
	e.replays["B"].Runs[0] = wire.Run{Player: wire.Identity{ID: "bob"}, Status: "unfinished", Moves: timed(made[:3]...)}
	bob, ann := &e.final.Standings[0], &e.final.Standings[1]
	bob.Points = 0
	bob.Results[0] = wire.Result{Round: 1, Heat: 1, Status: "unfinished"}
	ann.Points = 3
	ann.Results[0].Place = 1
	ann.Results[0].Points = 3
}

// loseAnnsEnd has Ann see a finish with this time in the tail, and finish again later. The standings stay.
func (e *evening) loseAnnsEnd(ms int64) {
	ann := wire.Player{ID: "ann", Status: "solved", Place: 1, Ms: ms}
	e.firstEnd = &wire.State{Code: "A", Race: 1, Players: []wire.Player{ann}}
	e.replays["A"].Runs[0].Ms = 4000
}

func TestEveryKindOfDamageToAnEventIsCaught(t *testing.T) {
	for name, c := range map[string]struct {
		breaks Check
		damage func(*evening)
	}{
		"a second set of rooms":           {Starts, func(e *evening) { e.views[1] = []string{"C", "D"} }},
		"a second puzzle":                 {Starts, func(e *evening) { e.puzzleInB = json.RawMessage(`{}`) }},
		"a start that nobody asked for":   {Starts, func(e *evening) { e.asked = false }},
		"a lost join":                     {Joins, func(e *evening) { e.final.Standings = e.final.Standings[:3] }},
		"an entrant with two rows":        {Joins, func(e *evening) { e.final.Standings[2] = e.final.Standings[3] }},
		"a racer with no row":             {Points, func(e *evening) { e.final.Standings = e.final.Standings[1:] }},
		"points given twice":              {Points, func(e *evening) { e.final.Standings[0].Points *= 2 }},
		"a result given twice":            {Points, func(e *evening) { e.final.Standings[2].Results = slices.Repeat(e.final.Standings[2].Results, 2) }},
		"a place within the heat alone":   {Points, func(e *evening) { e.final.Standings[1].Results[0].Place = 1 }},
		"points for a stage of finals":    {Points, func(e *evening) { e.final.Rounds[0].Stage = 4 }},
		"a heat with no result":           {Points, func(e *evening) { e.final.Rounds[0].Heats[0].Replay = "" }},
		"a time that the replay lacks":    {Points, func(e *evening) { e.replays["A"].Runs[0].Ms = 4000 }},
		"a time that neither finish had":  {Points, func(e *evening) { e.loseAnnsEnd(950) }},
		"a lost solve":                    {Points, (*evening).loseBobsSolve},
		"a lost move in a halted heat":    {Moves, func(e *evening) { e.replays["B"].Runs[1].Moves = timed(left) }},
		"another move in a halted heat":   {Moves, func(e *evening) { e.replays["B"].Runs[1].Moves = timed(left, right) }},
		"a round that ends too soon":      {Seats, func(e *evening) { e.cutShort = false }},
		"a round that is still running":   {RoundsEnd, func(e *evening) { e.final.Rounds[0].Phase = "running" }},
		"a round that has been forgotten": {RoundsEnd, func(e *evening) { e.final.Round = 0 }},
	} {
		e := validEvening()
		c.damage(e)
		if got := e.violations(); !slices.ContainsFunc(got, func(v Violation) bool { return v.Check == c.breaks }) {
			t.Errorf("%s should break %q, and gave %v", name, c.breaks, got)
		}
	}
}

func TestWhatAnEventMayLosePasses(t *testing.T) {
	for name, change := range map[string]func(*evening){
		"no fault": func(*evening) {},
		"a start lost in a tail": func(e *evening) {
			e.started = during(10, 11)
			e.views[0] = []string{"C", "D"}
		},
		"a heat's end lost in a tail, and kept by the event": func(e *evening) { e.loseAnnsEnd(900) },
		"a join lost in a tail": func(e *evening) {
			e.danJoined = during(9, 10)
			e.final.Standings = e.final.Standings[:3]
		},
		"a solve that was never acknowledged": func(e *evening) {
			e.loseBobsSolve()
			e.bob.Acked = e.bob.Acked[:3]
		},
		"a solve lost in a tail, and not resent before the round was ended": func(e *evening) {
			e.loseBobsSolve()
			e.bob.Acked[3] = during(10, 11)
		},
	} {
		e := validEvening()
		change(e)
		if got := e.violations(); got != nil {
			t.Errorf("%s gave %v", name, got)
		}
	}
}
