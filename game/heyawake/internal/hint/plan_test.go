package hint

import (
	"testing"

	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

func TestTheGradedSolveFinishesAHardPuzzleWhereAPlayersMarksHideAStep(t *testing.T) {
	const (
		rooms = "aaaabccc" + "aaaabccc" + "aaaabccc" + "ddeefggg" + "ddeefggg" + "ddhhiiij" + "kkhhiiij" + "kkhhlmmj"
		marks = "o....#.#" + "o..#o..." + ".....#.#" + ".o......" + "....o..." + ".......o"
	)
	var roomOf []int
	for _, letter := range rooms {
		roomOf = append(roomOf, int(letter-'a'))
	}
	g := grid.New(grid.Nikoli, 8, 8, roomOf)
	for letter, count := range map[rune]int{'a': 1, 'c': 4, 'd': 2, 'e': 2, 'h': 0, 'i': 3, 'j': 1, 'k': 1} {
		g.Rooms[letter-'a'].Count = count
	}
	answer := deduce.New(g)
	answer.Finish(deduce.Hard)
	given, solution := make([]deduce.Mark, len(rooms)), make([]bool, len(rooms))
	for cell := range rooms {
		solution[cell] = answer.Mark(cell) == deduce.Black
	}
	for cell, mark := range marks {
		given[cell] = map[rune]deduce.Mark{'o': deduce.White, '#': deduce.Black}[mark]
	}
	p := newPosition(g, given, solution)
	own, graded := p.engine(), deduce.New(g)
	own.Finish(deduce.Hard)
	if own.Solved() {
		t.Fatal("these marks hide no step")
	}
	for ; !own.Solved(); own.Finish(deduce.Hard) {
		if _, ok := stepFromGrading(graded, own, deduce.Hard); !ok {
			t.Fatalf("stuck with %d cells open", own.Remaining())
		}
	}
}
