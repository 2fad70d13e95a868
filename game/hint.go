package game

// Hint is the next step from a player's own board.
type Hint struct {
	// Technique names the step, such as "only-reach". Two names are common to all kinds: Mistake
	// and Reveal.
	Technique string
	// Level is the level of the hardest technique that the step needs; empty for Mistake and Reveal.
	Level Difficulty
	// Text says why, for a reader who does not walk through Steps.
	Text string
	// Cells are what the step decides, and Evidence the cells that it rests on, which may be among
	// them. Both are in row order.
	Cells, Evidence []Cell
	// Move makes the step, or takes the mistake back.
	Move Move
	// Steps are the whole proof, in order, and there is at least one. Each relies only on the board
	// and on the steps before it.
	Steps []Step
}

// Step is one inference of a hint, as data that a client can word in any language. Each kind's page
// in docs/ lists its techniques and their arguments.
type Step struct {
	// Technique names the inference, and so its sentence.
	Technique string `json:"technique"`
	// Cells are what this step decides, and Evidence the cells that it rests on. Both are in row order.
	Cells    []Cell `json:"cells"`
	Evidence []Cell `json:"evidence"`
	// Args are the other facts that the sentence needs. Rows and columns in them count from 0.
	Args map[string]any `json:"args,omitempty"`
	// Text is the sentence in English. It says where, in rows and columns counted from 1.
	Text string `json:"text"`
}

const (
	// Mistake is the hint for a board with a mark that the solution does not have.
	Mistake = "mistake"
	// Reveal gives away a piece of the solution where no technique applies, which happens only in
	// imported puzzles.
	Reveal = "reveal"
)
