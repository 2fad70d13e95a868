package shikaku

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/explain"
	"github.com/gridrace/gridrace/game/shikaku/internal/generate"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
	"github.com/gridrace/gridrace/game/shikaku/internal/proof"
)

const (
	drillSize = 6
	// minOpenClues keeps a drill from being a last gap, which needs no technique.
	minOpenClues = 4
)

// drillSpec says how to find a technique's drills.
type drillSpec struct {
	name   string
	level  game.Difficulty
	engine deduce.Technique
	// maxSteps bounds the shortest proof, with the step that draws the rectangle.
	maxSteps int
}

var drillSpecs = []drillSpec{
	{"forced-one", game.Easy, deduce.ForcedOne, 1},
	{"corner-squeeze", game.Easy, deduce.Squeeze, 1},
	{"edge-squeeze", game.Easy, deduce.Squeeze, 1},
	{"only-rectangle", game.Easy, deduce.OnlyRectangle, 1},
	{"only-reach", game.Medium, deduce.OnlyReach, 2},
	{"reserved-cells", game.Hard, deduce.Reserved, 3},
	{"contradiction", game.Hard, deduce.StrandedCell, 3},
	{"trial", game.Expert, deduce.Trial, 7},
}

// Techniques is for game.Techniques.
func (kind) Techniques() (techniques []game.Technique) {
	for _, spec := range drillSpecs {
		techniques = append(techniques, game.Technique{Name: spec.name, Level: spec.level})
	}
	return techniques
}

// TechniqueOf is for game.TechniqueOf.
func (kind) TechniqueOf(hint game.Hint) string { return hint.Technique }

// FindDrill is for game.MakeDrill. It draws what other techniques force, until only the drill's own helps.
func (kind) FindDrill(ctx context.Context, technique string, rng *rand.Rand) (game.Drill, bool, error) {
	spec := drillSpecs[slices.IndexFunc(drillSpecs, func(s drillSpec) bool { return s.name == technique })]
	g, rects, err := generate.Puzzle(ctx, drillSize, levels[spec.level], rng)
	if err != nil {
		return game.Drill{}, false, err
	}
	at := drillPosition{grid: g}
	at.state.Reset(g)
	for len(at.state.Open()) >= minOpenClues {
		proved, others := at.forced(ctx, spec)
		if len(others) > 0 {
			at.draw(others[0])
			continue
		}
		if len(proved) == 0 {
			break
		}
		slices.SortStableFunc(proved, func(a, b game.Mark) int { return len(a.Steps) - len(b.Steps) })
		if len(proved[0].Steps) <= spec.maxSteps {
			return at.drill(ctx, proved, newSolution(rects)), true, nil
		}
		at.draw(grid.Rect(proved[0].Move.(draw)))
	}
	return game.Drill{}, false, nil
}

// drillPosition is a board with some of its solution drawn.
type drillPosition struct {
	grid  grid.Grid
	state deduce.State
	drawn []grid.Rect
}

func (at *drillPosition) draw(rect grid.Rect) {
	at.state.Place(rect)
	at.drawn = append(at.drawn, rect)
}

// forced finds the rectangles that the drill's technique proves, and those that one no harder does. Where
// there are some of the latter, the former may be left out.
func (at *drillPosition) forced(ctx context.Context, spec drillSpec) (proved []game.Mark, others []grid.Rect) {
	for _, step := range at.state.Placings() {
		hint := explain.Placing(at.grid, at.drawn, step)
		switch {
		case hint.Technique == spec.name:
			proved = append(proved, game.Mark{Move: draw(step.Rect), Grade: game.Proved, Steps: hint.Steps})
		case spec.engine != deduce.ForcedOne: // every other technique is harder than that one
			others = append(others, step.Rect)
		}
	}
	if len(others) > 0 || spec.level == game.Easy {
		return proved, others
	}
	if spec.engine > deduce.OnlyReach {
		if easier := proof.Every(ctx, &at.state, spec.engine-1); len(easier) > 0 {
			return nil, []grid.Rect{easier[0].Forced.Rect}
		}
	}
	for _, found := range proof.Every(ctx, &at.state, spec.engine) {
		steps := explain.Proof(at.grid, found).Steps
		proved = append(proved, game.Mark{Move: draw(found.Forced.Rect), Grade: game.Proved, Steps: steps})
	}
	return proved, nil
}

// drill adds to the proved marks every other rectangle that breaks no rule.
func (at *drillPosition) drill(ctx context.Context, proved []game.Mark, solved *solution) game.Drill {
	drill := game.Drill{Puzzle: newPuzzle(at.grid), Marks: proved}
	for _, rect := range at.drawn {
		drill.Position = append(drill.Position, draw(rect))
	}
	for _, option := range at.state.AppendOpenOptions(nil) {
		mark := game.Mark{Move: draw(option.Rect), Grade: game.Unproved}
		if slices.ContainsFunc(proved, func(m game.Mark) bool { return m.Move == mark.Move }) {
			continue
		}
		if !solved.has[option.Rect] {
			mark.Grade = game.Wrong
			mark.Steps = explain.Misplaced(ctx, at.grid, at.drawn, option.Rect).Steps
		}
		drill.Marks = append(drill.Marks, mark)
	}
	return drill
}
