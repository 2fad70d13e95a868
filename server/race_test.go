package server

import (
	"bytes"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

func eachKind(t *testing.T, test func(t *testing.T, settings wire.Settings)) {
	for _, kind := range kinds.All() {
		t.Run(kind.Info().Name, func(t *testing.T) { test(t, wire.Settings{Kind: kind.Info().Name}) })
	}
}

func TestTwoPlayersOnTwoNodesRaceAndRematch(t *testing.T) {
	storetest.Every(t, func(t *testing.T, open func() store.Store) {
		eachKind(t, func(t *testing.T, settings wire.Settings) {
			n := startNode(t, open(), Options{})
			host := newUser(t, n.url, "Ann")
			code := host.createRoom(settings)
			ann := host.join(code)
			typed := url.PathEscape(strings.ToLower(code[:3] + " " + code[3:]))
			bob := newUser(t, startNode(t, open(), n.options).url, "Bob").join(typed)
			n.begin("start", ann, bob)
			first, moves := ann.state.Puzzle, ann.solution().Moves()
			if !bytes.Equal(first, bob.state.Puzzle) {
				t.Fatalf("two puzzles: %s and %s", first, bob.state.Puzzle)
			}

			bob.play(1, moves[:len(moves)-1]...)
			n.clock.Advance(7 * time.Second)
			for seen := (wire.Progress{}); len(seen.Players) == 0 || seen.Players[0].Progress == 0; {
				ann.expect("progress", &seen)
				if seen.Players[0].ID != bob.ID {
					t.Fatalf("progress is %+v", seen)
				}
			}
			if ack := bob.play(len(moves), moves[len(moves)-1]); !ack.Solved || len(ack.Violations) > 0 {
				t.Fatalf("the last move gave %+v", ack)
			}
			n.clock.Advance(2 * time.Second)
			ann.play(1, moves...)
			ann.await("finished")
			bob.await("finished")
			p := ann.state.Players
			if got := fmt.Sprint(p[0].Place, p[0].Ms, p[1].Place, p[1].Ms); got != "2 9000 1 7000" || !reflect.DeepEqual(p, bob.state.Players) {
				t.Fatalf("Ann sees %+v and Bob sees %+v", p, bob.state.Players)
			}

			n.begin("rematch", ann, bob)
			if s := bob.state; s.Race != 2 || s.You.N != 0 || len(s.Players) != 2 || bytes.Equal(s.Puzzle, first) {
				t.Fatalf("the rematch is %+v", s)
			}
		})
	})
}

func TestAReconnectResumesSeatBoardHistoryAndClock(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	n.begin("start", ann, bob)
	moves := ann.solution().Moves()[:2]
	ann.play(1, moves...)
	ann.send(moveMessage(3, `{"op":"undo"}`))
	ann.expect("ack", nil)
	_ = ann.ws.CloseNow()
	bob.until(func(s wire.State) bool { return s.Players[0].Away })
	n.clock.Advance(5 * time.Second)

	ann = ann.join(ann.state.Code)
	if s := ann.state; s.You.N != 3 || len(s.You.Moves) != 3 || string(s.You.Board) != ann.boardAfter(moves[:1]) ||
		s.ElapsedMs != 5000 || s.Host != ann.ID || s.You.Role != "player" {
		t.Fatalf("resumed as %+v", s)
	}
	ann.send(moveMessage(4, `{"op":"redo"}`))
	ann.expect("ack", nil)

	second := ann.join(ann.state.Code)
	ann.closedWith(wire.CloseTakenOver)
	if got := string(second.state.You.Board); got != second.boardAfter(moves) {
		t.Fatalf("the second tab's board is %s", got)
	}
}

func TestABadMessageChangesNothingAndLeavesTheSocketOpen(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	whole := `{"op":"draw","rect":[0,0,7,7]}`
	ann.refused(moveMessage(1, whole), "wrong_phase")
	bob.refused(`{"type":"start"}`, "not_host")
	stranger(t, n.url).watch(ann.state.Code).refused(`{"type":"start"}`, "not_seated")
	n.begin("start", ann, bob)
	for _, junk := range []string{``, `{`, `[]`, `null`, `{"type":"win"}`, `{"type":"move","n":1.5}`, `{"type":"configure"}`} {
		ann.refused(junk, "bad_request")
	}
	ann.refused(`{"type":"rename","name":" "}`, "bad_name")
	ann.refused(`{"type":"move","n":1}`, "bad_move")
	ann.refused(moveMessage(1, `{"op":"draw","rect":[0,0,7,8]}`), "bad_move")
	if r := ann.refused(moveMessage(2, whole), "out_of_order"); r.N != 2 {
		t.Errorf("the refusal names move %d", r.N)
	}
	for range 2 { // applied twice, the rectangle would be erased
		ack := ann.play(1, must(game.NewPlay(ann.puzzle()).DecodeMove([]byte(whole))))
		if len(ack.Violations) != 1 || ack.Violations[0].Rule != "many-numbers" || len(ack.Violations[0].Cells) != 49 {
			t.Fatalf("a wrong move gave %+v", ack)
		}
	}
	ann.sendUnchecked(string(make([]byte, httpjson.MaxMessage+1)))
	ann.closedWith(websocket.StatusMessageTooBig)
}

func TestRenamingLeavingAndTheTimeLimitReachEveryone(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	ann.send(`{"type":"configure","settings":{"kind":"shikaku","size":5,"limitSeconds":60}}`)
	n.begin("start", ann, bob)
	late := newUser(t, n.url, "Cy").join(ann.state.Code)
	if width, _ := late.puzzle().Size(); late.state.You.Role != "waiting" || width != 5 {
		t.Fatalf("a late arrival sees %+v", late.state)
	}
	bob.send(`{"type":"rename","name":"Rob"}`)
	ann.send(`{"type":"leave"}`)
	ann.closedWith(wire.CloseLeft)
	late.until(func(s wire.State) bool { return s.Host == bob.ID && s.Players[1].Name == "Rob" })
	n.clock.Advance(time.Minute)
	bob.await("finished")
	if p := bob.state.Players; p[0].Status != "gave_up" || p[1].Status != "unfinished" {
		t.Fatalf("the result is %+v", p)
	}
	n.begin("rematch", bob, late)
	if late.state.You.Role != "player" || bob.join(bob.createRoom(shikaku)).state.Players[0].Name != "Rob" {
		t.Fatalf("the rematch is %+v, or the new name was not kept", late.state)
	}
}
