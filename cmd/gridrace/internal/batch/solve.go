package batch

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// Solve reads a link, game ID or record a line; a record or an array of them may also span lines,
// as do plain grids, pzprv3 files and janko.at's text form. It writes each puzzle back as a record, as
// soon as it is solved, with its verdict, a solution (null if none was found) and the milliseconds
// taken. Each puzzle gets the timeout; zero or less means no limit. A bad line is reported to errOut
// with its number and the rest go on; the error returned then counts them.
func Solve(ctx context.Context, in io.Reader, out, errOut io.Writer, timeout time.Duration) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines := readLines(ctx, in)
	for total, bad := 0, 0; ; total++ {
		var next line
		var more bool
		select {
		case next, more = <-lines:
		case <-ctx.Done():
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case next.err != nil:
			return fmt.Errorf("reading line %d: %w", next.number, next.err)
		case !more && bad > 0:
			return fmt.Errorf("could not read %d of %d lines", bad, total)
		case !more:
			return nil
		}
		id, puzzle, err := decode(next)
		if err != nil {
			bad++
			fmt.Fprintf(errOut, "line %d: %v\n", next.number, err)
			continue
		}
		result := solveWithin(ctx, puzzle, timeout)
		if ctx.Err() != nil {
			return ctx.Err() // an interruption is not the puzzle's timeout
		}
		record, err := encode(id, puzzle, result)
		if err != nil {
			return err
		}
		if _, err := out.Write(record); err != nil {
			return err
		}
	}
}

func decode(l line) (id json.RawMessage, puzzle game.Puzzle, err error) {
	if l.tooLong {
		return nil, nil, fmt.Errorf("longer than %d MiB", maxLine>>20)
	}
	if l.parsed != nil {
		return nil, l.parsed.Puzzle, l.parsed.Err
	}
	puzzle, err = kinds.Parse(string(l.text))
	if err != nil {
		return nil, nil, err
	}
	return idOf(l.text), puzzle, nil
}

// idOf finds the id of the record in a line, if there is a record and it has one.
func idOf(text []byte) json.RawMessage {
	_, rest, _ := strings.Cut(string(text), "{")
	for _, record := range []string{rest, plainPunctuation.Replace(rest)} {
		var fields struct {
			ID json.RawMessage `json:"id"`
		}
		if json.NewDecoder(strings.NewReader("{"+record)).Decode(&fields) == nil {
			return fields.ID
		}
	}
	return nil
}

type result struct {
	Verdict  game.Verdict  `json:"verdict"`
	Solution game.Solution `json:"solution"`
	MS       float64       `json:"ms"`
}

func solveWithin(ctx context.Context, puzzle game.Puzzle, timeout time.Duration) result {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	start := time.Now()
	verdict, solution := puzzle.Solve(ctx)
	return result{verdict, solution, float64(time.Since(start)) / float64(time.Millisecond)}
}
