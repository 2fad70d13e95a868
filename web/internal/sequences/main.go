// Sequences prints seeded move sequences, one JSON object a line, with what the Go engine makes of
// every move. The browser's copy of the rules is tested against them.
package main

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

const sequencesPerPuzzle = 120

// unusual holds puzzles of sorts that no generator makes: "?" clues, odd rooms, and boards that are narrow or tiny.
//
//go:embed unusual.jsonl
var unusual string

type step struct {
	Move       game.Move        `json:"move"`
	Board      game.Board       `json:"board"`
	Violations []game.Violation `json:"violations"`
	Unmet      []game.Violation `json:"unmet"`
	Progress   float64          `json:"progress"`
	Solved     bool             `json:"solved"`
	Blank      bool             `json:"blank"`
	Base       game.Board       `json:"base"` // of the open trial, or null
	// EdgeMarks are those of edgeProbes that the board has.
	EdgeMarks []game.Move `json:"edgeMarks"`
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	rng := rand.New(rand.NewPCG(1, 2))
	puzzles, err := somePuzzles(rng)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	lines := json.NewEncoder(out)
	for _, puzzle := range puzzles {
		var answer []game.Move
		if _, solution := puzzle.Solve(context.Background()); solution != nil {
			answer = solution.Moves()
		}
		for i := range sequencesPerPuzzle {
			var opening []game.Move
			if i%10 == 0 { // random moves alone would never come near a solved board
				opening = answer
			}
			if err := lines.Encode(map[string]any{"puzzle": puzzle, "steps": sequence(puzzle, opening, rng)}); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

func somePuzzles(rng *rand.Rand) ([]game.Puzzle, error) {
	var puzzles []game.Puzzle
	for _, kind := range kinds.All() {
		info := kind.Info()
		for _, size := range []int{info.MinSize, info.MinSize + 1, info.MinSize + 2, info.MaxSize} {
			puzzle, _, err := kind.Generate(context.Background(), size, game.Easy, rng)
			if err != nil {
				return nil, err
			}
			puzzles = append(puzzles, puzzle)
		}
	}
	for record := range strings.Lines(unusual) {
		puzzle, err := kinds.Decode([]byte(record))
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

// sequence plays the opening, then random moves.
func sequence(puzzle game.Puzzle, opening []game.Move, rng *rand.Rand) []step {
	var steps []step
	play := game.NewPlay(puzzle)
	probes := edgeProbes(puzzle)
	apply := func(move game.Move) {
		play = play.Apply(move)
		board := play.Board()
		base, _ := play.Trial()
		steps = append(steps, step{
			Move:       move,
			Board:      board,
			Violations: slices.AppendSeq([]game.Violation{}, board.Violations()),
			Unmet:      slices.AppendSeq([]game.Violation{}, board.Unmet()),
			Progress:   board.Progress(),
			Solved:     board.Solved(),
			Blank:      board.Blank(),
			Base:       base,
			EdgeMarks: slices.DeleteFunc(append([]game.Move{}, probes...), func(probe game.Move) bool {
				_, changed := board.Apply(probe)
				return changed
			}),
		})
	}
	for _, move := range opening {
		apply(move)
	}
	for len(steps) < len(opening)+16 {
		if len(steps) > 0 && rng.IntN(8) == 0 {
			apply(steps[rng.IntN(len(steps))].Move)
		} else if move, err := play.DecodeMove([]byte(anyMove(puzzle, rng))); err == nil {
			apply(move)
		}
	}
	return steps
}

// edgeCorner is the side of the square, at the top left, within which edges are marked. It is small, so
// that moves often meet.
const edgeCorner = 2

// edgeProbes are moves that each mark one edge. A board's JSON has no edge marks, so they are found by
// asking which of these would change nothing.
func edgeProbes(puzzle game.Puzzle) []game.Move {
	var probes []game.Move
	for cell := range edgeCorner * edgeCorner {
		for _, side := range []string{"right", "below"} {
			form := fmt.Appendf(nil, `{"op":"edges",%q:[[%d,%d]],"to":"line"}`, side, cell/edgeCorner, cell%edgeCorner)
			if probe, err := puzzle.DecodeMove(form); err == nil {
				probes = append(probes, probe)
			}
		}
	}
	return probes
}

// anyMove makes up a move of any kind. The puzzle refuses those that are not its own.
func anyMove(puzzle game.Puzzle, rng *rand.Rand) string {
	width, height := puzzle.Size()
	row, col := rng.IntN(height), rng.IntN(width)
	ops := strings.Fields("undo undo undo undo undo redo redo redo reset begin begin begin keep discard")
	switch roll := rng.IntN(42) - len(ops); {
	case roll < 0:
		return fmt.Sprintf(`{"op":%q}`, ops[rng.IntN(len(ops))])
	case roll < 4:
		return fmt.Sprintf(`{"op":"edges","right":[[%d,%d]],"below":[[%d,%d]],"to":%q}`,
			row%edgeCorner, col%edgeCorner, rng.IntN(edgeCorner), rng.IntN(edgeCorner), []string{"line", "line", "none"}[rng.IntN(3)])
	case roll < 7:
		return fmt.Sprintf(`{"op":"erase","cell":[%d,%d]}`, row, col)
	case roll < 16:
		return fmt.Sprintf(`{"op":"draw","rect":[%d,%d,%d,%d]}`,
			row, col, 1+rng.IntN(min(4, height-row)), 1+rng.IntN(min(4, width-col)))
	}
	// A straight or diagonal line of cells, since lines are what dot a whole run or cut a corner off.
	var cells []string
	down, across := rng.IntN(2), rng.IntN(3)-1
	for range 1 + rng.IntN(6) {
		cells = append(cells, fmt.Sprintf("[%d,%d]", row, col))
		row, col = (row+down)%height, (col+across+width)%width
	}
	to := []string{"black", "black", "dot", "white"}[rng.IntN(4)]
	return fmt.Sprintf(`{"op":"set","cells":[%s],"to":%q}`, strings.Join(cells, ","), to)
}
