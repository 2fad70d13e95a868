package hint

import (
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// techniques names the deductions that a hint can be.
var techniques = map[deduce.Technique]struct {
	name  string
	level game.Difficulty
}{
	deduce.CountNeeds:        {"count", game.Easy},
	deduce.Run:               {"run", game.Easy},
	deduce.Stock:             {"stock-room", game.Easy},
	deduce.WayOut:            {"way-out", game.Easy},
	deduce.Cut:               {"cut", game.Medium},
	deduce.Patterns:          {"patterns", game.Medium},
	deduce.Contradiction:     {"contradiction", game.Hard},
	deduce.LongContradiction: {"contradiction", game.Expert},
}

var colours = map[deduce.Mark]string{deduce.White: "white", deduce.Black: "black"}

func opposite(mark deduce.Mark) deduce.Mark { return deduce.Black + deduce.White - mark }

// maxLeadIns is how many white cells a hint may settle in passing on its way to a black one.
const maxLeadIns = 2

// hintFor makes a hint of a plan's first deduction. The exception is a count or a run that follows one or two
// cells kept white for connectivity: that plan is short enough for one hint, which saves the player another.
func (p position) hintFor(plan []deduce.Step) Hint {
	leadIns, last := plan[:len(plan)-1], plan[len(plan)-1]
	if len(leadIns) > maxLeadIns || last.Technique > deduce.Run ||
		slices.ContainsFunc(leadIns, func(s deduce.Step) bool { return s.Technique > deduce.Cut }) {
		plan = plan[:1]
	}
	w := p.newProof()
	var hardest deduce.Technique
	for _, d := range plan {
		hardest = max(hardest, d.Technique)
		w.deduction(d)
	}
	_, to := settled(plan[len(plan)-1])
	return w.hint(techniques[hardest].name, techniques[hardest].level, to)
}

// settled is the cells that a hint takes from a deduction: the black ones, if it has any.
func settled(d deduce.Step) ([]int, deduce.Mark) {
	if len(d.Black) > 0 {
		return d.Black, deduce.Black
	}
	return d.White, deduce.White
}

// deduction adds the steps that tell one of the engine's deductions.
func (w *proof) deduction(d deduce.Step) {
	cells, to := settled(d)
	facts := args{"to": colours[to]}
	switch d.Technique {
	case deduce.Neighbours:
		w.addBeside(cells, d.Because)
	case deduce.CountMet:
		w.add("room-full", cells, d.Because, w.withRoom(d.Room, facts))
	case deduce.CountNeeds:
		w.tellImpliedWhites(d.Because)
		w.add("count", cells, d.Because, w.withRoom(d.Room, facts))
	case deduce.Run:
		w.tellImpliedWhites(d.Because)
		w.add("run", cells, d.Because, w.withRun(d.Run, facts))
	case deduce.Stock:
		room := w.grid.Rooms[d.Room]
		facts["shape"] = w.stockShape(room)
		w.add("stock-room", cells, without(room.Cells, cells), w.withRoom(d.Room, facts))
	case deduce.WayOut:
		from := d.Because[slices.IndexFunc(d.Because, func(cell int) bool { return !w.shaded(cell) })]
		facts["from"] = w.at(from)
		w.tellImpliedWhites(d.Because)
		w.add("way-out", cells, d.Because, facts)
	case deduce.Cut:
		facts["edge"] = w.closedByEdge(slices.Concat(d.Because, cells))
		w.add("cut", cells, d.Because, facts)
	case deduce.Patterns:
		w.patterns(d)
	default:
		w.refutation(d.Refutation)
		w.add("contradiction", cells, nil, facts)
	}
}

func (p position) stockShape(room grid.Room) string {
	first, last := p.at(room.Cells[0]), p.at(room.Cells[len(room.Cells)-1])
	switch shortSide := min(last[0]-first[0], last[1]-first[1]) + 1; {
	case shortSide == 1:
		return "strip"
	case shortSide == 3:
		return "square"
	case room.Count == 2:
		return "corner"
	}
	return "edge"
}

// closedByEdge reports whether a wall touches the board's edge twice.
func (p position) closedByEdge(wall []int) bool {
	onEdge := 0
	for _, cell := range wall {
		if len(slices.Collect(p.grid.Beside(cell))) < 4 {
			onEdge++
		}
	}
	return onEdge > 1
}

// maxWaysShown is the most ways to finish a room that get a step each. Only imported puzzles have more.
const maxWaysShown = 4

// patterns shows each way to finish a room, and then the cells on which the ways agree.
func (w *proof) patterns(d deduce.Step) {
	evidence := w.evidence(d)
	w.tellImpliedWhites(evidence)
	rules := []string{"touching"}
	for _, fault := range []deduce.Fault{deduce.WhiteRun, deduce.CutOff} {
		if slices.ContainsFunc(d.Obstacles, func(b deduce.Breach) bool { return b.Fault == fault }) {
			rules = append(rules, faults[fault])
		}
	}
	if w.missing(d.Room) == 1 && len(rules) > 1 {
		rules = rules[1:] // a single black cell has no other to touch
	}
	ways := len(d.Patterns)
	shown := ways > 1 && ways <= maxWaysShown
	if shown {
		for i, cells := range d.Patterns {
			w.add("way", cells, without(evidence, cells), w.withRoom(d.Room, args{"way": i, "ways": ways, "without": rules}))
		}
	}
	cells, to := settled(d)
	facts := args{"to": colours[to], "ways": ways, "without": rules, "shown": shown}
	w.add("patterns", cells, without(evidence, cells), w.withRoom(d.Room, facts))
}

// refutation adds an assumption, what follows from it, and the rule that it breaks.
func (w *proof) refutation(r *deduce.Refutation) {
	w.add("suppose", []int{r.Cell}, nil, args{"to": colours[r.Assumed]})
	for _, d := range r.Chain {
		w.deduction(d)
	}
	w.breach(r.Breach, true)
}

var faults = map[deduce.Fault]string{
	deduce.Touching: "touching",
	deduce.TooMany:  "too-many",
	deduce.TooFew:   "too-few",
	deduce.WhiteRun: "white-run",
	deduce.CutOff:   "cut-off",
}

// breach adds a broken rule, which either follows from an assumption or is on the board as it stands.
func (w *proof) breach(b deduce.Breach, supposed bool) {
	facts := args{"supposed": supposed}
	switch b.Fault {
	case deduce.TooMany:
		facts = w.withRoom(b.Room, facts)
	case deduce.TooFew:
		w.tellImpliedWhites(b.Cells)
		facts = w.withRoom(b.Room, facts)
	case deduce.WhiteRun:
		w.tellImpliedWhites(b.Cells)
		facts = w.withRun(b.Cells, facts)
	}
	w.add(faults[b.Fault], b.Cells, nil, facts)
}
