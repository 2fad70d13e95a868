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
	for cell, mark := range p.marks {
		if mark != deduce.Open && !p.correct(cell) {
			wrong = append(wrong, cell)
		}
	}
	if len(wrong) == 0 {
		return Hint{}, false
	}
	e := deduce.New(p.grid)
	for cell, mark := range p.marks {
		if p.correct(cell) {
			e.Give(cell, mark)
		}
	}
	w := p.newProof()
	for _, cell := range wrong {
		e.Give(cell, p.marks[cell])
		breach, broken := e.Breach()
		if broken {
			w.breach(breach, false)
			return w.takeBack(cell), true
		}
	}
	best := p.shortestRefutation(wrong[:min(len(wrong), maxRefuted)])
	switch {
	case best == nil:
		return p.revealMistake(wrong[0]), true
	case len(best.Chain) == 0:
		w.breach(best.Breach, false)
	default:
		w.refutation(best)
	}
	h := w.takeBack(best.Cell)
	if h.tooLarge() {
		return p.revealMistake(best.Cell), true
	}
	return h, true
}

// shortestRefutation is nil if no short chain leads from any of the wrong marks to a broken rule.
func (p position) shortestRefutation(wrong []int) *deduce.Refutation {
	var best *deduce.Refutation
	e := p.engine()
	for _, cell := range wrong {
		r := e.Refute(cell, p.marks[cell])
		if r != nil && (best == nil || len(r.Chain) < len(best.Chain)) {
			best = r
		}
	}
	return best
}

// revealMistake takes back a mark on the solution's word.
func (p position) revealMistake(cell int) Hint {
	w := p.newProof()
	w.add(game.Reveal, []int{cell}, nil, args{"to": colours[opposite(p.marks[cell])]})
	return w.takeBack(cell)
}

// takeBack ends a proof that a mark is wrong.
func (w *proof) takeBack(cell int) Hint {
	mark := "black"
	if w.marks[cell] == deduce.White {
		mark = "dot"
	}
	w.add(game.Mistake, []int{cell}, nil, args{"mark": mark})
	return w.hint(game.Mistake, "", deduce.Open)
}
