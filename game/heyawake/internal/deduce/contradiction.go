package deduce

import (
	"slices"

	"github.com/gridrace/gridrace/game/internal/reuse"
)

// MaxChain is the most steps between the assumption and the broken rule in a Hard contradiction.
const MaxChain = 4

// MaxExpertChain is the same limit at the Expert level.
const MaxExpertChain = 10

// longChain is the same limit at the Unbounded level. A longer chain is too much to walk through in a hint.
const longChain = 20

// chainLimits bounds a contradiction.
type chainLimits struct {
	enough   int // a chain this short ends the search for a shorter one
	needed   int // steps that the breach rests on
	explored int // steps followed, needed or not, before a trial is given up
}

var (
	// An easier technique would have found a mark that breaks a rule at once, so no chain is shorter than 1.
	hardChains      = chainLimits{enough: 1, needed: MaxChain, explored: 3 * MaxChain}
	expertChains    = chainLimits{enough: MaxChain + 1, needed: MaxExpertChain, explored: 3 * MaxExpertChain}
	unboundedChains = chainLimits{enough: MaxExpertChain + 1, needed: longChain, explored: 3 * longChain}
)

// trial is the working memory of contradiction.
type trial struct {
	harmless   [][Black + 1]bool // by cell and mark: trying it is known to break nothing
	needed     []bool            // by index in the trail
	cells      []int
	refutation *Refutation
}

// contradiction tries each mark in each open cell, follows it with neighbours, counts, runs and
// cuts, and settles the cell whose trial breaks a rule by the shortest chain.
func (e *Engine) contradiction(limits chainLimits, explain bool) bool {
	shortest, harmless := limits.needed+1, e.trial.harmless
	before, best, assumed := e.save(), -1, Open
	for cell := 0; cell < len(e.marks) && shortest > limits.enough; cell++ {
		if e.marks[cell] != Open {
			continue
		}
		if e.halted() {
			break
		}
		for _, mark := range [...]Mark{Black, White} {
			if harmless[cell][mark] {
				continue
			}
			settled := e.suppose(cell, mark, limits.explored)
			switch {
			case e.breach.fault != noFault:
				if length := e.trace(before, nil); length < shortest {
					shortest = length
					best = cell
					assumed = mark
				}
			case settled: // what follows from an implied mark follows from this one, and broke no rule
				for _, implied := range e.trail[before.trail:] {
					harmless[implied][e.marks[implied]] = true
				}
			}
			e.restore(before)
		}
	}
	if best < 0 {
		return false
	}
	if explain {
		e.suppose(best, assumed, limits.explored)
		e.trial.refutation = e.refutation(before)
		e.restore(before)
	}
	e.conclude(best, assumed, shortest)
	return true
}

// conclude gives a cell the other mark than the one that a chain of this length has refuted.
func (e *Engine) conclude(cell int, refuted Mark, length int) {
	technique := Contradiction
	if length > MaxChain {
		technique = LongContradiction
	}
	e.begin(technique, cell, 0)
	e.set(cell, Black+White-refuted)
}

// Refute shows that an open cell cannot have a mark, by a chain of at most MaxChain steps. It is nil
// if it finds none. The marks so far must break no rule, and are left as they are.
func (e *Engine) Refute(cell int, mark Mark) *Refutation {
	before := e.save()
	defer e.restore(before)
	e.suppose(cell, mark, unboundedChains.explored)
	if e.breach.fault == noFault || e.trace(before, nil) > MaxChain {
		return nil
	}
	return e.refutation(before)
}

// suppose sets a mark and follows it until a rule breaks or the steps are used up. It reports
// whether it stopped sooner because nothing more follows.
func (e *Engine) suppose(cell int, mark Mark, steps int) (settled bool) {
	e.set(cell, mark)
	for ; steps > 0 && e.breach.fault == noFault; steps-- {
		if !e.neighbours() && !e.counts() && !e.runs() && !e.cut() {
			return true
		}
	}
	return false
}

// trace walks back from the breach and counts the steps of the trial that it rests on. It passes
// each to visit, if not nil, last step first, with those of its cells that are needed.
func (e *Engine) trace(start checkpoint, visit func(deduction, []int)) int {
	t := &e.trial
	t.needed = reuse.Zeroed(t.needed, len(e.trail))
	need := func(cells []int) {
		t.cells = cells
		for _, cell := range cells {
			t.needed[e.trailIndex[cell]] = true
		}
	}
	need(e.breachCells(t.cells[:0]))
	length, end := 0, len(e.trail)
	for _, d := range slices.Backward(e.log[start.log:]) {
		t.cells = t.cells[:0]
		for i := d.from; i < end; i++ {
			if t.needed[i] {
				t.cells = append(t.cells, e.trail[i])
			}
		}
		end = d.from
		if len(t.cells) == 0 {
			continue
		}
		length++
		if visit != nil {
			visit(d, t.cells)
		}
		need(e.premises(t.cells[:0], d))
	}
	return length
}

// refutation describes the trial that began at start and has just broken a rule.
func (e *Engine) refutation(start checkpoint) *Refutation {
	cell := e.trail[start.trail]
	r := &Refutation{Cell: cell, Assumed: e.marks[cell]}
	r.Breach, _ = e.Breach()
	e.trace(start, func(d deduction, cells []int) { r.Chain = append(r.Chain, e.describe(d, cells)) })
	slices.Reverse(r.Chain)
	return r
}
