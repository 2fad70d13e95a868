package game

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/gridrace/gridrace/game/reason"
)

// Technique is a way of reasoning that has a drill. It has the name that hints give it, where they have one.
type Technique struct {
	Name  string
	Level Difficulty
}

// Drill is a position in which one technique gives the next mark, and no easier technique gives any.
type Drill struct {
	Puzzle Puzzle
	// Position takes the empty board to the drill's.
	Position []Move
	// Marks are the single marks that a player could add, each with its grade. A mark is left out only if
	// Board.Violations explains it. The first is Proved, and has the shortest proof.
	Marks []Mark
}

// Mark is one answer to a drill.
type Mark struct {
	Move  Move
	Grade Grade
	// Steps prove a Proved mark or refute a Wrong one. An Unproved mark has none.
	Steps []Step
}

// Grade is how good an answer to a drill is.
type Grade string

// The grades.
const (
	Proved   Grade = "proved"   // the drill's technique gives the mark
	Unproved Grade = "unproved" // the solution has the mark, but the technique does not give it yet
	Wrong    Grade = "wrong"    // the solution does not have the mark
)

// driller is a Kind that has drills.
type driller interface {
	Techniques() []Technique
	TechniqueOf(hint Hint) string
	// FindDrill generates one puzzle and searches its solve. It reports false if no position there suits.
	FindDrill(ctx context.Context, technique string, rng *rand.Rand) (drill Drill, found bool, err error)
}

// Techniques lists the techniques that a kind has drills for, easiest first.
func Techniques(kind Kind) []Technique {
	if d, ok := kind.(driller); ok {
		return d.Techniques()
	}
	return nil
}

// TechniqueOf names the technique whose drill teaches a hint's step. It is "" if there is none, as for a Mistake.
func TechniqueOf(kind Kind, hint Hint) string {
	d, ok := kind.(driller)
	if !ok {
		return ""
	}
	if name := d.TechniqueOf(hint); hasDrill(kind, name) {
		return name
	}
	return ""
}

func hasDrill(kind Kind, technique string) bool {
	return slices.ContainsFunc(Techniques(kind), func(t Technique) bool { return t.Name == technique })
}

// ErrNoDrill means that a kind has no technique of the name asked for.
var ErrNoDrill = reason.New("no_drill", "there is no drill for that kind and technique")

// MakeDrill generates puzzles until one has a position for the technique, or ctx ends. The result depends on
// the arguments and the state of rng alone.
func MakeDrill(ctx context.Context, kind Kind, technique string, rng *rand.Rand) (Drill, error) {
	if !hasDrill(kind, technique) {
		return Drill{}, ErrNoDrill
	}
	for {
		drill, found, err := kind.(driller).FindDrill(ctx, technique, rng)
		if err != nil {
			return Drill{}, err
		}
		if err := ctx.Err(); err != nil { // the search may have been cut short, and have missed some proofs
			return Drill{}, err
		}
		if found {
			return drill, nil
		}
	}
}
