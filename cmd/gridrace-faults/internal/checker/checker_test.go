package checker

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

var (
	left, right = json.RawMessage(`{"op":"draw","rect":[0,0,2,1]}`), json.RawMessage(`{"op":"draw","rect":[0,1,2,2]}`)
	undo, redo  = json.RawMessage(`{"op":"undo"}`), json.RawMessage(`{"op":"redo"}`)
	made        = []json.RawMessage{left, undo, redo, right}
	solvedBoard = json.RawMessage(`[[0,0,2,1],[0,1,2,2]]`)
	puzzle      = json.RawMessage(`{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]}`)
	today       = wire.DailyRef{ID: "shikaku", Number: 5}
)

func during(from, to int64) Span { return Span{time.Unix(from, 0), time.Unix(to, 0)} }

// evidence is all that the checker hears of Ann: a rated race that Bob gave up, and a daily. A
// failover lost what was stored from second 10 to second 11.
type evidence struct {
	journal      Journal
	acked        []Span
	stored       []json.RawMessage // when she reconnected
	views        [2]wire.State
	secondViewAt Span
	match, daily wire.Replay
	profile      wire.Profile
	ratings      wire.Ratings
	leaderboard  wire.Leaderboard
	resumed      time.Duration
}

func timed(moves ...json.RawMessage) (list []wire.TimedMove) {
	for _, m := range moves {
		list = append(list, wire.TimedMove{Move: m})
	}
	return list
}

func validEvidence() *evidence {
	ann := wire.Identity{ID: "ann"}
	run := wire.Run{Player: ann, Status: "solved", Place: 1, Ms: 900, Moves: timed(made...)}
	view := func() wire.State {
		return wire.State{Code: "MATCH", Race: 1, Replay: "m", Players: []wire.Player{
			{ID: "ann", Status: "solved", Place: 1, Ms: 900, Board: solvedBoard}, {ID: "bob", Status: "gave_up", Board: json.RawMessage(`[]`)},
		}}
	}
	return &evidence{
		journal: Journal{Moves: made, Board: solvedBoard, Solved: true},
		acked:   []Span{during(1, 2), during(3, 4)}, stored: made[:2],
		views: [2]wire.State{view(), view()}, secondViewAt: during(20, 21),
		match: wire.Replay{
			ID: "m", Mode: "match", Counts: true, Settings: wire.Settings{Kind: "shikaku"}, Puzzle: puzzle,
			Runs: []wire.Run{run, {Player: wire.Identity{ID: "bob"}, Status: "gave_up"}},
		},
		daily: wire.Replay{ID: "d", Mode: "daily", Counts: true, Daily: &today, Puzzle: puzzle, Runs: []wire.Run{run}},
		profile: wire.Profile{
			Player:  ann,
			Ratings: []wire.Rating{{Kind: "shikaku", Rating: 1662, Races: 1}},
			Streaks: []wire.Streak{{ID: "shikaku", Current: 1, Best: 1, Solved: 1}},
			Races: []wire.PastRace{
				{Replay: "m", Kind: "shikaku", Status: "solved", Place: 1, Ms: 900, Counts: true, Change: 162},
				{Replay: "d", Kind: "shikaku", Status: "solved", Place: 1, Ms: 900, Counts: true},
			},
		},
		ratings:     wire.Ratings{Total: 1, Entries: []wire.RatingEntry{{Player: ann, Rating: 1662}}},
		leaderboard: wire.Leaderboard{Total: 1, Entries: []wire.Entry{{Player: ann, Ms: 900}}},
		resumed:     limits[AfterKill],
	}
}

func (e *evidence) violations() (list []Violation) {
	c := New(func(v Violation) { list = append(list, v) })
	c.OpenTail(time.Unix(10, 0))(time.Unix(11, 0))
	match, daily := Race{"MATCH", 1}, Race{"DAILY", 1}
	c.Reconnected(match, "ann", made[:3], e.acked, e.stored)
	c.Played(match, "ann", e.journal)
	c.Played(daily, "ann", Journal{Moves: made, Board: solvedBoard, Solved: true})
	c.Saw("ann", &e.views[0], during(20, 21))
	c.Saw("bob", &e.views[1], e.secondViewAt)
	c.Waited(AfterKill, "ann", e.resumed)
	c.Replay(match, &e.match)
	c.Replay(daily, &e.daily)
	c.Profile(&e.profile)
	c.Ratings("shikaku", &e.ratings)
	c.Leaderboard(today, &e.leaderboard)
	return list
}

