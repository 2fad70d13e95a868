package heyawake

import (
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/proofcheck"
)

// concludingSteps names the last step of a proof, where that is not the technique's own name.
var concludingSteps = map[string]string{"neighbours": "beside", longContradiction: "contradiction"}

func TestADrillNeedsItsTechniqueAndGradesEveryMark(t *testing.T) {
	for _, k := range kinds {
		for i, technique := range game.Techniques(k) {
			t.Run(k.Info().Name+"/"+technique.Name, func(t *testing.T) {
				t.Parallel()
				rng := seeded(1)
				for range 2 {
					drill, err := game.MakeDrill(t.Context(), k, technique.Name, rng)
					if err != nil {
						t.Fatal(err)
					}
					checkDrill(t, deduce.Technique(i), drill)
				}
			})
		}
	}
}

func checkDrill(t *testing.T, technique deduce.Technique, drill game.Drill) {
	verdict, answer := drill.Puzzle.Solve(t.Context())
	start := drill.Puzzle.Empty()
	for _, m := range drill.Position {
		start, _ = start.Apply(m)
	}
	if verdict != game.Unique || !start.Agrees(answer) {
		t.Fatalf("the puzzle is %s, or the position is wrong", verdict)
	}
	b := start.(*board)
	e := deduce.New(b.puzzle.grid)
	for cell, m := range b.marks {
		e.Give(cell, engineMarks[m])
	}
	if len(drill.Marks) != 2*e.Remaining() || drill.Marks[0].Grade != game.Proved {
		t.Fatalf("%d marks for %d open cells, and the first is %s", len(drill.Marks), e.Remaining(), drill.Marks[0].Grade)
	}

	var proved []int
	for _, mark := range drill.Marks {
		after, _ := b.Apply(mark.Move)
		if after.Agrees(answer) == (mark.Grade == game.Wrong) || (len(mark.Steps) == 0) != (mark.Grade == game.Unproved) {
			t.Fatalf("%s is graded %s, with %d steps", marshal(t, mark.Move), mark.Grade, len(mark.Steps))
		}
		if mark.Grade == game.Proved {
			checkProof(t, b, drillTechniques[technique].Name, mark)
			proved = slices.AppendSeq(proved, mark.Move.(move).cells.all())
		}
	}

	// A new engine takes the easiest step that there is. Each of the technique's that it finds must be accepted.
	first, _ := e.Next(deduce.Expert)
	bothCounts := technique == deduce.CountMet && first.Technique == deduce.CountNeeds // it looks for them together
	if first.Technique != technique && !bothCounts {
		t.Fatalf("the easiest step has technique %d", first.Technique)
	}
	for _, cell := range slices.Concat(first.Black, first.White) {
		if !bothCounts && !slices.Contains(proved, cell) {
			t.Fatalf("cell %d follows, and is not among %v", cell, proved)
		}
	}
}

// checkProof has a mark's steps checked by the rules alone.
func checkProof(t *testing.T, b *board, technique string, mark game.Mark) {
	last := mark.Steps[len(mark.Steps)-1]
	if last.Technique != technique && last.Technique != concludingSteps[technique] {
		t.Fatalf("a proof ends with %s", last.Technique)
	}
	var cells []int
	for _, cell := range last.Cells {
		cells = append(cells, cell[0]*b.puzzle.grid.Width+cell[1])
	}
	to := map[any]deduce.Mark{"black": deduce.Black, "white": deduce.White}[last.Args["to"]]
	hint := publish(t, b, game.Hint{Cells: last.Cells, Move: newMove(b.puzzle, cells, boardMarks[to]), Steps: mark.Steps})
	if err := proofcheck.Steps(hint.record, hint.board, hint.Hint); err != nil {
		t.Fatalf("%v: %s on %s", err, hint.record, hint.board)
	}
	made := mark.Move.(move)
	named := made.to == boardMarks[to] && slices.Contains(cells, slices.Collect(made.cells.all())[0])
	if !named && technique != "stock-room" { // whose step names the black cells, and leaves the rest white
		t.Fatalf("the proof of %s is about other cells", marshal(t, mark.Move))
	}
}
