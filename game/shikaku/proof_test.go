package shikaku_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

var update = flag.Bool("update", false, "rewrite testdata/steps.jsonl")

// reread passes a value through JSON, as the server does for a client.
func reread[T any](t testing.TB, from any) (to T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text(t, from)), &to); err != nil {
		t.Fatal(err)
	}
	return to
}

// audit checks hints, and keeps count of what it has seen.
type audit struct {
	*testing.T
	boards   int
	removals int
	used     map[string]int       // by technique
	samples  map[string]game.Step // by form of sentence
}

func newAudit(t *testing.T) *audit {
	return &audit{T: t, used: map[string]int{}, samples: map[string]game.Step{}}
}

// follow checks every hint from a board to the solution.
func (a *audit) follow(puzzle game.Puzzle, solution game.Solution, board game.Board) (hints []game.Hint) {
	p := reread[position](a, puzzle)
	p.solution = reread[[]box](a, solution)
	for !board.Solved() {
		hint, err := board.Hint(a.Context(), solution)
		if err != nil {
			a.Fatal(err)
		}
		p.drawn = reread[[]box](a, board)
		if err := a.check(p, hint); err != nil {
			a.Fatalf("%v: %s with %v: %s", err, text(a, puzzle), p.drawn, text(a, hint))
		}
		hints = append(hints, hint)
		board, _ = board.Apply(hint.Move)
	}
	return hints
}

func (a *audit) check(p position, hint game.Hint) error {
	a.boards++
	steps := reread[[]publishedStep](a, hint.Steps)
	rect := reread[struct{ Rect box }](a, hint.Move).Rect
	start, mistake := newChecker(p), hint.Technique == game.Mistake
	if err := start.proves(steps, rect, mistake); err != nil {
		return err
	}
	var texts []string
	for i, step := range steps {
		a.removals++
		if start.proves(slices.Delete(slices.Clone(steps), i, i+1), rect, mistake) == nil {
			return fmt.Errorf("the proof passes without step %d", i+1)
		}
		texts = append(texts, step.Text)
		a.used[step.Technique]++
		a.keep(step, hint.Steps[i])
	}
	if hint.Text != strings.Join(texts, " ") || fmt.Sprint(hint.Cells) != fmt.Sprint(rect.spots()) {
		return fmt.Errorf("the hint's own text or cells are not those of its steps")
	}
	if tried := strings.Contains(hint.Text, "Suppose"); !mistake && tried != (hint.Level == game.Expert) {
		return fmt.Errorf("the level is %q", hint.Level)
	}
	return nil
}

// keep notes a step if its sentence has a form not yet seen.
func (a *audit) keep(step publishedStep, whole game.Step) {
	args := step.Args
	form := fmt.Sprint(step.Technique, args.Edge, args.Corner, args.Clue[2] < 0, args.Stuck != number{}, len(step.Cells) == 1)
	if step.Technique == "only-rectangle" {
		form += fmt.Sprint(args.Obstacles)
	}
	if _, seen := a.samples[form]; !seen {
		a.samples[form] = whole
	}
}

// scribbled draws some of the solution, one rectangle that may suit a number, and perhaps any rectangle.
func scribbled(t *testing.T, rng *rand.Rand, puzzle game.Puzzle, solution game.Solution) game.Board {
	p := reread[position](t, puzzle)
	rects := reread[[]box](t, solution)
	rng.Shuffle(len(rects), func(i, j int) { rects[i], rects[j] = rects[j], rects[i] })
	rects = rects[:rng.IntN(len(rects)/2+1)]
	open := newChecker(p).open
	rects = append(rects, open[rng.IntN(len(open))].box)
	if row, col := rng.IntN(p.Height), rng.IntN(p.Width); rng.IntN(3) == 0 {
		rects = append(rects, box{row, col, 1 + rng.IntN(p.Height-row), 1 + rng.IntN(p.Width-col)})
	}
	var moves [][]int
	for _, rect := range rects {
		moves = append(moves, rect[:])
	}
	return play(t, puzzle, moves)
}

func TestAnIndependentCheckerAcceptsEveryHintAndNoneWithAStepRemoved(t *testing.T) {
	t.Parallel()
	a, rng := newAudit(t), rand.New(rand.NewPCG(1, 1))
	for i := range 120 {
		puzzle, solution := generate(t, 7+rng.IntN(4), difficulties[i%3], rng)
		a.follow(puzzle, solution, puzzle.Empty())
		a.follow(puzzle, solution, scribbled(t, rng, puzzle, solution))
	}
	// Expert puzzles are slow to make, so each is played from more boards.
	for _, size := range []int{6, 7, 8, 9, 10, 13} {
		puzzle, solution := generate(t, size, game.Expert, rng)
		hints := a.follow(puzzle, solution, puzzle.Empty())
		if !slices.ContainsFunc(hints, func(hint game.Hint) bool { return hint.Technique == "trial" }) ||
			slices.ContainsFunc(hints, func(hint game.Hint) bool { return len(hint.Steps) > 20 }) {
			t.Errorf("%s needs no trial, or a hint of over 20 steps", text(t, puzzle))
		}
		for range 8 {
			a.follow(puzzle, solution, scribbled(t, rng, puzzle, solution))
		}
	}
	if a.used[game.Reveal] > 0 {
		t.Errorf("generated puzzles needed %d reveals", a.used[game.Reveal])
	}
	// Imports can be thin, have a "?", or have so little to go on that nothing is forced.
	for range 150 {
		width, height := 1+rng.IntN(6), 1+rng.IntN(6)
		puzzle := decode(t, width, height, hide(rng, cut(rng, 0, 0, height, width, 2+rng.IntN(8)), 0.3))
		_, solution := puzzle.Solve(t.Context())
		a.follow(puzzle, solution, scribbled(t, rng, puzzle, solution))
	}
	t.Logf("%d boards, %d removals, steps: %v", a.boards, a.removals, a.used)
	if a.boards < 4000 || len(a.used) != 18 {
		t.Errorf("%d boards had only these techniques: %v", a.boards, a.used)
	}
	compareSamples(t, a.samples)
}

// compareSamples keeps testdata/steps.jsonl current. The client's sentences are tested against that file.
func compareSamples(t *testing.T, samples map[string]game.Step) {
	const path = "testdata/steps.jsonl"
	var lines strings.Builder
	for _, form := range slices.Sorted(maps.Keys(samples)) {
		step := samples[form]
		fmt.Fprintln(&lines, text(t, map[string]any{"technique": step.Technique, "args": step.Args, "text": step.Text}))
	}
	if *update {
		if err := os.WriteFile(path, []byte(lines.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := os.ReadFile(path); err != nil || string(stored) != lines.String() {
		t.Errorf("%s is out of date (%v): run go test ./game/shikaku -update", path, err)
	}
}

func TestALongProofIsToldWhole(t *testing.T) {
	puzzle, err := kinds.Parse("https://puzz.link/p?shikaku/7/7/i4j6n4g66m44g4n6j5i")
	if err != nil {
		t.Fatal(err)
	}
	_, solution := puzzle.Solve(t.Context())
	longest := 0
	for _, hint := range newAudit(t).follow(puzzle, solution, puzzle.Empty()) {
		longest = max(longest, len(hint.Steps))
		if hint.Technique == game.Reveal {
			t.Errorf("got %q", hint.Text)
		}
	}
	if longest < 4 {
		t.Errorf("the longest proof has only %d steps", longest)
	}
}
