package race

import (
	"errors"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

func (r *room) hint(player string) AskHint {
	move, err := r.Own(player).DecodeMove([]byte(drawLeft))
	if err != nil {
		r.t.Fatal(err)
	}
	return AskHint{as(player), &game.Hint{Text: "Because.", Move: move}, r.Own(player).Count()}
}

func TestHintsAreFreeAloneAndOffInARaceUnlessPriced(t *testing.T) {
	alone := racing(t, "ann")
	alone.connect("late")
	alone.must(alone.hint("ann"))
	alone.solve("ann")
	alone.want("finished: *ann solved #1 0ms | late ready")

	r := racing(t, "ann", "bob")
	r.refuses(r.hint("bob"), "hints_off")
	r.must(Leave{as("bob")})
	r.refuses(r.hint("ann"), "hints_off")
}

func TestAHintIsChargedOnceAndCanCostAPlace(t *testing.T) {
	r := lobby(t, "ann", "bob")
	r.refuses(Configure{as("ann"), Settings{Kind: "shikaku", HintSeconds: -1}}, "bad_settings")
	r.must(Configure{as("ann"), Settings{Kind: "shikaku", HintSeconds: 10}})
	r.must(r.start("ann", false))
	r.wait(countdown)
	first := r.hint("ann")
	r.must(first, Disconnect{as("ann")}, Connect{as("ann"), "ann"}, first)
	if r.View("ann", r.now).Hint.Text != "Because." || r.View("bob", r.now).Hint != nil {
		t.Error("the hint is not ann's alone")
	}
	r.must(r.move("ann", drawWrong))
	if err := r.do(first); !errors.Is(err, ErrNeedsHint) {
		t.Errorf("a hint for an earlier board gave %v", err)
	}
	r.must(r.hint("ann"))
	r.solve("ann")
	r.want("racing: *ann solved #1 20000ms, bob solving")
	r.wait(19_999)
	r.solve("bob")
	r.want("finished: *ann solved #2 20000ms, bob solved #1 19999ms")
}

func TestAHintStaysUntilItIsDoneAndIsChargedOnce(t *testing.T) {
	set := func(to, cells string) string { return `{"op":"set","cells":[` + cells + `],"to":"` + to + `"}` }
	const undo = `{"op":"undo"}`
	earlier := set("black", "[2,2]")
	first, second, elsewhere := set("dot", "[0,0]"), set("dot", "[0,1]"), set("dot", "[1,0]")
	for name, c := range map[string]struct {
		format      int
		mistake     bool
		moves       []string
		stays, free bool
	}{
		"begun":                     {format: Format, moves: []string{first}, stays: true, free: true},
		"begun and undone":          {format: Format, moves: []string{first, undo}, stays: true, free: true},
		"begun by way of black":     {format: Format, moves: []string{set("black", "[0,0]"), first}, stays: true, free: true},
		"done":                      {format: Format, moves: []string{first, second}},
		"left for another cell":     {format: Format, moves: []string{first, elsewhere}, stays: true},
		"its grounds gone":          {format: Format, moves: []string{`{"op":"reset"}`}},
		"its grounds back":          {format: Format, moves: []string{undo, `{"op":"redo"}`}, stays: true, free: true},
		"done and undone":           {format: Format, moves: []string{first, second, undo}, stays: true, free: true},
		"done in a discarded trial": {format: Format, moves: []string{`{"op":"begin"}`, first, second, `{"op":"discard"}`}, stays: true, free: true},
		"a mistake, left":           {format: Format, mistake: true, moves: []string{elsewhere}, stays: true},
		"a mistake, mended":         {format: Format, mistake: true, moves: []string{set("dot", "[2,2]")}},
		"begun, by the first rules": {format: firstFormat, moves: []string{first}},
	} {
		t.Run(name, func(t *testing.T) {
			puzzle, err := kinds.Decode([]byte(`{"kind":"heyawake","width":3,"height":3,"rooms":[[0,0,0],[0,0,0],[0,0,0]],"clues":{"0":5}}`))
			if err != nil {
				t.Fatal(err)
			}
			r := lobbyUnder(t, c.format, "ann")
			start := r.start("ann", false)
			start.Setup.Puzzle = puzzle
			r.must(start)
			r.wait(countdown)
			r.must(r.move("ann", earlier))
			hint, hinted := game.Hint{Technique: "count"}, set("dot", "[0,0],[0,1]")
			if c.mistake {
				hint.Technique, hinted = game.Mistake, set("white", "[2,2]")
			}
			hint.Move, _ = puzzle.DecodeMove([]byte(hinted))
			r.must(AskHint{as("ann"), &hint, 1})
			for _, move := range c.moves {
				r.must(r.move("ann", move))
			}

			shown := r.View("ann", r.now).Hint
			if (shown != nil) != c.stays || c.stays && (shown.N != 1+len(c.moves) || shown.MovesSince != len(c.moves)) {
				t.Errorf("the hint shown is %+v", shown)
			}
			if err := r.do(AskHint{Caller: as("ann")}); (err == nil) != c.free {
				t.Errorf("asking again gave %v", err)
			}
		})
	}
}

func TestAHintThatIsGivenAgainAfterAnUndoIsNotChargedAgain(t *testing.T) {
	for name, c := range map[string]struct {
		moves []string
		want  string
	}{
		"on fewer marks": {[]string{`{"op":"undo"}`}, "10000ms"},
		"on other marks": {[]string{`{"op":"undo"}`, `{"op":"draw","rect":[0,1,1,1]}`}, "20000ms"},
	} {
		t.Run(name, func(t *testing.T) {
			r := lobby(t, "ann", "bob")
			r.must(Configure{as("ann"), Settings{Kind: "shikaku", HintSeconds: 10}})
			r.must(r.start("ann", false))
			r.wait(countdown)
			r.must(r.move("ann", drawWrong))
			r.must(r.hint("ann"))
			for _, move := range c.moves {
				r.must(r.move("ann", move))
			}
			r.must(r.hint("ann"))
			r.solve("ann")
			r.want("racing: *ann solved #1 " + c.want + ", bob solving")
		})
	}
}
