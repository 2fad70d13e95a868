package kinds_test

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/corpus"
	"github.com/gridrace/gridrace/game/kinds"
)

// position plays a random share of the solution, and then so many moves at random.
func position(t *testing.T, rng *rand.Rand, puzzle game.Puzzle, solution game.Solution, strays int) game.Board {
	t.Helper()
	board, right, share := puzzle.Empty(), solution.Moves(), rng.Float64()
	for _, move := range right {
		if rng.Float64() < share {
			board, _ = board.Apply(move)
		}
	}
	width, height := puzzle.Size()
	for strays > 0 {
		form := marshal(t, right[rng.IntN(len(right))])
		if rng.IntN(3) == 0 {
			form = []byte(otherMoves[rng.IntN(len(otherMoves))])
		}
		// Changing only some numbers makes near misses, which break no rule.
		form = numberPattern.ReplaceAllFunc(form, func(number []byte) []byte {
			if rng.IntN(2) == 0 {
				return number
			}
			return []byte(strconv.Itoa(rng.IntN(max(width, height))))
		})
		if move, err := puzzle.DecodeMove(form); err == nil {
			board, _ = board.Apply(move)
			strays--
		}
	}
	return board
}

// followHints takes hints until the board is solved, which in a puzzle with one solution means
// that it is the solution. A hint that contradicted it would have to be taken back, so once the
// mistakes are mended none may turn up again.
func followHints(t *testing.T, puzzle game.Puzzle, solution game.Solution, board game.Board) (steps []game.Hint, mistakes int) {
	t.Helper()
	width, height := puzzle.Size()
	for !board.Solved() {
		hint, err := board.Hint(t.Context(), solution)
		fail := func(why any) {
			t.Helper()
			t.Fatalf("%v: %+v on %s of %s", why, hint, marshal(t, board), marshal(t, puzzle))
		}
		if err != nil {
			fail(err)
		}
		inOrder := func(cells []game.Cell) bool {
			return slices.IsSortedFunc(cells, func(a, b game.Cell) int { return slices.Compare(a[:], b[:]) }) &&
				!slices.ContainsFunc(cells, func(c game.Cell) bool { return min(c[0], c[1]) < 0 || c[0] >= height || c[1] >= width })
		}
		graded := hint.Technique != game.Mistake && hint.Technique != game.Reveal
		next, changed := board.Apply(hint.Move)
		switch {
		case hint.Technique == "" || hint.Text == "" || len(hint.Cells) == 0 || slices.Contains(difficulties, hint.Level) != graded:
			fail("incomplete")
		case !inOrder(hint.Cells) || !inOrder(hint.Evidence):
			fail("cells off the board or out of order")
		case strings.Contains(hint.Text, "marked") && len(hint.Evidence) == 0:
			fail("nothing is marked")
		case board.Agrees(solution) == (hint.Technique == game.Mistake):
			fail("Agrees says otherwise")
		case !changed || len(steps)+mistakes > 3*width*height:
			fail("no progress")
		case hint.Technique == game.Mistake && len(steps) > 0:
			fail("a mistake after a step")
		case hint.Technique == game.Mistake:
			mistakes++
		case len(slices.Collect(next.Violations())) > 0:
			fail("a step on a wrong board")
		default:
			steps = append(steps, hint)
		}
		if _, err := puzzle.DecodeMove(marshal(t, hint.Move)); err != nil {
			fail(err)
		}
		board = next
	}
	if _, err := board.Hint(t.Context(), solution); err == nil {
		t.Error("a solved board got a hint")
	}
	return steps, mistakes
}

func TestHintsSolveAGeneratedPuzzleFromAnyPositionAtItsOwnLevel(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		rng, mended := rand.New(rand.NewPCG(1, 1)), 0
		for level, difficulty := range difficulties {
			for seed := range 4 {
				puzzle, solution := generate(t, kind, kind.Info().DefaultSize+seed%2, difficulty, uint64(seed))
				for round := range 5 {
					board := puzzle.Empty()
					if round > 0 {
						board = position(t, rng, puzzle, solution, (round-1)*3)
					}
					steps, mistakes := followHints(t, puzzle, solution, board)
					hardest := -1
					for _, step := range steps {
						hardest = max(hardest, slices.Index(difficulties, step.Level))
						if step.Technique == game.Reveal || hardest > level {
							t.Fatalf("%s puzzle %s needed %+v", difficulty, marshal(t, puzzle), step)
						}
					}
					if round <= 1 && mistakes > 0 {
						t.Errorf("%s is right, but was said to have mistakes", marshal(t, board))
					}
					mended += mistakes
				}
			}
		}
		if mended == 0 {
			t.Error("no position had a mistake")
		}
	})
}

func TestHintsSolvePublishedPuzzles(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		rng, tried := rand.New(rand.NewPCG(1, 1)), 0
		records := slices.Collect(bytes.Lines(corpus.Read(t, kind.Info().Name+".jsonl")))
		for i := 0; i < len(records); i += 1 + len(records)/20 {
			puzzle, err := kinds.Decode(records[i])
			if err != nil {
				t.Fatal(err)
			}
			if width, height := puzzle.Size(); width*height > 400 {
				continue
			}
			if verdict, solution := puzzle.Solve(t.Context()); verdict == game.Unique {
				followHints(t, puzzle, solution, position(t, rng, puzzle, solution, 3))
				tried++
			}
		}
		if tried < 5 {
			t.Errorf("only %d puzzles were tried", tried)
		}
	})
}

func TestAHintStopsWhenTheContextEnds(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		puzzle, solution := sample(t, kind, 1)
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := puzzle.Empty().Hint(ctx, solution); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}
