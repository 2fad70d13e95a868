package deduce

// Adopt takes a contradiction that another engine found on the same grid, about a cell that is open here.
// It follows the chain again, so the step that it returns leaves out what this engine already knows, and
// stops at the first rule broken here. It reports false if this engine lacks a mark that the chain needs.
func (e *Engine) Adopt(r *Refutation) (Step, bool) {
	before := e.save()
	e.set(r.Cell, r.Assumed)
	for _, step := range r.Chain {
		if e.breach.fault == noFault {
			e.repeat(step)
		}
	}
	if e.breach.fault == noFault {
		e.restore(before)
		return Step{}, false
	}
	own := e.refutation(before)
	e.restore(before)
	e.conclude(r.Cell, r.Assumed, len(own.Chain))
	step := e.describe(e.log[len(e.log)-1], []int{r.Cell})
	step.Refutation = own
	return step, true
}

// repeat takes a step of another engine's chain, if it holds here and settles a cell that is open here.
func (e *Engine) repeat(step Step) {
	switch step.Technique {
	case Neighbours:
		if black := step.Because[0]; e.marks[black] == Black {
			e.fill(Neighbours, black, step.White, White)
		}
	case CountMet, CountNeeds:
		e.count(step.Room)
	case Run:
		e.endRunAt(step.Black[0])
	default:
		if gap := step.White[0]; e.closesWall(gap) {
			e.fill(Cut, gap, step.White, White)
		}
	}
}
