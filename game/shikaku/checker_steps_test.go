package shikaku_test

// The checker's definition of each technique. Like checker_test.go, it imports nothing of the engine.

import (
	"slices"
	"strings"
)

// take reports whether a step follows from what is known, and adds what it shows.
func (c *checker) take(step publishedStep) bool {
	args := step.Args
	own, subject := args.Clue.spot(), way{args.Clue, args.Rect}
	inTrial := strings.HasPrefix(step.Technique, "then-") || step.Technique == "dead-end"
	if inTrial != (len(c.trial) > 0) {
		return false
	}
	switch step.Technique {
	case "forced-one", "only-rectangle", "edge-squeeze", "corner-squeeze":
		c.forced = args.Rect
		return slices.Contains(c.open, subject) && c.blockedOtherwise(step)
	case "last-option":
		c.forced = args.Rect
		return slices.Equal(c.waysOver(own), []way{subject})
	case "only-reach":
		ways := c.waysOver(*args.Cell)
		c.ruleOut(func(w way) bool { return w.number == args.Clue && !w.box.has(*args.Cell) })
		return len(ways) > 0 && !slices.ContainsFunc(ways, func(w way) bool { return w.number != args.Clue })
	case "reserved-cells":
		ways := c.waysOver(own)
		c.ruleOut(func(w way) bool { return w.number != args.Clue && w.box.meets(args.Rect) })
		return len(ways) > 0 && !slices.ContainsFunc(ways, func(w way) bool {
			return w.number != args.Clue || slices.ContainsFunc(step.Cells, func(s spot) bool { return !w.box.has(s) })
		})
	case "suppose":
		c.trial = []way{subject}
		return slices.Contains(c.open, subject)
	case "then-only-rectangle":
		return c.extendTrial(own, subject)
	case "then-only-reach":
		return c.extendTrial(*args.Cell, subject)
	case "contradiction":
		c.trial = []way{subject}
		return slices.Contains(c.open, subject) && c.endTrial(step)
	case "dead-end":
		return c.trial[0] == subject && c.endTrial(step)
	case "reveal":
		c.forced = args.Rect
		return slices.Contains(c.solution, args.Rect) && !slices.Contains(c.drawn, args.Rect)
	}
	c.refuted = args.Rect
	return slices.Contains(c.drawn, args.Rect) && !slices.Contains(c.solution, args.Rect) && c.isFault(step)
}

func (c *checker) extendTrial(cell spot, forced way) bool {
	follows := slices.Equal(c.waysOver(cell), []way{forced})
	c.trial = append(c.trial, forced)
	return follows
}

func (c *checker) endTrial(step publishedStep) bool {
	cell, supposed := *step.Args.Cell, c.trial[0]
	stuck := append(c.numbersIn(cell.box()), number{})[0]
	follows := c.needsCover(cell) && len(c.waysOver(cell)) == 0 && step.Args.Stuck == stuck
	c.trial, c.refuted = nil, supposed.box
	c.ruleOut(func(w way) bool { return w == supposed })
	return follows
}

// blockedOtherwise reports whether the step's evidence alone leaves its number one rectangle on the board,
// and its arguments say truly what is in the way.
func (c *checker) blockedOtherwise(step publishedStep) bool {
	args := step.Args
	clue, inTheWay := args.Clue, map[string]bool{}
	for _, cell := range step.Evidence {
		switch {
		case c.covered(cell):
			inTheWay["rectangle"] = true
		case cell != clue.spot() && len(c.numbersIn(cell.box())) == 1:
			inTheWay["number"] = true
		default:
			return false
		}
	}
	left := slices.DeleteFunc(c.shapes(clue), func(b box) bool { return slices.ContainsFunc(step.Evidence, b.has) })
	if !slices.Equal(left, []box{args.Rect}) || (step.Technique == "forced-one") != (clue[2] == 1) {
		return false
	}
	if clue[2] == 1 || clue[2] == -1 {
		return args.Rect == clue.spot().box()
	}
	if min(clue[0], clue[1]) < clue[2]-1 || clue[0]+clue[2] > c.Height || clue[1]+clue[2] > c.Width {
		inTheWay["edge"] = true
	}
	on := map[string]bool{"top": clue[0] == 0, "bottom": clue[0] == c.Height-1, "left": clue[1] == 0, "right": clue[1] == c.Width-1}
	upright, across, _ := strings.Cut(args.Corner, "-")
	return len(args.Obstacles) == len(inTheWay) &&
		!slices.ContainsFunc(args.Obstacles, func(kind string) bool { return !inTheWay[kind] }) &&
		(step.Technique == "edge-squeeze") == on[args.Edge] &&
		(step.Technique == "corner-squeeze") == (on[upright] && on[across])
}

// isFault reports whether a wrong rectangle has the fault that the step names.
func (c *checker) isFault(step publishedStep) bool {
	args := step.Args
	inside := c.numbersIn(args.Rect)
	var spots []spot
	for _, n := range inside {
		spots = append(spots, n.spot())
	}
	switch step.Technique {
	case "no-number":
		return len(inside) == 0 && len(step.Evidence) == 0
	case "many-numbers":
		return len(inside) > 1 && len(inside) == args.Count && slices.Equal(step.Evidence, spots)
	case "wrong-area":
		return slices.Equal(inside, []number{args.Clue}) && slices.Equal(step.Evidence, spots) &&
			args.Clue[2] != -1 && args.Clue[2] != len(step.Cells)
	case "overlap":
		return len(step.Evidence) > 0 && slices.Equal(step.Evidence, args.Shared.spots()) &&
			slices.ContainsFunc(c.drawn, func(other box) bool {
				outside := func(s spot) bool { return !other.has(s) || !args.Rect.has(s) }
				return other != args.Rect && !slices.ContainsFunc(step.Evidence, outside)
			})
	}
	return step.Technique == "not-in-solution" && len(step.Evidence) == 0
}
