package suspects

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/bots"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/race"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func generate(t *testing.T, kind game.Kind, seed uint64) (game.Puzzle, game.Solution) {
	puzzle, solution, err := kind.Generate(t.Context(), 8, game.Easy, rand.New(rand.NewPCG(seed, 0)))
	return must(puzzle, err), solution
}

// paced times moves evenly, after a wait.
func paced(moves []game.Move, wait, gap int64) (script race.Script) {
	for i, move := range moves {
		script = append(script, race.TimedMove{At: wait + int64(i)*gap, Move: must(move.MarshalJSON())})
	}
	return script
}

func TestScriptsAreFlaggedAndPeopleAreNot(t *testing.T) {
	finder := Finder{Puzzles: puzzles.New(nil)}
	for _, kind := range kinds.All() {
		for seed := range uint64(5) {
			puzzle, solution := generate(t, kind, seed)
			moves := solution.Moves()
			counting := race.Result{Counts: true, Puzzle: must(puzzle.MarshalJSON())}
			want := func(flagged bool, what string, result race.Result, run race.Run) {
				t.Helper()
				run.Status = race.Solved
				run.Ended = run.Moves[len(run.Moves)-1].At
				if got := must(finder.examine(t.Context(), &result, run)) != nil; got != flagged {
					t.Errorf("%s %d, %s: flagged is %v", kind.Info().Name, seed, what, got)
				}
			}

			burst := paced(moves, 3000, 2)
			want(true, "a wait and a burst", counting, race.Run{Moves: burst})
			want(true, "a wait and a paced burst", counting, race.Run{Moves: paced(moves, 20_000, 80)})
			want(true, "one early move", counting, race.Run{Moves: slices.Concat(paced(moves[:1], 10, 0), burst[1:])})
			want(true, "one late move", counting, race.Run{Moves: slices.Concat(paced(moves[1:], 10, 2), burst[:1])})
			want(true, "too fast for a match", race.Result{Mode: race.Match}, race.Run{Moves: paced(moves, 10, 2), TooFast: true})
			want(false, "too fast for a private room", race.Result{}, race.Run{Moves: paced(moves, 10, 2), TooFast: true})
			want(false, "a burst that counts for nothing", race.Result{}, race.Run{Moves: burst})
			want(false, "a bot's burst", counting, race.Run{Moves: burst, BotName: "Fox Bot"})

			want(false, "a thinker who draws at a hand's pace", counting, race.Run{Moves: paced(moves, 90_000, 400)})
			want(false, "a thinker who taps very fast", counting, race.Run{Moves: paced(moves, 90_000, 150)})
			slip := race.Script{{At: 2000, Move: wrongMove(t, kind, puzzle, solution)}, {At: 2001, Move: []byte(`{"op":"undo"}`)}}
			want(false, "offline play with a slip", counting, race.Run{Moves: slices.Concat(slip, burst)})
			steps := must(bots.Steps(t.Context(), puzzle, solution))
			for strength := 1; strength <= race.Strengths; strength++ {
				script := must(bots.Script(steps, strength, rand.New(rand.NewPCG(seed, 0))))
				want(false, "a person at a bot's pace", counting, race.Run{Moves: script})
			}
		}
	}
}

// wrongMove takes a move from another puzzle's solution.
func wrongMove(t *testing.T, kind game.Kind, puzzle game.Puzzle, solution game.Solution) []byte {
	_, other := generate(t, kind, 99)
	for _, move := range other.Moves() {
		if board, _ := puzzle.Empty().Apply(move); !board.Agrees(solution) {
			return must(move.MarshalJSON())
		}
	}
	t.Fatal("two puzzles have one solution")
	return nil
}
