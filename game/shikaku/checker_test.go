package shikaku_test

// This file checks a hint's steps from their JSON and the rules alone. It imports nothing of the engine.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

type (
	spot   [2]int // row, column
	number [3]int // row, column, number
	box    [4]int // row, column, height, width
)

func (n number) spot() spot { return spot{n[0], n[1]} }

func (s spot) box() box { return box{s[0], s[1], 1, 1} }

func (b box) meets(o box) bool {
	return b[0] < o[0]+o[2] && o[0] < b[0]+b[2] && b[1] < o[1]+o[3] && o[1] < b[1]+b[3]
}

func (b box) has(s spot) bool { return b.meets(s.box()) }

func (b box) spots() (spots []spot) {
	for i := range b[2] * b[3] {
		spots = append(spots, spot{b[0] + i/b[3], b[1] + i%b[3]})
	}
	return spots
}

// where is how a sentence must name the cells.
func (b box) where() string {
	var parts []string
	for i, line := range []string{"row", "column"} {
		if b[i+2] == 1 {
			parts = append(parts, fmt.Sprint(line, " ", b[i]+1))
		} else {
			parts = append(parts, fmt.Sprint(line, "s ", b[i]+1, " to ", b[i]+b[i+2]))
		}
	}
	return strings.Join(parts, ", ")
}

// publishedStep is a step as a client gets it.
type publishedStep struct {
	Technique, Text string
	Cells, Evidence []spot
	Args            struct {
		Clue, Stuck  number
		Rect, Shared box
		Cell         *spot
		Count        int
		Edge, Corner string
		Obstacles    []string
	}
}

// way is a rectangle for a number.
type way struct {
	number number
	box    box
}

// position is a puzzle and a player's board. The solution tells the right rectangles from the wrong.
type position struct {
	Width, Height   int
	Clues           []number
	drawn, solution []box
}

// shapes lists every rectangle on the board that holds a number and has its area.
func (p position) shapes(n number) (shapes []box) {
	for height := 1; height <= p.Height; height++ {
		for width := 1; width <= p.Width; width++ {
			if n[2] != -1 && n[2] != height*width {
				continue
			}
			for row := max(0, n[0]-height+1); row <= min(n[0], p.Height-height); row++ {
				for col := max(0, n[1]-width+1); col <= min(n[1], p.Width-width); col++ {
					shapes = append(shapes, box{row, col, height, width})
				}
			}
		}
	}
	return shapes
}

func (p position) numbersIn(b box) (inside []number) {
	for _, n := range p.Clues {
		if b.has(n.spot()) {
			inside = append(inside, n)
		}
	}
	return inside
}

// checker is what is known part way through a proof.
type checker struct {
	position
	right []box // drawn, and in the solution
	open  []way // not ruled out
	trial []way // supposed, then forced
	// What the last step showed: a rectangle that is in the solution, or one that is not.
	forced, refuted box
}

func newChecker(p position) checker {
	c := checker{position: p}
	for _, b := range p.drawn {
		if slices.Contains(p.solution, b) {
			c.right = append(c.right, b)
		}
	}
	for _, n := range p.Clues {
		if c.covered(n.spot()) {
			continue
		}
		for _, b := range p.shapes(n) {
			if !slices.ContainsFunc(c.right, b.meets) && len(p.numbersIn(b)) == 1 {
				c.open = append(c.open, way{n, b})
			}
		}
	}
	return c
}

func (c *checker) covered(s spot) bool { return slices.ContainsFunc(c.right, s.box().meets) }

func (c *checker) tried(b box) bool {
	return slices.ContainsFunc(c.trial, func(w way) bool { return w.box.meets(b) })
}

// needsCover reports whether a cell is on the board and under no rectangle, drawn or tried.
func (c *checker) needsCover(s spot) bool {
	return box{0, 0, c.Height, c.Width}.has(s) && !c.covered(s) && !c.tried(s.box())
}

// waysOver lists the open rectangles over a cell that keep clear of the trial.
func (c *checker) waysOver(s spot) (ways []way) {
	for _, w := range c.open {
		if w.box.has(s) && !c.tried(w.box) {
			ways = append(ways, w)
		}
	}
	return ways
}

func (c *checker) ruleOut(wrong func(way) bool) {
	c.open = slices.DeleteFunc(slices.Clone(c.open), wrong)
}

// proves checks each step, and that the last shows the rectangle to be right or, for a mistake, wrong.
func (c checker) proves(steps []publishedStep, rect box, mistake bool) error {
	for i, step := range steps {
		c.forced, c.refuted = box{}, box{}
		if !c.shows(step) {
			return fmt.Errorf("step %d does not show or name its own cells", i+1)
		}
		if !c.take(step) {
			return fmt.Errorf("step %d does not follow", i+1)
		}
	}
	if len(c.trial) > 0 || mistake && c.refuted != rect || !mistake && c.forced != rect {
		return errors.New("the steps do not reach the conclusion")
	}
	return nil
}

// shows reports whether a step's cells, evidence and text agree with its arguments.
func (c *checker) shows(step publishedStep) bool {
	args := step.Args
	decided := args.Rect
	if step.Technique == "only-reach" {
		decided = args.Cell.box()
	}
	named := []box{decided}
	if args.Clue != (number{}) && step.Technique != "wrong-area" {
		named = append(named, args.Clue.spot().box())
	}
	if args.Cell != nil {
		named = append(named, args.Cell.box())
	}
	var marked []spot
	switch step.Technique {
	case "only-reach", "reserved-cells", "last-option", "suppose", "then-only-rectangle":
		marked = []spot{args.Clue.spot()}
	case "contradiction", "then-only-reach", "dead-end":
		marked = []spot{*args.Cell}
	default:
		marked = step.Evidence // take checks these
	}
	for _, w := range c.trial {
		marked = append(marked, w.box.spots()...)
	}
	slices.SortFunc(marked, func(a, b spot) int { return slices.Compare(a[:], b[:]) })
	return step.Evidence != nil && slices.Equal(step.Evidence, marked) && slices.Equal(step.Cells, decided.spots()) &&
		!slices.ContainsFunc(named, func(b box) bool { return !strings.Contains(step.Text, b.where()) })
}
