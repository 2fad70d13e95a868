// Package explain turns a deduction or a mistake into a hint: steps as data, each with its English sentence.
//
// Each hint is about one rectangle. The functions leave the hint's Move, which draws or removes it, to the caller.
// docs/shikaku.md lists the steps, and web/src/kinds/shikaku/hint-sentences.ts words them in the same way.
package explain

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
	"github.com/gridrace/gridrace/game/shikaku/internal/proof"
)

// maxBytes bounds a hint's JSON. It leaves room for the move and a message's own fields within 64 KiB.
const maxBytes = 63 << 10

// Next explains the easiest forced rectangle, given those drawn, which are all in the solution
// but not all of it.
func Next(ctx context.Context, g grid.Grid, drawn, solution []grid.Rect) (game.Hint, grid.Rect) {
	return nextWithin(ctx, g, drawn, solution, maxBytes)
}

// nextWithin reveals a rectangle in place of a proof whose JSON is over the limit.
func nextWithin(ctx context.Context, g grid.Grid, drawn, solution []grid.Rect, limit int) (game.Hint, grid.Rect) {
	state := stateOf(g, drawn)
	if easy, ok := state.Next(deduce.Easy); ok {
		return Placing(g, drawn, easy), easy.Rect
	}
	if found, ok := proof.Find(ctx, state); ok {
		if hint := Proof(g, found); fits(hint, limit) {
			return hint, found.Forced.Rect
		}
	}
	covered := setOf(g, drawn...)
	rect := solution[slices.IndexFunc(solution, func(rect grid.Rect) bool { return !covered.Meets(rect) })]
	return hintOf(game.Reveal, "", nil, game.Step{
		Technique: game.Reveal,
		Cells:     rect.Cells(),
		Args:      args{"rect": rectArg(rect)},
		Text:      fmt.Sprintf("No short reasoning settles a rectangle here. The solution has one at %s.", place(rect)),
	}), rect
}

// Placing explains an Easy step.
func Placing(g grid.Grid, drawn []grid.Rect, easy deduce.Step) game.Hint {
	step := onlyRectangle(g, drawn, g.Clues[easy.Clue], easy.Rect)
	return hintOf(step.Technique, game.Easy, step.Evidence, step)
}

// Proof explains a rectangle that is forced once other options are ruled out.
func Proof(g grid.Grid, found proof.Proof) game.Hint {
	technique, level := hardest(found.Steps)
	steps := append(tell(g, found.Steps), lastOption(g, found.Forced))
	return hintOf(technique, level, keyCells(g, found.Steps), steps...)
}

// hintOf makes a hint about the cells of its last step. Its text is that of all the steps.
func hintOf(technique string, level game.Difficulty, evidence []game.Cell, steps ...game.Step) game.Hint {
	texts := make([]string, len(steps))
	for i, step := range steps {
		texts[i] = step.Text
		if step.Evidence == nil {
			steps[i].Evidence = []game.Cell{} // so that the JSON is a list
		}
	}
	return game.Hint{
		Technique: technique,
		Level:     level,
		Text:      strings.Join(texts, " "),
		Cells:     steps[len(steps)-1].Cells,
		Evidence:  evidence,
		Steps:     steps,
	}
}

// fits reports whether a hint has at most so many bytes of JSON. A hint of one step is always within maxBytes.
func fits(hint game.Hint, limit int) bool {
	data, err := json.Marshal(hint)
	return err == nil && len(data) <= limit
}

func stateOf(g grid.Grid, drawn []grid.Rect) *deduce.State {
	var state deduce.State
	state.Reset(g)
	for _, rect := range drawn {
		state.Place(rect)
	}
	return &state
}

// setOf is the cells under any of the rectangles.
func setOf(g grid.Grid, rects ...grid.Rect) grid.Set {
	set := make(grid.Set, g.Height)
	for _, rect := range rects {
		set.Add(rect)
	}
	return set
}

func cluesIn(g grid.Grid, rect grid.Rect) (clues []grid.Clue) {
	for _, clue := range g.Clues {
		if rect.Has(clue.Row, clue.Col) {
			clues = append(clues, clue)
		}
	}
	return clues
}
