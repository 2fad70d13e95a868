package race

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// The test puzzle is solved by drawing left and right.
const (
	testPuzzle = `{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]}`
	drawLeft   = `{"op":"draw","rect":[0,0,2,1]}`
	drawRight  = `{"op":"draw","rect":[0,1,2,2]}`
	drawWrong  = `{"op":"draw","rect":[0,0,1,1]}`
)

var testScript = Script{{4000, json.RawMessage(drawLeft)}, {9000, json.RawMessage(drawRight)}}

// room drives a state as a node does. A player's name, id and first session are all the same.
type room struct {
	State
	t   *testing.T
	now int64
	log [][]byte
}

func as(player string) Caller { return Caller{Player: player, Session: player} }

// lobby makes a room whose first player is host.
func lobby(t *testing.T, players ...string) *room { return lobbyUnder(t, Format, players...) }

func lobbyUnder(t *testing.T, format int, players ...string) *room {
	r := &room{t: t, now: 1_000_000}
	r.must(Create{Player: players[0], Name: players[0], Settings: Settings{Kind: "shikaku"}, Format: format})
	r.connect(players...)
	return r
}

func racing(t *testing.T, players ...string) *room {
	r := lobby(t, players...)
	r.must(r.start(players[0], false))
	r.wait(countdown)
	return r
}

func (r *room) do(c Command) error {
	next, list, err := Decide(r.State, c, r.now)
	r.State = next
	if due, _ := next.Due(); due != next.nextScheduled().at {
		r.t.Fatalf("after %+v the room is remembered as due at %d, not %d", c, due, next.nextScheduled().at)
	}
	if len(list) > 0 {
		data, err := Encode(list)
		if err != nil {
			r.t.Fatal(err)
		}
		r.log = append(r.log, data)
	}
	return err
}

func (r *room) must(commands ...Command) {
	r.t.Helper()
	for _, c := range commands {
		if err := r.do(c); err != nil {
			r.t.Fatalf("%+v: %v", c, err)
		}
	}
}

func (r *room) refuses(c Command, code string) {
	r.t.Helper()
	entries := len(r.log)
	err := r.do(c)
	if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Code != code || refusal.Message == "" {
		r.t.Fatalf("%+v gave %#v, want %s", c, err, code)
	}
	if len(r.log) != entries {
		r.t.Fatalf("%+v was refused, but logged %s", c, r.log[entries])
	}
}

func (r *room) connect(players ...string) {
	r.t.Helper()
	for _, p := range players {
		r.must(Connect{as(p), p})
	}
}

func (r *room) wait(ms int64) {
	r.now += ms
	r.must(Tick{})
}

func (r *room) start(player string, rematch bool) Start {
	puzzle, err := kinds.Decode([]byte(testPuzzle))
	if err != nil {
		r.t.Fatal(err)
	}
	setup := Setup{For: r.settings, ID: fmt.Sprint("race-", r.number+1), Puzzle: puzzle, Scripts: map[string]Script{}}
	if r.settings.Sprint {
		setup.Later = slices.Repeat([]game.Puzzle{puzzle}, 5)
	}
	for bot := range r.Needs().Bots {
		setup.Scripts[bot] = testScript
	}
	return Start{Caller: as(player), Rematch: rematch, Setup: setup}
}

func (r *room) move(player, move string) Move {
	return Move{as(player), r.Own(player).Count() + 1, json.RawMessage(move), 0, r.Own(player).PuzzleIndex()}
}

func (r *room) solve(player string) {
	r.t.Helper()
	for _, move := range []string{`{"op":"reset"}`, drawLeft, drawRight} {
		r.must(r.move(player, move))
	}
}

// summary reads like "racing: *ann solved #1 2000ms, bob solving away | cy ready"; * is the host.
func (r *room) summary() string {
	v := r.View("", r.now)
	list := func(players []Player) string {
		var parts []string
		for _, p := range players {
			s := p.Name + " " + string(p.Status)
			if p.ID == v.Host {
				s = "*" + s
			}
			if p.Place > 0 {
				s += fmt.Sprintf(" #%d %dms", p.Place, p.Time)
			}
			switch {
			case p.Left:
				s += " left"
			case p.Away:
				s += " away"
			}
			if p.Rematch {
				s += " rematch"
			}
			parts = append(parts, s)
		}
		return strings.Join(parts, ", ")
	}
	return strings.TrimSuffix(fmt.Sprintf("%s: %s | %s", v.Phase, list(v.Players), list(v.Waiting)), " | ")
}

func (r *room) want(summary string) {
	r.t.Helper()
	if got := r.summary(); got != summary {
		r.t.Fatalf("the room is\n     %s\nwant %s", got, summary)
	}
}

func text(t *testing.T, v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
