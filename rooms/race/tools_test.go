package race

import (
	"encoding/json"
	"testing"
)

const (
	beginTrial = `{"op":"begin"}`
	markEdge   = `{"op":"edges","right":[[0,0]],"below":[],"to":"line"}`
)

var toolMoves = []string{beginTrial, `{"op":"keep"}`, `{"op":"discard"}`, markEdge}

func TestToolsAreRefusedUntilARaceStartsUnderRulesThatHaveThem(t *testing.T) {
	r := lobbyUnder(t, firstFormat, "ann")
	r.must(r.start("ann", false))
	r.wait(countdown)
	for _, move := range toolMoves {
		r.refuses(r.move("ann", move), "bad_move")
	}
	if r.View("ann", r.now).Tools {
		t.Error("the first rules offer the tools")
	}
	r.solve("ann")

	rematch := r.start("ann", true)
	rematch.Setup.Format = Format
	r.must(rematch)
	r.wait(countdown)
	for _, move := range toolMoves {
		r.must(r.move("ann", move))
	}
	if !r.View("ann", r.now).Tools {
		t.Error("the newest rules do not offer the tools")
	}
}

func TestABoardSolvedInATrialIsSolved(t *testing.T) {
	r := racing(t, "ann", "bob")
	r.must(r.move("ann", beginTrial))
	r.must(r.move("ann", markEdge))
	r.solve("ann")
	r.solve("bob")
	r.want("finished: *ann solved #1 0ms, bob solved #1 0ms")
	result, err := FindResult(r.log, r.deadline)
	if err != nil {
		t.Fatal(err)
	}
	if ann, bob := result.Runs[0], result.Runs[1]; !ann.Tools || bob.Tools || string(ann.Moves[1].Move) != markEdge {
		t.Errorf("the log gives the runs %s", text(t, result.Runs))
	}
}

func TestAGhostThatUsedToolsNeedsRulesThatHaveThem(t *testing.T) {
	for _, move := range toolMoves {
		r := &room{t: t, now: 1_000_000}
		ghost := &Bot{Ghost: "bob", Script: append(Script{{1000, json.RawMessage(move)}}, testScript...)}
		create := Create{Player: "ann", Name: "ann", Puzzle: r.start("ann", false).Setup.Puzzle, Ghost: ghost, GhostName: "bob"}
		r.refuses(create, "bad_request")

		create.Format = Format
		r.must(create)
		r.connect("ann")
		start := r.start("ann", false)
		start.Setup.Format = firstFormat // an older node has come back since
		r.must(start)
		r.wait(countdown)
		r.solve("ann")
		r.want("finished: *ann solved #1 0ms, bob solved #2 9000ms")
		if result := r.result(); result.Rules != Format || !result.Runs[1].Tools {
			t.Errorf("the result is %s", text(t, result))
		}
	}
}
