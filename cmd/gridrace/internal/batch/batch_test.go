package batch

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

const (
	fields = `"kind":"shikaku","width":3,"height":2,"clues":[[0,0,2],[1,2,4]]`
	record = "{" + fields + "}"
	solved = fields + `,"verdict":"unique","solution":[[0,0,2,1],[0,1,2,2]],"ms":`
)

func generated(t *testing.T, kind game.Kind, count int, seed *uint64) []string {
	t.Helper()
	var out strings.Builder
	if err := Generate(t.Context(), &out, kind, kind.Info().MinSize, game.Easy, count, seed); err != nil {
		t.Fatal(err)
	}
	return slices.Collect(strings.Lines(out.String()))
}

func solve(t *testing.T, input string, timeout time.Duration) (out []string, report string, err error) {
	t.Helper()
	var records, errOut strings.Builder
	err = Solve(t.Context(), strings.NewReader(input), &records, &errOut, timeout)
	return slices.Collect(strings.Lines(records.String())), errOut.String(), err
}

func TestSolveConfirmsWhatGenerateWrites(t *testing.T) {
	for _, kind := range kinds.All() {
		in := generated(t, kind, 3, new(uint64(1)))
		out, _, err := solve(t, strings.Join(in, ""), 0)
		if err != nil || len(in) != 3 || len(out) != 3 {
			t.Fatalf("%d records in, %d out: %v", len(in), len(out), err)
		}
		for i := range in {
			var made, got struct {
				Difficulty, Verdict string
				Solution            json.RawMessage
			}
			if err := errors.Join(json.Unmarshal([]byte(in[i]), &made), json.Unmarshal([]byte(out[i]), &got)); err != nil {
				t.Fatal(err)
			}
			if made.Difficulty != "easy" || got.Verdict != "unique" || string(made.Solution) != string(got.Solution) {
				t.Errorf("generated %ssolved %s", in[i], out[i])
			}
		}
	}
}

func TestOnlyTheSameSeedRepeatsABatch(t *testing.T) {
	batch := func(seed *uint64) []string { return generated(t, kinds.All()[0], 5, seed) }
	zero := batch(new(uint64(0)))
	if !slices.Equal(zero, batch(new(uint64(0)))) {
		t.Error("one seed gave two batches")
	}
	if slices.Equal(zero, batch(new(uint64(1)))) || slices.Equal(batch(nil), batch(nil)) {
		t.Error("different seeds gave one batch")
	}
}

// scarce is a kind with only three puzzles.
type scarce struct{ game.Kind }

func (k scarce) Generate(ctx context.Context, size int, d game.Difficulty, rng *rand.Rand) (game.Puzzle, game.Solution, error) {
	return k.Kind.Generate(ctx, size, d, rand.New(rand.NewPCG(rng.Uint64N(3), 0)))
}

func TestABatchHasNoRepeats(t *testing.T) {
	var out strings.Builder
	err := Generate(t.Context(), &out, scarce{kinds.All()[0]}, 5, game.Easy, 4, new(uint64(1)))
	lines := slices.Sorted(strings.Lines(out.String()))
	if len(lines) != 3 || len(slices.Compact(lines)) != 3 || err == nil || !strings.Contains(err.Error(), "only 3") {
		t.Errorf("got %q, %v", lines, err)
	}
}

func TestGenerateRefusesBadArguments(t *testing.T) {
	for want, err := range map[string]error{
		"sizes":      Generate(t.Context(), io.Discard, kinds.All()[0], 99, game.Easy, 1, nil),
		"difficulty": Generate(t.Context(), io.Discard, kinds.All()[0], 7, "cruel", 1, nil),
		"count":      Generate(t.Context(), io.Discard, kinds.All()[0], 7, game.Easy, 0, nil),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error about %s, got %v", want, err)
		}
	}
}

func TestSolvePassesAnyIDThroughAndIgnoresAGivenSolution(t *testing.T) {
	for _, id := range []string{`"<é>"`, `12345678901234567890123`, `1.50`, `null`, `false`, `{"b":[1],"a":2}`} {
		out, _, err := solve(t, `{"solution":7,"verdict":"none",`+fields+`,"id": `+id+"}", 0)
		if err != nil || len(out) != 1 || !strings.HasPrefix(out[0], `{"id":`+id+","+solved) {
			t.Errorf("id %s: got %q, %v", id, out, err)
		}
	}
}

