package kinds_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

var (
	difficulties  = []game.Difficulty{game.Easy, game.Medium, game.Hard}
	numberPattern = regexp.MustCompile(`\d+`)
)

func forEachKind(t *testing.T, test func(*testing.T, game.Kind)) {
	for _, kind := range kinds.All() {
		t.Run(kind.Info().Name, func(t *testing.T) {
			t.Parallel()
			test(t, kind)
		})
	}
}

func marshal(t testing.TB, v any) []byte {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func fieldsOf(t testing.TB, v any) (fields map[string]json.RawMessage) {
	t.Helper()
	if err := json.Unmarshal(marshal(t, v), &fields); err != nil {
		t.Fatal(err)
	}
	return fields
}

func generate(t testing.TB, kind game.Kind, size int, difficulty game.Difficulty, seed uint64) (game.Puzzle, game.Solution) {
	t.Helper()
	puzzle, solution, err := kind.Generate(t.Context(), size, difficulty, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, solution
}

// sample is a puzzle that is quick to make.
func sample(t testing.TB, kind game.Kind, seed uint64) (game.Puzzle, game.Solution) {
	t.Helper()
	return generate(t, kind, kind.Info().MinSize, game.Easy, seed)
}

func TestEveryKindIsFoundByItsName(t *testing.T) {
	_, unknown := kinds.Find("no-such-kind")
	for _, kind := range kinds.All() {
		info := kind.Info()
		if found, err := kinds.Find(info.Name); err != nil || found.Info() != info {
			t.Errorf("%s: got %v, %v", info.Name, found, err)
		}
		if unknown == nil || !strings.Contains(unknown.Error(), info.Name) {
			t.Errorf("%v does not offer %s", unknown, info.Name)
		}
		if info.Title == "" || info.MaxSize > game.MaxSide || info.Check(info.DefaultSize, game.Easy) != nil {
			t.Errorf("bad info: %+v", info)
		}
	}
}

func TestGeneratedPuzzlesAreUniqueAndRepeatable(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		// Large puzzles are slow to make, so the other sizes and levels are left to each kind's own tests.
		info := kind.Info()
		small := max(info.MinSize, info.MinExpertSize)
		for size, levels := range map[int][]game.Difficulty{small: info.Difficulties(small), info.MaxSize: {game.Easy}} {
			for _, difficulty := range levels {
				t.Run(fmt.Sprint(size, "/", difficulty), func(t *testing.T) {
					puzzle, solution := generate(t, kind, size, difficulty, 1)
					again, _ := generate(t, kind, size, difficulty, 1)
					record := marshal(t, puzzle)
					if !bytes.Equal(record, marshal(t, again)) {
						t.Errorf("one seed gave %s and %s", record, marshal(t, again))
					}
					if width, height := puzzle.Size(); width != size || height != size || puzzle.Kind().Info() != kind.Info() {
						t.Errorf("got %s", record)
					}
					read := checkRoundTrip(t, puzzle)
					verdict, found := read.Solve(t.Context())
					if verdict != game.Unique || !bytes.Equal(marshal(t, found), marshal(t, solution)) {
						t.Fatalf("%s: got %s with %s, want %s", record, verdict, marshal(t, found), marshal(t, solution))
					}
					checkSolves(t, puzzle, solution)
				})
			}
		}
	})
}

func checkRoundTrip(t *testing.T, puzzle game.Puzzle) game.Puzzle {
	t.Helper()
	checkLink(t, puzzle)
	record := marshal(t, puzzle)
	read, err := kinds.Decode(record)
	if err != nil || !bytes.Equal(marshal(t, read), record) {
		t.Fatalf("%s came back as %s, %v", record, marshal(t, read), err)
	}
	return read
}

// checkSolves checks that the solution's last move solves the puzzle, and no earlier one does.
func checkSolves(t *testing.T, puzzle game.Puzzle, solution game.Solution) {
	t.Helper()
	board := puzzle.Empty()
	for i, move := range solution.Moves() {
		if board.Solved() {
			t.Fatalf("%s is solved after only %d moves", marshal(t, puzzle), i)
		}
		board, _ = board.Apply(move)
	}
	if !board.Solved() {
		t.Fatalf("%s is not solved by %s", marshal(t, puzzle), marshal(t, solution))
	}
}

