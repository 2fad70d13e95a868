// Package proofcheck checks that a Heyawake hint proves its move. It is for tests. It shares no code with
// the engine and never sees the solution: it reads the JSON that a client gets, and knows only the rules.
package proofcheck

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Hint is a hint as it is published.
type Hint struct {
	Technique, Text string
	Cells, Evidence []cell
	Move            struct {
		Cells []cell
		To    string
	}
	Steps []Step
}

// Step is one step of a Hint.
type Step struct {
	Technique, Text string
	Cells, Evidence []cell
	Args            struct {
		To, Mark, Rule, Shape   string
		Room, From, First, Last *cell
		Number, Way, Ways       int
		Without                 []string
		Edge, Shown, Supposed   bool
	}
}

// checker is how far a proof has got.
type checker struct {
	puzzle
	board    colours  // the player's marks
	known    colours  // those, and what the steps have shown or supposed
	supposed *Step    // the assumption in force
	before   colours  // known, before that assumption
	previous Step     // the step before this one
	shown    [][]cell // the ways to finish a room that have had a step
}

// Steps checks each step of a hint for a puzzle's record and a board, and that the last one makes the move.
func Steps(record, board []byte, h Hint) error {
	c := checker{board: colours{}}
	var rows []string
	if err := errors.Join(json.Unmarshal(record, &c.puzzle), json.Unmarshal(board, &rows)); err != nil {
		return err
	}
	for _, at := range c.cells() {
		if mark := rows[at[0]][at[1]]; mark != '.' {
			c.board[at] = map[byte]string{'#': black, 'o': white}[mark]
		}
	}
	c.known = maps.Clone(c.board)
	for i, step := range h.Steps {
		if len(step.Cells) == 0 || !slices.Equal(step.Cells, union(step.Cells)) || !slices.Equal(step.Evidence, union(step.Evidence)) {
			return fmt.Errorf("step %d has no cells, or some out of order", i+1)
		}
		if step.Technique == "reveal" && h.Technique != "reveal" && h.Technique != "mistake" {
			return fmt.Errorf("step %d is taken from the solution, and the hint does not say so", i+1)
		}
		if !c.follows(step) {
			return fmt.Errorf("step %d does not follow: %s", i+1, step.Text)
		}
		if err := checkText(step); err != nil {
			return fmt.Errorf("step %d %w: %s", i+1, err, step.Text)
		}
		c.take(step)
	}
	if !c.proves(h) {
		return errors.New("the steps do not prove the move")
	}
	return nil
}

// take notes what a step has shown.
func (c *checker) take(step Step) {
	switch step.Technique {
	case "suppose":
		c.supposed = &step
		c.before = maps.Clone(c.known)
	case "contradiction", "mistake":
		if c.supposed != nil {
			c.known = c.before
			c.supposed = nil
		}
	case "way":
		c.shown = append(c.shown, step.Cells)
	}
	if step.Args.To != "" {
		for _, at := range step.Cells {
			c.known[at] = step.Args.To
		}
	}
	c.previous = step
}

func (c *checker) proves(h Hint) bool {
	last := c.previous
	if c.supposed != nil || !slices.Equal(last.Cells, h.Move.Cells) || (h.Technique == "mistake") != (last.Technique == "mistake") {
		return false
	}
	if last.Technique == "mistake" {
		return h.Move.To == "white"
	}
	return c.board.all(last.Cells, "") && last.Args.To != "" && last.Args.To == map[string]string{"black": black, "dot": white}[h.Move.To]
}

// Summary checks that a hint's own text, cells and evidence are those of its steps.
func Summary(h Hint) error {
	var sentences []string
	var cells []cell
	for _, step := range h.Steps {
		sentences = append(sentences, step.Text)
		cells = union(cells, step.Cells, step.Evidence)
	}
	switch {
	case h.Text != strings.Join(sentences, " "):
		return errors.New("the text is not that of the steps")
	case !slices.Equal(h.Cells, h.Move.Cells):
		return errors.New("the cells are not those of the move")
	case !slices.Equal(cells, union(h.Cells, h.Evidence)):
		return errors.New("the evidence is not that of the steps")
	}
	return nil
}
