package server

import (
	"bytes"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

func TestFollowingHintsWinsAndAReloadKeepsTheirCost(t *testing.T) {
	eachKind(t, func(t *testing.T, settings wire.Settings) {
		settings.HintSeconds = 5
		n := embeddedNode(t)
		ann, bob := n.meet(t, settings)
		n.begin("start", ann, bob)
		var hint wire.Hint
		for ack := (wire.Ack{}); !ack.Solved; {
			ann.send(wire.Command{Type: "hint"})
			ann.expect("hint", &hint)
			if hint.N != ack.N || hint.Text == "" || len(hint.Cells) == 0 {
				t.Fatalf("after move %d, the hint is %+v", ack.N, hint)
			}
			if ack.N == 1 {
				ann = ann.join(ann.state.Code)
				if ann.state.You.Hint == nil || ann.state.You.Hint.Text != hint.Text {
					t.Fatalf("the reload lost the hint: %+v", ann.state.You)
				}
			}
			ann.send(moveMessage(ack.N+1, hint.Move))
			ann.expect("ack", &ack)
		}
		bob.until(func(s wire.State) bool { return s.Players[0].Place == 1 })
		if p := bob.state.Players[0]; p.Hints != hint.N+1 || p.Ms != int64(5000*p.Hints) || p.PenaltyMs != p.Ms || bob.saw(`"technique"`) {
			t.Errorf("after %d hints Bob sees %+v, or saw a hint", hint.N+1, p)
		}
	})
}

func TestAnImportedPuzzleIsRacedOnceAndExported(t *testing.T) {
	const record = `{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]}`
	n := embeddedNode(t)
	for _, puzzle := range []string{record, `" puzz.link/p?shikaku/3/2/2j4 "`, `"3x2:2d4"`} {
		u := newUser(t, n.url, "Ann")
		var room wire.Room
		u.ok("POST", "/api/rooms", `{"puzzle":`+puzzle+`}`, &room)
		ann := u.join(room.Code)
		ann.refused(`{"type":"configure","settings":{"kind":"heyawake"}}`, "bad_settings")
		if s := ann.state; *s.Imported != (wire.Shape{Width: 3, Height: 2}) || u.saw("clues") {
			t.Fatalf("the lobby is %+v", s)
		}
		n.begin("start", ann)
		if string(ann.state.Puzzle) != record || u.saw(`"link"`) {
			t.Fatalf("racing on %+v", ann.state)
		}
		ann.play(1, ann.solution().Moves()...)
		ann.await("finished")
		if exported := convert.JSON(must(kinds.Parse(ann.state.Link))); !bytes.Equal(exported, []byte(record)) {
			t.Errorf("%s reads back as %s", ann.state.Link, exported)
		}
		n.begin("rematch", ann)
		if width, _ := ann.puzzle().Size(); width != 5 || ann.state.Imported != nil {
			t.Errorf("the rematch is %+v", ann.state)
		}
	}
}

func TestAPuzzleThatIsUnfitToRaceIsRefusedWithTheReason(t *testing.T) {
	u := newUser(t, embeddedNode(t).url, "Ann")
	for link, reason := range map[string]string{
		"shikaku/3/2/2j3":                        "no solution",
		"shikaku/2/2/2h2":                        "more than one",
		"heyawake/1/1/0":                         "empty board",
		"shikaku/v:/3/2/2j4":                     "variant",
		"nurikabe/3/2/2j4":                       "nurikabe",
		"shikaku/51/2/" + strings.Repeat("z", 6): "50",
	} {
		u.fails("POST", "/api/rooms", `{"puzzle":"https://puzz.link/p?`+link+`"}`, 400, "bad_puzzle", reason)
	}
}