func TestDifferentSeedsGiveDifferentPuzzles(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		one, _ := sample(t, kind, 1)
		if other, _ := sample(t, kind, 2); bytes.Equal(marshal(t, one), marshal(t, other)) {
			t.Errorf("both gave %s", marshal(t, one))
		}
	})
}

func TestARecordHoldsNoSolutionNorAnythingUnknown(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		puzzle, solution := sample(t, kind, 1)
		fields := fieldsOf(t, puzzle)
		if fields["solution"] != nil || bytes.Contains(marshal(t, puzzle), marshal(t, solution)) {
			t.Errorf("%s holds its solution", marshal(t, puzzle))
		}
		for _, given := range [][]byte{marshal(t, solution), []byte(`"nonsense"`)} {
			fields["solution"], fields["note"] = given, given
			read, err := kinds.Decode(marshal(t, fields))
			if err != nil || !bytes.Equal(marshal(t, read), marshal(t, puzzle)) {
				t.Errorf("got %s, %v", marshal(t, read), err)
			}
		}
	})
}

func TestGenerateAndSolveStopWhenTheContextEnds(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, _, err := kind.Generate(ctx, kind.Info().MaxSize, game.Hard, rand.New(rand.NewPCG(1, 0))); !errors.Is(err, context.Canceled) {
			t.Errorf("Generate: got %v", err)
		}
		puzzle, _ := sample(t, kind, 1)
		if verdict, _ := puzzle.Solve(ctx); verdict != game.Timeout {
			t.Errorf("Solve: got %s", verdict)
		}
	})
}

func TestGenerateRefusesWhatTheKindDoesNotOffer(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		info := kind.Info()
		for size, difficulty := range map[int]game.Difficulty{info.MinSize - 1: game.Easy, info.MaxSize + 1: game.Easy, info.MinSize: "cruel"} {
			if _, _, err := kind.Generate(t.Context(), size, difficulty, rand.New(rand.NewPCG(1, 0))); err == nil {
				t.Errorf("made a puzzle of size %d, %s", size, difficulty)
			}
		}
	})
}

// spoiled lists malformed variants of a record or a move: a field left out or of another type,
// and its first or last number replaced by what is no small whole number.
func spoiled(t testing.TB, v any) (variants []string) {
	t.Helper()
	whole := string(marshal(t, v))
	variants = []string{"", "null", "[]", "7", "{}", whole[:len(whole)-1], whole + "}"}
	fields := fieldsOf(t, v)
	for key, value := range fields {
		wrong := []string{"null", "true", `"?"`, "[[[]]]", "[null]"}
		if numbers := numberPattern.FindAllIndex(value, -1); numbers != nil && value[0] != '"' {
			for _, at := range [][]int{numbers[0], numbers[len(numbers)-1]} {
				for _, bad := range []string{"null", "1.5", `"1"`, "-2", "[1]", "18446744073709551617"} {
					wrong = append(wrong, string(value[:at[0]])+bad+string(value[at[1]:]))
				}
			}
		}
		changed := maps.Clone(fields)
		for _, bad := range wrong {
			// A record may do without clues, and a number inside a key may spoil the JSON itself.
			changed[key] = json.RawMessage(bad)
			if json.Valid(changed[key]) && (key != "clues" || bad != "null") {
				variants = append(variants, string(marshal(t, changed)))
			}
		}
		delete(changed, key)
		if key != "clues" {
			variants = append(variants, string(marshal(t, changed)))
		}
	}
	return variants
}

func TestMalformedRecordsAreRefused(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		puzzle, _ := sample(t, kind, 1)
		records := spoiled(t, puzzle)
		for _, side := range []int{0, 1, game.MaxSide + 1} {
			fields := fieldsOf(t, puzzle)
			fields["width"] = marshal(t, side)
			records = append(records, string(marshal(t, fields)))
		}
		for _, record := range records {
			_, direct := kind.Decode([]byte(record))
			if _, err := kinds.Decode([]byte(record)); err == nil || direct == nil {
				t.Errorf("accepted %s", record)
			}
		}
		for _, other := range kinds.All() {
			if _, err := other.Decode(marshal(t, puzzle)); (err == nil) != (other.Info() == kind.Info()) {
				t.Errorf("as %s: got %v", other.Info().Name, err)
			}
		}
	})
}
