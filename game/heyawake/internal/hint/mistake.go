package hint

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
)

// maxRefuted is how many wrong marks are searched for a chain that leads to a broken rule.
const maxRefuted = 50

// mistake takes back the wrong mark that is easiest to show wrong: one that breaks a rule as the
// board stands, then the one with the shortest chain to a broken rule, then the first.
func (p position) mistake() (Hint, bool) {
	var wrong []int
	e := deduce.New(p.grid)
	for cell, mark := range p.marks {
		if p.correct(cell) {
			e.Give(cell, mark)
		} else if mark != deduce.Open {
			wrong = append(wrong, cell)
		}
	}
	if len(wrong) == 0 {
		return Hint{}, false
	}
	mistakeAt := func(cell int, why string, evidence []int) (Hint, bool) {
		text := "The outlined cell should not be black"
		if p.marks[cell] == deduce.White {
			text = "The outlined cell should not have a dot"
		}
		return Hint{Technique: game.Mistake, Text: text + why, Cells: []int{cell}, Evidence: evidence, To: deduce.Open}, true
	}
	for _, cell := range wrong {
		e.Give(cell, p.marks[cell])
		if breach, broken := e.Breach(); broken {
			return mistakeAt(cell, ": "+p.broken(breach)+".", breach.Cells)
		}
	}
	var best *deduce.Refutation
	e = p.engine()
	for _, cell := range wrong[:min(len(wrong), maxRefuted)] {
		if r := e.Refute(cell, p.marks[cell]); r != nil && (best == nil || len(r.Chain) < len(best.Chain)) {
			best = r
		}
	}
	if best == nil {
		return mistakeAt(wrong[0], ". That breaks no rule yet, but the solution has it "+colours[opposite(p.marks[wrong[0]])]+".", nil)
	}
	why, evidence := ". "+p.describeRefutation("it", best), chainCells(best)
	if len(best.Chain) == 0 {
		why = ": " + p.broken(best.Breach) + "."
	}
	return mistakeAt(best.Cell, why+p.impliedWhiteNote(evidence), evidence)
}

// broken says what a mark has done to break a rule.
func (p position) broken(b deduce.Breach) string {
	switch b.Fault {
	case deduce.Touching:
		return "it shares an edge with the marked black cell"
	case deduce.TooMany:
		if p.grid.Rooms[b.Room].Count == 0 {
			return "its room is numbered 0"
		}
		return "its room is numbered " + p.number(b.Room) + " and has that many black cells without it"
	case deduce.TooFew:
		return "its room needs " + blackCells(p.grid.Rooms[b.Room].Count) + ", and without this cell too few places are left"
	case deduce.WhiteRun:
		return "with the marked white cells it makes " + p.whiteLine()
	default:
		return p.wall(b.Cells) + "it cuts the white cells in two"
	}
}
