package heyawake

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/fuse"
)

// followHints takes hints until the board is solved, checking each against the solution.
func followHints(t testing.TB, b *board, s solution, visit func(*board, game.Hint)) {
	t.Helper()
	for !b.Solved() {
		h, err := b.Hint(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		wrong := func(cell int) bool { return b.marks[cell] != white && (b.marks[cell] == black) != s.black[cell] }
		anyWrong := false
		for cell := range b.marks {
			anyWrong = anyWrong || wrong(cell)
		}
		m := h.Move.(move)
		fair := len(h.Cells) > 0 && h.Technique != "" && anyWrong == (h.Technique == game.Mistake)
		for cell := range m.cells.all() {
			if anyWrong {
				fair = fair && wrong(cell) && m.to == white
			} else {
				fair = fair && b.marks[cell] == white && m.to != white && (m.to == black) == s.black[cell]
			}
		}
		if !fair {
			t.Fatalf("%s on %s of %s: %s", marshal(t, m), marshal(t, b), marshal(t, b.puzzle), h.Text)
		}
		visit(b, h)
		next, _ := b.Apply(m)
		b = next.(*board)
	}
}

// scattered marks about a share of the cells, one in twenty of them wrongly.
func scattered(s solution, share float64, rng *rand.Rand) *board {
	b := s.puzzle.Empty().(*board)
	for cell, isBlack := range s.black {
		if rng.Float64() < share {
			b.marks[cell] = map[bool]mark{true: black, false: dot}[isBlack != (rng.IntN(20) == 0)]
		}
	}
	return b
}

func TestHintsFinishAGeneratedPuzzleFromAnyPositionWithinItsLevel(t *testing.T) {
	rng := seeded(1)
	for _, k := range kinds {
		for level, difficulty := range difficulties {
			p, s := generated(t, k, 8, difficulty, rng)
			for _, share := range []float64{0, 0.05, 0.1, 0.2, 0.4, 0.8} {
				followHints(t, scattered(s, share, rng), s, func(b *board, h game.Hint) {
					if h.Technique == game.Reveal || slices.Index(difficulties, h.Level) > level {
						t.Errorf("a %s %s on %s of the %s %s", h.Level, h.Technique, marshal(t, b), difficulty, marshal(t, p))
					}
				})
			}
		}
	}
}

func TestHintsFinishOddBoardsWithAnyNumberOfSolutions(t *testing.T) {
	rng, followed := seeded(2), 0
	for range 400 {
		p, b := scribble(rng, 6)
		for i := range p.grid.Rooms {
			if room := &p.grid.Rooms[i]; rng.IntN(2) == 0 {
				room.Count = b.count(room.Cells, black)
			}
		}
		if _, s := p.Solve(t.Context()); s != nil {
			followHints(t, b, s.(solution), func(*board, game.Hint) { followed++ })
		}
	}
	if followed < 400 {
		t.Errorf("only %d hints were tried", followed)
	}
}

func TestThereIsNoHintForASolvedBoardOrAnEndedContext(t *testing.T) {
	p, s := generated(t, Nikoli(), 8, game.Hard, seeded(1))
	solved, _ := p.Empty().Apply(newMove(p, s.cells(), black))
	if h, err := solved.(*board).Hint(t.Context(), s); err == nil {
		t.Errorf("a solved board got %q", h.Text)
	}
	if _, err := p.Empty().(*board).Hint(&fuse.Context{Context: t.Context(), Left: 0}, s); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context got %v", err)
	}
}

// ambiguous is a largest board of numbered 5×5 rooms, with so many solutions that nothing is forced.
func ambiguous() solution {
	const side = game.MaxSide
	labels, shaded, clues := make([]int, side*side), make([]bool, side*side), map[int]int{}
	for cell := range labels {
		row, col := cell/side, cell%side
		labels[cell], shaded[cell] = row/5*side+col/5, (row+2*col)%5 == 0
		clues[labels[cell]] = 5
	}
	return solution{newPuzzle(Nikoli().(kind), side, side, labels, clues), shaded}
}

func TestAHintRevealsACellWhereNothingIsForced(t *testing.T) {
	s := ambiguous()
	h, err := s.puzzle.Empty().(*board).Hint(t.Context(), s)
	if err != nil || h.Technique != game.Reveal || h.Level != "" || !s.black[h.Move.(move).cells.first] {
		t.Errorf("%+v, %v", h.Text, err)
	}
}
