package shikaku_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku"
	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// drilledAs gives the technique of the grading engine for each drill that is not easy.
var drilledAs = map[string]deduce.Technique{
	"only-reach":     deduce.OnlyReach,
	"reserved-cells": deduce.Reserved,
	"contradiction":  deduce.StrandedCell,
	"trial":          deduce.Trial,
}

// easyRectangles finds, by the rules alone, each number that fits in one way, by the name of that technique.
func easyRectangles(p position) map[string][]box {
	found := map[string][]box{}
	c := newChecker(p)
	for _, n := range p.Clues {
		ways := c.waysOver(n.spot())
		if len(ways) != 1 {
			continue
		}
		name := "only-rectangle"
		onRow, onColumn := n[0] == 0 || n[0] == p.Height-1, n[1] == 0 || n[1] == p.Width-1
		switch {
		case n[2] == 1:
			name = "forced-one"
		case onRow && onColumn:
			name = "corner-squeeze"
		case onRow || onColumn:
			name = "edge-squeeze"
		}
		found[name] = append(found[name], ways[0].box)
	}
	return found
}

// firstForced runs the grading engine, which shares no search with the drills' prover, to its first rectangle.
func firstForced(p position) (rect box, hardest deduce.Technique) {
	g := grid.Grid{Width: p.Width, Height: p.Height}
	for _, n := range p.Clues {
		g.Clues = append(g.Clues, grid.Clue{Row: n[0], Col: n[1], Number: n[2]})
	}
	var state deduce.State
	state.Reset(g)
	for _, b := range p.drawn {
		state.Place(grid.At(b[0], b[1], b[2], b[3]))
	}
	for {
		step, _ := state.Next(deduce.Expert)
		if step.Places() {
			return box{int(step.Rect.Top), int(step.Rect.Left), step.Rect.Height(), step.Rect.Width()}, hardest
		}
		hardest = max(hardest, step.Technique)
		state.Apply(step)
	}
}

func TestADrillNeedsItsTechniqueAndGradesEveryRectangle(t *testing.T) {
	for _, technique := range game.Techniques(shikaku.Kind()) {
		t.Run(technique.Name, func(t *testing.T) {
			for seed := range uint64(4) {
				drill, err := game.MakeDrill(t.Context(), shikaku.Kind(), technique.Name, rand.New(rand.NewPCG(seed, 1)))
				if err != nil {
					t.Fatal(err)
				}
				checkDrill(t, technique.Name, drill)
			}
		})
	}
}

func checkDrill(t *testing.T, technique string, drill game.Drill) {
	verdict, solution := drill.Puzzle.Solve(t.Context())
	board := drill.Puzzle.Empty()
	for _, move := range drill.Position {
		board, _ = board.Apply(move)
	}
	if verdict != game.Unique || !board.Agrees(solution) {
		t.Fatalf("the puzzle is %s, or the position is wrong", verdict)
	}
	p := reread[position](t, drill.Puzzle)
	p.solution = reread[[]box](t, solution)
	p.drawn = reread[[]box](t, board)
	proved := checkMarks(t, p, drill.Marks)

	easy := easyRectangles(p)
	wanted := easy[technique]
	delete(easy, technique)
	if len(easy) > 0 && technique != "forced-one" {
		t.Fatalf("other techniques apply: %v", easy)
	}
	if engine, ok := drilledAs[technique]; ok {
		rect, hardest := firstForced(p)
		if hardest != engine || !slices.Contains(proved, rect) {
			t.Fatalf("technique %d forces %v, and the drill accepts %v", hardest, rect, proved)
		}
	} else if !slices.Equal(proved, wanted) {
		t.Fatalf("the technique forces %v, and the drill accepts %v", wanted, proved)
	}
}

// checkMarks holds each grade to the solution and each proof to the rules. It returns the proved rectangles.
func checkMarks(t *testing.T, p position, marks []game.Mark) (proved []box) {
	if open := newChecker(p).open; len(marks) != len(open) || marks[0].Grade != game.Proved {
		t.Fatalf("%d marks for %d rectangles that break no rule, and the first is %s", len(marks), len(open), marks[0].Grade)
	}
	for _, mark := range marks {
		rect := reread[struct{ Rect box }](t, mark.Move).Rect
		wrong := mark.Grade == game.Wrong
		if wrong == slices.Contains(p.solution, rect) {
			t.Fatalf("%v is graded %s", rect, mark.Grade)
		}
		if mark.Grade == game.Unproved {
			continue
		}
		after := p
		if wrong {
			after.drawn = append(slices.Clone(p.drawn), rect)
		} else {
			proved = append(proved, rect)
		}
		if err := newChecker(after).proves(reread[[]publishedStep](t, mark.Steps), rect, wrong); err != nil {
			t.Fatalf("%v, which is %s: %v", rect, mark.Grade, err)
		}
	}
	return proved
}