func TestEveryKindOfDamageIsCaught(t *testing.T) {
	for name, c := range map[string]struct {
		breaks Check
		damage func(*evidence)
	}{
		"two lost moves that leave the board right": {Moves, func(e *evidence) { e.match.Runs[0].Moves = timed(left, right) }},
		"a doubled move that changes nothing":       {Moves, func(e *evidence) { e.match.Runs[0].Moves = timed(left, undo, redo, redo, right) }},
		"a lost last move":                          {Moves, func(e *evidence) { e.match.Runs[0].Moves = timed(made[:3]...) }},
		"moves of someone who made none":            {Moves, func(e *evidence) { e.match.Runs[1].Moves = timed(undo) }},
		"a move missing with no failover":           {Moves, func(e *evidence) { e.stored = made[:1] }},
		"a move missing from after the failover":    {Moves, func(e *evidence) { e.stored, e.acked[1] = made[:1], during(12, 13) }},
		"a move missing from before the tail":       {Moves, func(e *evidence) { e.stored, e.acked[1] = nil, during(10, 11) }},
		"another move on reconnecting":              {Moves, func(e *evidence) { e.stored = []json.RawMessage{left, left} }},
		"more moves on reconnecting than were made": {Moves, func(e *evidence) { e.stored = made }},
		"another board":                             {Boards, func(e *evidence) { e.journal.Board = json.RawMessage(`[]`) }},
		"a solve that is not one":                   {Boards, func(e *evidence) { e.match.Runs[0].Status = "unfinished" }},
		"viewers with different places":             {Places, func(e *evidence) { e.views[1].Players[0].Place = 2 }},
		"viewers with different boards":             {Places, func(e *evidence) { e.views[1].Players[1].Board = solvedBoard }},
		"a replay with another time":                {Places, func(e *evidence) { e.match.Runs[0].Ms++ }},
		"a place that the times do not give":        {Places, func(e *evidence) { e.daily.Runs[0].Place = 2 }},
		"a racer left out of the replay":            {Seats, func(e *evidence) { e.match.Runs = e.match.Runs[1:] }},
		"a replay that cannot be played":            {Ends, func(e *evidence) { e.match.Puzzle = undo }},
		"a race missing from a profile":             {Once, func(e *evidence) { e.profile.Races = e.profile.Races[:1] }},
		"a race twice in place of another":          {Once, func(e *evidence) { e.profile.Races[1] = e.profile.Races[0]; e.profile.Races[1].Change = 0 }},
		"a profile with another time":               {Once, func(e *evidence) { e.profile.Races[1].Ms++ }},
		"points given twice":                        {Once, func(e *evidence) { e.profile.Ratings[0].Rating, e.ratings.Entries[0].Rating = 1824, 1824 }},
		"a rated race counted twice":                {Once, func(e *evidence) { e.profile.Ratings[0].Races++ }},
		"a streak counted twice":                    {Once, func(e *evidence) { e.profile.Streaks[0].Current++ }},
		"a streak not counted":                      {Once, func(e *evidence) { e.profile.Streaks = nil }},
		"a stale rating on the leaderboard":         {Once, func(e *evidence) { e.ratings.Entries[0].Rating = 1500 }},
		"an empty ratings leaderboard":              {Once, func(e *evidence) { e.ratings = wire.Ratings{} }},
		"another time on the daily's leaderboard":   {Once, func(e *evidence) { e.leaderboard.Entries[0].Ms++ }},
		"a second time on the daily's leaderboard":  {Once, func(e *evidence) { e.leaderboard.Total++ }},
		"a slow resumption":                         {AfterKill, func(e *evidence) { e.resumed += time.Millisecond }},
	} {
		e := validEvidence()
		c.damage(e)
		if got := e.violations(); !slices.ContainsFunc(got, func(v Violation) bool { return v.Check == c.breaks }) {
			t.Errorf("%s should break %q, and gave %v", name, c.breaks, got)
		}
	}
}

func TestWhatThePromisesAllowPasses(t *testing.T) {
	for name, change := range map[string]func(*evidence){
		"no fault":                             func(*evidence) {},
		"a move stored and never acknowledged": func(e *evidence) { e.stored = made[:3] },
		"a move lost in a tail and resent":     func(e *evidence) { e.stored, e.acked[1] = made[:1], during(10, 14) },
		"a finish lost in a tail":              func(e *evidence) { e.views[1].Players[0].Ms, e.secondViewAt = 500, during(9, 10) },
	} {
		e := validEvidence()
		change(e)
		if got := e.violations(); got != nil {
			t.Errorf("%s gave %v", name, got)
		}
	}
}

func TestOnlyALossOrASolveIsExpectedInARating(t *testing.T) {
	for _, c := range []struct {
		status wire.Status
		ending wire.Ending
		want   bool
	}{
		{"solved", "", true}, {"solved", "draw", true}, {"gave_up", "", true}, {"gave_up", "forfeit", true},
		{"gave_up", "outlasted", false}, {"unfinished", "draw", false},
	} {
		if got := rated(wire.PastRace{Mode: "match", Counts: true, Status: c.status, Ending: c.ending}); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAWinWithoutASolveMayBeRatedOnceAfterAnUpgrade(t *testing.T) {
	for _, c := range []struct {
		fromRelease bool
		rated       int
		passes      bool
	}{{false, 0, true}, {false, 1, false}, {true, 0, true}, {true, 1, true}, {true, 2, false}} {
		passes := true
		checks := New(func(Violation) { passes = false })
		checks.FromRelease = c.fromRelease
		win := []wire.PastRace{{Replay: "m", Mode: "match", Kind: "shikaku", Counts: true, Status: "gave_up", Ending: "outlasted"}}
		checks.results["ann"] = win
		profile := wire.Profile{Player: wire.Identity{ID: "ann"}, Races: win}
		if c.rated > 0 {
			profile.Ratings = []wire.Rating{{Kind: "shikaku", Rating: firstRating, Races: c.rated}}
		}
		checks.Profile(&profile)
		if passes != c.passes {
			t.Errorf("%+v: got %v", c, passes)
		}
	}
}
