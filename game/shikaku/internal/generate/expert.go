package generate

import (
	"slices"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
	"github.com/gridrace/gridrace/game/shikaku/internal/proof"
)

const (
	// minForced is the fewest forced rectangles in an expert puzzle's longest trial.
	minForced = 2
	// maxHintSteps bounds each hint on the way from an expert puzzle's empty board to its solution.
	maxHintSteps = 20

	// windowArea is about how many cells are searched for a core. Fewer seldom hold one, and more take longer to solve.
	windowArea = 100
	// corePatience is how many evaluations may fail to raise the score before a window is laid afresh.
	corePatience = 100
	// buildsPerCore is how many times the rest of the board is tried around one core.
	buildsPerCore = 8
)

// attemptExpert finds a core in a small part of the board, and then builds the rest of the puzzle around it.
//
// A core is some tiles that need a long trial even when all the others are given. So they need it in
// the whole puzzle too, whatever the others are. Cores are rare, and a small part is much quicker to search.
func (c *climber) attemptExpert() bool {
	if !c.start(c.pickWindow()) || !c.climb(corePatience, c.evaluateCore) || !c.hasShortHints() {
		return false
	}
	board := c.grid().Bounds()
	if c.area == board {
		return true
	}
	// The window's other tiles go too, or its outline would show in the solution.
	for tile := range slices.Backward(c.tiles) {
		if !slices.Contains(c.targets, tile) {
			c.lift(tile)
		}
	}
	c.frozen = len(c.tiles)
	for range buildsPerCore {
		if c.fillAround(board) && c.climb(c.patience(), c.evaluate) && c.hasShortHints() {
			return true
		}
		for len(c.tiles) > c.frozen {
			c.lift(len(c.tiles) - 1)
		}
	}
	return false
}

// pickWindow draws the part of the board in which to look for a core. It is a rectangle, because a ragged
// border forces so much that a trial is seldom needed.
func (c *climber) pickWindow() grid.Rect {
	const shortestSide = 7
	if c.size <= 11 {
		return c.grid().Bounds()
	}
	// The sides are odd or even as the board's are, so that the window can be centred.
	height := c.size - 2*c.rng.IntN((c.size-shortestSide)/2+1)
	width := min(max(windowArea/height, shortestSide), c.size)
	width += (c.size - width) % 2
	if c.symmetric {
		return grid.At((c.size-height)/2, (c.size-width)/2, height, width)
	}
	return grid.At(c.rng.IntN(c.size-height+1), c.rng.IntN(c.size-width+1), height, width)
}

// evaluateCore scores the window as a puzzle of its own: first by whether trials finish it, then by the clues
// that need one, and then by its other work. The targets are the clues on which the most was tried. When it
// is done, they are the core.
func (c *climber) evaluateCore() (score int, done bool) {
	const (
		needsTrial = 1000
		largeCore  = 20 // clues; beyond this a core only makes longer hints
	)
	c.state.ResetWithin(c.grid(), c.area)
	medium := c.state.Run(deduce.Medium)
	c.targetOpenClues()
	hard := c.state.RunContext(c.ctx, deduce.Hard)
	if c.state.Solved() {
		return min(work(medium)+work(hard), needsTrial), false
	}
	c.targetOpenClues()
	expert := c.state.RunContext(c.ctx, deduce.Expert)
	if !c.state.Solved() {
		c.targetOpenClues()
		return -len(c.targets), false
	}
	return needsTrial + min(len(c.targets), largeCore), expert.LongestTrial >= minForced
}

// hasShortHints follows the hints to the solution, and reports whether a person could follow each.
func (c *climber) hasShortHints() bool {
	c.state.ResetWithin(c.grid(), c.area)
	c.state.Run(deduce.Easy)
	for !c.state.Solved() {
		found, ok := proof.Find(c.ctx, &c.state)
		tooLong := func(step proof.Step) bool { return step.Trial.Forced() > deduce.MaxForced }
		// A hint's last step, which places the rectangle, is not among the proof's.
		if !ok || proof.Length(found.Steps)+1 > maxHintSteps || slices.ContainsFunc(found.Steps, tooLong) {
			return false
		}
		c.state.Place(found.Forced.Rect)
		c.state.Run(deduce.Easy)
	}
	return true
}
