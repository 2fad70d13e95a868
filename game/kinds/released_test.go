package kinds_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// A stored log holds moves, not boards, so they must always give the boards and verdicts that they gave
// when they were played. Each digest in the file is what playDigest returned on the first release's code.
// Never update one: a change in the rules needs a new kind or a new format.
func TestRandomPlayGivesWhatTheFirstReleaseGave(t *testing.T) {
	data, err := os.ReadFile("testdata/released-play.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var released struct {
			Digest string
			Puzzle json.RawMessage
		}
		if err := json.Unmarshal(line, &released); err != nil {
			t.Fatal(err)
		}
		puzzle, err := kinds.Decode(released.Puzzle)
		if err != nil {
			t.Fatal(err)
		}
		if got := playDigest(t, puzzle); got != released.Digest {
			t.Errorf("got the digest %s, want %s, for %s", got, released.Digest, released.Puzzle)
		}
	}
}

// playDigest plays rounds of random moves, each followed by the solution with undo and redo mixed in.
// It hashes every move as it is stored, and all that the board after it can tell.
func playDigest(t *testing.T, puzzle game.Puzzle) string {
	_, solution := puzzle.Solve(t.Context())
	rng := rand.New(rand.NewPCG(3, 3))
	hash := sha256.New()
	play := game.NewPlay(puzzle)
	apply := func(text string) {
		move, err := play.DecodeMove([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		play = play.Apply(move)
		board := play.Board()
		hash.Write(marshal(t, []any{
			move, board, board.Progress(), board.Solved(), board.Agrees(solution),
			slices.Collect(board.Violations()), slices.Collect(board.Unmet()),
		}))
	}
	for range 6 {
		for range 150 {
			apply(randomMove(puzzle, rng))
		}
		apply(`{"op":"reset"}`)
		for _, move := range solution.Moves() {
			apply(string(marshal(t, move)))
			steps := rng.IntN(4)
			for _, op := range []string{"undo", "redo"} {
				for range steps {
					apply(`{"op":"` + op + `"}`)
				}
			}
		}
		if !play.Board().Solved() {
			t.Fatal("the solution did not solve the board")
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

// randomMove is a legal move on a square Shikaku or Heyawake.
func randomMove(puzzle game.Puzzle, rng *rand.Rand) string {
	side, _ := puzzle.Size()
	row, col := rng.IntN(side), rng.IntN(side)
	switch roll := rng.IntN(100); {
	case roll < 2:
		return `{"op":"reset"}`
	case roll < 22:
		return `{"op":"undo"}`
	case roll < 35:
		return `{"op":"redo"}`
	case puzzle.Kind().Info().Name != "shikaku":
		mark := []string{"black", "dot", "white"}[rng.IntN(3)]
		return fmt.Sprintf(`{"op":"set","cells":[[%d,%d],[%d,%[2]d],[%[1]d,%[4]d]],"to":%q}`, row, col, rng.IntN(side), rng.IntN(side), mark)
	case roll < 55:
		return fmt.Sprintf(`{"op":"erase","cell":[%d,%d]}`, row, col)
	}
	return fmt.Sprintf(`{"op":"draw","rect":[%d,%d,%d,%d]}`, row, col, 1+rng.IntN(side-row), 1+rng.IntN(side-col))
}
