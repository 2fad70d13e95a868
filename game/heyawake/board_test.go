package heyawake

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

func marshal(t testing.TB, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func decode(t testing.TB, k game.Kind, record string) *puzzle {
	t.Helper()
	p, err := k.Decode([]byte(record))
	if err != nil {
		t.Fatalf("%v: %s", err, record)
	}
	return p.(*puzzle)
}

func drawn(p *puzzle, rows ...string) *board { return &board{p, []mark(strings.Join(rows, ""))} }

// sample has a 1 in columns 0 and 1, a "?" in column 2 and a 0 in column 3.
func sample(t testing.TB, k game.Kind) *puzzle {
	return decode(t, k, `{"kind":"`+k.Info().Name+`","width":4,"height":2,"rooms":[[0,0,1,2],[0,0,1,2]],"clues":{"0":1,"1":-1,"2":0}}`)
}

// scribble makes a random unnumbered puzzle with rooms of any shape, and random marks on it.
func scribble(rng *rand.Rand, maxSide int) (*puzzle, *board) {
	width, height := 1+rng.IntN(maxSide), 1+rng.IntN(maxSide)
	colours, marks := make([]int, width*height), make([]mark, width*height)
	for colour := range rng.IntN(5) {
		row, col, rows, cols := rng.IntN(height), rng.IntN(width), 1+rng.IntN(3), 1+rng.IntN(3)
		for cell := range colours {
			if r, c := cell/width-row, cell%width-col; min(r, c) >= 0 && r < rows && c < cols {
				colours[cell] = colour + 1
			}
		}
	}
	labels := make([]int, len(colours))
	for label, region := range grid.Regions(width, colours) {
		for _, cell := range region {
			labels[cell], marks[cell] = label, []mark{white, dot, black}[rng.IntN(3)]
			if marks[cell] == black && rng.IntN(8) > 0 && (cell%width > 0 && marks[cell-1] == black || cell >= width && marks[cell-width] == black) {
				marks[cell] = white
			}
		}
	}
	p := newPuzzle(kinds[rng.IntN(2)].(kind), width, height, labels, nil)
	return p, &board{p, marks}
}

func listed(violations iter.Seq[game.Violation]) string {
	var parts []string
	for v := range violations {
		part := v.Rule
		for _, cell := range v.Cells {
			part += fmt.Sprintf(" %d%d", cell[0], cell[1])
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

func TestABoardIsJudgedByItsKindsRules(t *testing.T) {
	for _, c := range []struct {
		kind                    game.Kind
		rows, violations, unmet string
		progress                float64
	}{
		{Nikoli(), ".... ....", "", "too-few 00 01 10 11; run 01 02 03; run 11 12 13", 0},
		{ThreeWhites(), ".... ....", "", "too-few 00 01 10 11; run 00 01 02; run 01 02 03; run 10 11 12; run 11 12 13", 0},
		{Nikoli(), ".#.. .ooo", "run 11 12 13", "", 2. / 3},
		{ThreeWhites(), ".#.. .ooo", "run 11 12 13", "run 10 11 12", 3. / 5},
		{Nikoli(), ".#.. ..#.", "cut-off 02 03 13", "", 2. / 3},
		{Nikoli(), "..#. .#..", "cut-off 03 12 13", "", 2. / 3},
		{Nikoli(), "#... .#.#", "too-many 00 11; too-many 13; cut-off 10", "run 01 02 03", 0},
		{Nikoli(), "#.## #.#.", "touching 00 10; touching 02 03 12; too-many 00 10; too-many 03; cut-off 13", "", 0},
	} {
		b := drawn(sample(t, c.kind), strings.Fields(c.rows)...)
		if listed(b.Violations()) != c.violations || listed(b.Unmet()) != c.unmet || b.Progress() != c.progress || b.Solved() {
			t.Errorf("%s %s: violations %q, unmet %q, progress %v, solved %t",
				c.kind.Info().Name, c.rows, listed(b.Violations()), listed(b.Unmet()), b.Progress(), b.Solved())
		}
	}
}

func TestSolvedMeansNoFaultAndFullProgressWhateverTheDots(t *testing.T) {
	rng := seeded(1)
	for range 3000 {
		p, b := scribble(rng, 5)
		p.grid.Rooms[0].Count = rng.IntN(4) - 1
		clean := listed(b.Violations())+listed(b.Unmet()) == ""
		undotted := drawn(p, strings.ReplaceAll(string(b.marks), "o", "."))
		if b.Solved() != clean || (b.Progress() == 1) != clean || b.Progress() < 0 || b.Progress() != undotted.Progress() {
			t.Fatalf("%s on %s: solved %t, progress %v", marshal(t, b), marshal(t, p), b.Solved(), b.Progress())
		}
	}
}

func TestAMoveIsCanonicalAndLeavesTheOldBoardAlone(t *testing.T) {
	p := sample(t, Nikoli())
	m, err := p.DecodeMove([]byte(`{"op":"set","cells":[[1,0],[0,3],[1,0]],"to":"dot"}`))
	if err != nil {
		t.Fatal(err)
	}
	if got := marshal(t, m); got != `{"op":"set","cells":[[0,3],[1,0]],"to":"dot"}` {
		t.Errorf("the move reads %s", got)
	}
	empty := p.Empty()
	next, changed := empty.Apply(m)
	if got := marshal(t, next); got != `["...o","o..."]` || !changed || next.Blank() || !empty.Blank() {
		t.Errorf("%s became %s, changed %t", marshal(t, empty), got, changed)
	}
	if _, changed := next.Apply(m); changed {
		t.Error("the same move changed the board twice")
	}
}

func TestABadMoveIsRefusedWithItsCause(t *testing.T) {
	for data, want := range map[string]string{
		`[]`: "looks like",
		`{"op":"set","cells":[[0.5,0]],"to":"black"}`:  "looks like",
		`{"op":"draw","rect":[0,0,1,1]}`:               `not "draw"`,
		`{"op":"set","cells":[[0,0]],"to":"red"}`:      `not "red"`,
		`{"op":"set","cells":[],"to":"black"}`:         "at least one",
		`{"op":"set","cells":[[0]],"to":"black"}`:      "[row,column]",
		`{"op":"set","cells":[[0,null]],"to":"black"}`: "[row,column]",
		`{"op":"set","cells":[[2,0]],"to":"black"}`:    "off the board",
		`{"op":"set","cells":[[0,4]],"to":"black"}`:    "off the board",
		`{"op":"set","cells":[[1,-1]],"to":"black"}`:   "off the board",
	} {
		if _, err := sample(t, Nikoli()).DecodeMove([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", data, err, want)
		}
	}
}

func TestOnlyTheLastOfASolutionsMovesSolves(t *testing.T) {
	p := decode(t, Nikoli(), `{"kind":"heyawake-nikoli","width":3,"height":3,"rooms":[[0,1,2],[3,3,3],[3,3,3]]}`)
	loose := solution{p, []bool{0: true, 2: true, 8: true}} // its first cell alone is a solution too
	_, unique := generated(t, Nikoli(), 8, game.Easy, seeded(1))
	for _, s := range []solution{loose, unique} {
		b, moves := s.puzzle.Empty(), s.Moves()
		for i, m := range moves {
			b, _ = b.Apply(m)
			if b.Solved() != (i == len(moves)-1) {
				t.Errorf("after move %d of %d, solved is %t", i+1, len(moves), b.Solved())
			}
		}
		if marshal(t, b) != marshal(t, s) {
			t.Errorf("the moves give %s, not %s", marshal(t, b), marshal(t, s))
		}
	}
}

func BenchmarkMove(b *testing.B) {
	p, s := generated(b, ThreeWhites(), 12, game.Easy, seeded(1))
	cells := s.cells()
	half, _ := p.Empty().Apply(newMove(p, cells[:len(cells)/2], black))
	last := newMove(p, cells[len(cells)-1:], black)
	b.ReportAllocs()
	for b.Loop() {
		next, _ := half.Apply(last)
		if len(slices.Collect(next.Violations())) > 0 || next.Solved() || next.Progress() == 0 {
			b.Fatal("half a solution is misjudged")
		}
	}
}
