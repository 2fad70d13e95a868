package heyawake

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

var update = flag.Bool("update", false, "rewrite testdata/hints.txt")

// lesson is a small board: a letter for each cell's room, numbers such as "a2 c0", and the marks.
type lesson struct {
	name                  string
	kind                  game.Kind
	rooms, numbers, marks string
}

var lessons = []lesson{
	{"a single cell", Nikoli(), "abb bbb bbb", "a1", "... ... ..."},
	{"a count, with a white taken as read", Nikoli(), "aabb cccc cccc", "a1", ".... .#.. ...."},
	{"a run of three, with no dots placed", ThreeWhites(), "aab ccc", "a0", "... ..."},
	{"a run across two borders", Nikoli(), "abbc dddd", "a0 b0", ".... ...."},
	{"a strip", Nikoli(), "aaab bbbb bbbb", "a2", ".... .... ...."},
	{"a corner", Nikoli(), "aabb aabb bbbb", "a2", ".... .... ...."},
	{"an edge", Nikoli(), "baaab baaab bbbbb bbbbb", "a3", "..... ..... ..... ....."},
	{"a way out, then a count", Nikoli(), "bbb abb abb bbb", "a1", ".#. ... ... ..."},
	{"a cut, then a count", Nikoli(), "bbbb bbbb abbb abbb", "a1", "..#. .#.. .... ...."},
	{"patterns", Nikoli(), "bbbb baab baab bbbb", "a2", ".... .o.. .... ...."},
	{"a black that fails", Nikoli(), "aaaaa aabca aabaa", "b1 c0", "..... ..... ....."},
	{"a black that fails", ThreeWhites(), "aaaa aaaa abbb abbb abbb", "", ".... .... .#.. .... ...."},
	{"a cut that a later step needs", Nikoli(), "abc adc aac aaa", "a2 b0 c1", "o.# .#. ... ..."},
	{"a way out that a later step needs", Nikoli(), "aaabc aaabc aaacc ccccc", "b1 c3", "...#. ..#.. ..... ....."},
	{"a way out that a later step needs", ThreeWhites(), "abbaa aaaaa aaaaa aaaac", "b0", "#..#. ..... ..... ....."},
	{"a white that fails", Nikoli(), "aaa bcc ddc", "a1 b0 c1 d1", "o.. ... #o."},
	{"a white that fails", ThreeWhites(), "aaaa aaaa abbb abbb abbb", "", ".... ...o .#.. .... ...."},
	{"patterns that a run narrows", ThreeWhites(), "aaaa aaaa bbba", "a3 b1", "#o.. oo.o .#o."},
	{"patterns that agree on a white", Nikoli(), "aaa baa bcc", "a2 b1 c0", "... ... ..."},
	{"patterns that agree on a white", ThreeWhites(), "aaaa aabb aabb aabb aaaa", "b1", ".... ...o .o.. .... ...."},
	{"nothing forced", Nikoli(), "aa aa", "a1", ".. .."},
	{"blacks that touch", Nikoli(), "abb bbb bbb", "a1", "##. ... ..."},
	{"a black too many", Nikoli(), "aaa bbb bbb", "a0", "#.. ... ..."},
	{"a black that cuts", Nikoli(), "bab bbb bbb", "a1", ".#. #.. ..."},
	{"a dot that a room cannot spare", Nikoli(), "aaab bbbb bbbb", "a2", "o... ..o. ...."},
	{"a dot in a room's only place", Nikoli(), "aabb cdcc cccc", "a1 d1", "o... .#.. ...."},
	{"a run of dots", Nikoli(), "abbc dddd", "a0 b0", "oooo ...."},
	{"a dot that ends a run of unmarked whites", ThreeWhites(), "aab ccc", "a0", "..o ..."},
	{"a black that leads to a broken rule", Nikoli(), "aaab bbbb bbbb", "a2", ".... #... ...."},
}

func (l lesson) board() *board {
	rows, clues := strings.Fields(l.rooms), map[int]int{}
	var labels []int
	for _, letter := range strings.Join(rows, "") {
		labels = append(labels, int(letter))
	}
	for number := range strings.FieldsSeq(l.numbers) {
		clues[int(number[0])] = int(number[1] - '0')
	}
	return drawn(newPuzzle(l.kind.(kind), len(rows[0]), len(rows), labels, clues), strings.Fields(l.marks)...)
}

// nearestSolution tries every shading of a small board for the first solution that goes against the
// fewest marks, so that a lesson's board may have several.
func nearestSolution(t *testing.T, b *board) solution {
	t.Helper()
	var best []bool
	width, shaded, fewest := b.puzzle.grid.Width, make([]bool, len(b.marks)), len(b.marks)+1
	var try func(cell, against int)
	try = func(cell, against int) {
		if against >= fewest {
			return
		}
		if cell == len(shaded) {
			if full, _ := b.puzzle.Empty().Apply(newMove(b.puzzle, solution{b.puzzle, shaded}.cells(), black)); full.Solved() {
				best, fewest = slices.Clone(shaded), against
			}
			return
		}
		try(cell+1, against+b.count([]int{cell}, black))
		if (cell%width == 0 || !shaded[cell-1]) && (cell < width || !shaded[cell-width]) {
			shaded[cell] = true
			try(cell+1, against+b.count([]int{cell}, dot))
			shaded[cell] = false
		}
	}
	try(0, 0)
	if best == nil {
		t.Fatalf("%s has no solution", marshal(t, b.puzzle))
	}
	return solution{b.puzzle, best}
}

// picture draws the rooms, and beside them the board with a step's [cells] and (evidence).
func picture(b *board, step game.Step) string {
	var out strings.Builder
	g := b.puzzle.grid
	for row := range g.Height {
		var rooms, marks strings.Builder
		for col := range g.Width {
			cell, number, frame := row*g.Width+col, " ", " %c "
			if room := g.Rooms[g.RoomOf[cell]]; room.Cells[0] == cell && room.Count != grid.Any {
				number = fmt.Sprint(room.Count)
			}
			if slices.Contains(step.Cells, game.Cell{row, col}) {
				frame = "[%c]"
			} else if slices.Contains(step.Evidence, game.Cell{row, col}) {
				frame = "(%c)"
			}
			fmt.Fprintf(&rooms, "%c%s", 'a'+g.RoomOf[cell], number)
			fmt.Fprintf(&marks, frame, b.marks[cell])
		}
		fmt.Fprintf(&out, "%s | %s|\n", &rooms, &marks)
	}
	return out.String()
}

func TestHintsSayWhyAndMarkTheirEvidence(t *testing.T) {
	const path = "testdata/hints.txt"
	var got strings.Builder
	for _, l := range lessons {
		b := l.board()
		h, err := b.Hint(t.Context(), nearestSolution(t, b))
		if err != nil {
			t.Fatalf("%s: %v", l.name, err)
		}
		fmt.Fprintf(&got, "== %s (%s): %s [%s] to %s\n", l.name, l.kind.Info().Name, h.Technique, h.Level, markNames[h.Move.(move).to])
		for _, step := range h.Steps {
			fmt.Fprintf(&got, "%s%s %s\n%s\n\n", picture(b, step), step.Technique, marshal(t, step.Args), step.Text)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got.String() {
		t.Errorf("the hints differ from %s (%v); read them, then run with -update:\n%s", path, err, &got)
	}
}