func TestSolveReadsFilesAsPeopleSaveThem(t *testing.T) {
	text := record + "\r\n\r\n  " + record + " \r\n"
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, input := range map[string]string{
		"CRLF and blank lines": text,
		"no last newline":      record + "\n" + record,
		"joined, with BOMs":    "\ufeff" + record + "\n\ufeff" + record,
		"a link and a game ID": "<puzz.link/p?shikaku/3/2/2j4>\r\n“3x2:2d4”",
		"pretty-printed":       strings.Repeat("{\n"+strings.ReplaceAll(fields, ",", ",\n\n\u00a0 ")+"\n}\n", 2),
		"an array":             "[" + record + "," + record + "]",
		"an array, on lines":   "[\n" + record + ",\n\"3x2:2d4\"\n]\n",
		"lone CRs":             record + "\r" + record + "\r",
		"a Markdown block":     "```json\n" + text + "```\n",
		"UTF-16LE":             utf16(unicode.LittleEndian),
		"UTF-16BE":             utf16(unicode.BigEndian),
		"a long line":          `{"note":"` + strings.Repeat("x", 1<<17) + `",` + fields + "}\n" + record,
	} {
		out, report, err := solve(t, input, 0)
		if err != nil || len(out) != 2 || !strings.HasPrefix(out[1], "{"+solved) {
			t.Errorf("%s: got %q, %q, %v", name, out, report, err)
		}
	}
}

func TestABadLineIsReportedAndTheRestGoOn(t *testing.T) {
	out, report, err := solve(t, "oops\n\n"+`{"kind":"no-such-kind"}`+"\n"+strings.Repeat("x", maxLine)+"\n"+record, 0)
	if len(out) != 1 || err == nil || !strings.Contains(err.Error(), "3 of 4") {
		t.Errorf("got %q, %v", out, err)
	}
	for _, want := range []string{`line 1: "oops" is not a`, `line 3: unknown kind "no-such-kind"`, "line 4: longer than"} {
		if !strings.Contains(report, want) {
			t.Errorf("%q lacks %q", report, want)
		}
	}
}

func TestBrokenJSONOverSeveralLinesLosesNoGoodPuzzle(t *testing.T) {
	for input, want := range map[string]string{
		record + "\r\n{\r\n" + fields + ",\r\n}\r\n" + record: "line 2: the record is not valid JSON",
		"{" + fields + ",\n" + record + "\n3x2:2d4":           "line 1: the record is cut short",
		"[\n" + record + ",\n\n{},\n" + record + "\n]":        `line 4: "kind" is missing`,
		"[\n" + record + ",\n" + record + ",\n{\"kind\":\"sh": "line 4: the record is cut short",
	} {
		if out, report, err := solve(t, input, 0); len(out) != 2 || err == nil || !strings.Contains(report, want) {
			t.Errorf("%q: got %q, %q, %v", input, out, report, err)
		}
	}
}

// The nanosecond has passed before the search begins, so the verdict does not depend on the machine's speed.
func TestATimeoutIsAVerdictAndNotAnError(t *testing.T) {
	slow := `{"kind":"shikaku","width":50,"height":50,"clues":[[9,9,-1],[20,30,-1],[40,15,-1]]}` + "\n"
	out, _, err := solve(t, slow+slow, time.Nanosecond)
	if err != nil || len(out) != 2 || !strings.Contains(out[1], `"verdict":"timeout","solution":null`) {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestSolveAnswersEachLineAtOnceAndStopsWhileInputIsSilent(t *testing.T) {
	in, feed := io.Pipe()
	answers, out := io.Pipe()
	defer feed.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- Solve(ctx, in, out, io.Discard, 0) }()
	if _, err := io.WriteString(feed, record+"\n"); err != nil {
		t.Fatal(err)
	}
	if got, err := bufio.NewReader(answers).ReadString('\n'); !strings.HasPrefix(got, "{"+solved) {
		t.Fatalf("got %q, %v", got, err)
	}
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFailuresToReadOrWriteAreReturned(t *testing.T) {
	broken := errors.New("broken")
	reader, out := io.Pipe()
	reader.CloseWithError(broken)
	for name, err := range map[string]error{
		"solve, reading": Solve(t.Context(), iotest.ErrReader(broken), io.Discard, io.Discard, 0),
		"solve, writing": Solve(t.Context(), strings.NewReader(record), out, io.Discard, 0),
		"generate":       Generate(t.Context(), out, kinds.All()[0], 7, game.Easy, 1, nil),
	} {
		if !errors.Is(err, broken) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
