package deduce

// Every lists each step of one technique that applies to the marks, and takes none of them.
//
// It is for judging a person's step, so it has the limits of the Unbounded level. For the same reason the two
// contradictions give the same list, in which each step has the technique that its chain's length gives it.
func (e *Engine) Every(technique Technique) (steps []Step) {
	places := len(e.marks)
	if technique == CountMet || technique == CountNeeds || technique == Stock || technique == Patterns {
		places = len(e.rooms)
	}
	before := e.save()
	for at := range places {
		if e.applyAt(technique, at) {
			steps = append(steps, e.lastStep())
		}
		e.restore(before)
	}
	return steps
}

// applyAt takes a technique's step at a cell or in a room, whichever the technique is about, if it applies there.
func (e *Engine) applyAt(technique Technique, at int) bool {
	switch technique {
	case Neighbours:
		return e.marks[at] == Black && e.fill(Neighbours, at, e.places[at].beside, White)
	case CountMet, CountNeeds:
		return e.count(at) && e.log[len(e.log)-1].technique == technique
	case Run:
		return e.endRunAt(at)
	case Stock:
		return e.stockRoom(at)
	case WayOut:
		return e.marks[at] == White && e.wayOutOf(at)
	case Cut:
		return e.marks[at] == Open && e.closesWall(at) && e.fill(Cut, at, []int{at}, White)
	case Patterns:
		open := e.rooms[at][Open]
		searchable := e.grid.Rooms[at].Count > 0 && open > 0 && open <= unboundedPatterns.open
		return searchable && e.patternsOf(at, unboundedPatterns, true)
	}
	return e.marks[at] == Open && (e.contradictionAt(at, Black) || e.contradictionAt(at, White))
}

// contradictionAt gives a cell the other mark, if supposing this one breaks a rule.
func (e *Engine) contradictionAt(cell int, mark Mark) bool {
	before := e.save()
	e.suppose(cell, mark, unboundedChains.explored)
	if e.breach.fault == noFault {
		e.restore(before)
		return false
	}
	e.trial.refutation = e.refutation(before)
	e.restore(before)
	e.conclude(cell, mark, len(e.trial.refutation.Chain))
	return true
}
