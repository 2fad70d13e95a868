package hint

import (
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// args are a step's game.Step.Args.
type args = map[string]any

// step is a game.Step with cells as numbers, not yet worded.
type step struct {
	technique       string
	cells, evidence []int
	args            args
}

// proof is the steps of a hint, as they are written.
type proof struct {
	position
	steps []step
	told  map[int]bool // the cells that count as white without a dot, and now have a step that says why
}

func (p position) newProof() *proof { return &proof{position: p, told: map[int]bool{}} }

func (w *proof) add(technique string, cells, evidence []int, facts args) {
	w.steps = append(w.steps, step{technique, cells, evidence, facts})
}

// tellImpliedWhites adds steps for those of the cells that count as white without a dot. It is called just
// before the step that rests on them.
func (w *proof) tellImpliedWhites(cells []int) {
	var beside, blacks, fullRooms []int
	inRoom := map[int][]int{}
	for _, cell := range cells {
		if w.told[cell] || w.correct(cell) || w.known(cell) != deduce.White {
			continue
		}
		w.told[cell] = true
		room := w.grid.RoomOf[cell]
		if w.missing(room) != 0 {
			beside = append(beside, cell)
			blacks = append(blacks, w.blackBeside(cell))
			continue
		}
		if inRoom[room] == nil {
			fullRooms = append(fullRooms, room)
		}
		inRoom[room] = append(inRoom[room], cell)
	}
	if len(beside) > 0 {
		w.addBeside(beside, blacks)
	}
	for _, room := range fullRooms {
		shaded := slices.DeleteFunc(slices.Clone(w.grid.Rooms[room].Cells), func(cell int) bool { return !w.shaded(cell) })
		w.add("room-full", inRoom[room], shaded, w.withRoom(room, args{"to": "white"}))
	}
}

// addBeside joins its step to one of the same kind just before it, while one sentence can name all the cells.
func (w *proof) addBeside(cells, blacks []int) {
	if len(w.steps) > 0 {
		last := &w.steps[len(w.steps)-1]
		if last.technique == "beside" && len(last.cells)+len(cells) <= maxNamed {
			last.cells = slices.Concat(last.cells, cells)
			last.evidence = slices.Concat(last.evidence, blacks)
			return
		}
	}
	w.add("beside", cells, blacks, args{"to": "white"})
}

// withRoom adds the facts that name a room.
func (p position) withRoom(room int, facts args) args {
	facts["room"] = p.at(p.grid.Rooms[room].Cells[0])
	facts["number"] = p.grid.Rooms[room].Count
	return facts
}

// withRun adds the facts that name a run, whose cells are in row order.
func (p position) withRun(run []int, facts args) args {
	facts["first"] = p.at(run[0])
	facts["last"] = p.at(run[len(run)-1])
	facts["rule"] = "three-whites"
	if p.grid.Rule == grid.Nikoli {
		facts["rule"] = "nikoli"
	}
	return facts
}

// hint words the proof. The hint sets the cells of the last step to a mark.
func (w *proof) hint(technique string, level game.Difficulty, to deduce.Mark) Hint {
	h := Hint{Technique: technique, Level: level, Cells: w.steps[len(w.steps)-1].cells, To: to}
	var sentences []string
	for _, s := range w.steps {
		worded := game.Step{Technique: s.technique, Cells: w.locate(s.cells), Evidence: w.locate(s.evidence), Args: s.args}
		worded.Text = sentence(worded)
		h.Steps = append(h.Steps, worded)
		sentences = append(sentences, worded.Text)
		h.Evidence = append(h.Evidence, s.cells...)
		h.Evidence = append(h.Evidence, s.evidence...)
	}
	h.Text = strings.Join(sentences, " ")
	h.Evidence = without(inRowOrder(h.Evidence), h.Cells)
	return h
}

func (p position) at(cell int) game.Cell { return game.Cell{cell / p.grid.Width, cell % p.grid.Width} }

// locate gives the rows and columns of cells, in row order and without repeats.
func (p position) locate(cells []int) []game.Cell {
	located := make([]game.Cell, 0, len(cells))
	for _, cell := range inRowOrder(cells) {
		located = append(located, p.at(cell))
	}
	return located
}

func inRowOrder(cells []int) []int { return slices.Compact(slices.Sorted(slices.Values(cells))) }

func without(cells, others []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return slices.Contains(others, cell) })
}
