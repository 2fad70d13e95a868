package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/batch"
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

func generate(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("generate", flag.ContinueOnError)
	name := flags.String("kind", "", "the kind of puzzle (required)")
	size := flags.Int("size", 0, "the board's width and height (default: the kind's)")
	difficulty := flags.String("difficulty", string(game.Easy), "easy, medium, hard or expert")
	count := flags.Int("count", 1, "how many puzzles")
	var seed *uint64
	flags.Func("seed", "a whole `number`: the same seed gives the same puzzles (default: random)", func(text string) error {
		if n, err := strconv.ParseUint(text, 10, 64); err == nil {
			seed = &n
		} else if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			seed = new(uint64(n))
		} else {
			return errors.New("not a whole number of up to 64 bits")
		}
		return nil
	})
	if _, err := parse(flags, args, 0); err != nil {
		return err
	}
	kind, err := kinds.Find(*name)
	if err != nil {
		return usageError{fmt.Errorf("--kind: %w", err)}
	}
	if *size == 0 {
		*size = kind.Info().DefaultSize
	}
	if err := kind.Info().Check(*size, game.Difficulty(*difficulty)); err != nil {
		return usageError{err}
	}
	if *count < 1 {
		return usageError{fmt.Errorf("--count is 1 or more, not %d", *count)}
	}
	return batch.Generate(ctx, os.Stdout, kind, *size, game.Difficulty(*difficulty), *count, seed)
}

func solve(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	timeout := flags.Duration("timeout", 10*time.Second, "the longest to spend on one puzzle")
	files, err := parse(flags, args, len(args))
	if err != nil {
		return err
	}
	if *timeout <= 0 {
		return usageError{fmt.Errorf("--timeout must be above 0, not %v", *timeout)}
	}
	if len(files) == 0 {
		return solveFile(ctx, "-", os.Stderr, *timeout)
	}
	if len(files) == 1 {
		return solveFile(ctx, files[0], os.Stderr, *timeout)
	}
	failed := 0
	for _, path := range files {
		report := prefixWriter{os.Stderr, path + ": "}
		err := solveFile(ctx, path, report, *timeout)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failed++
			fmt.Fprintln(report, err)
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d files had errors", failed, len(files))
	}
	return nil
}

// solveFile reads standard input for the path "-".
func solveFile(ctx context.Context, path string, report io.Writer, timeout time.Duration) error {
	if path == "-" {
		return batch.Solve(ctx, os.Stdin, os.Stdout, report, timeout)
	}
	in, err := os.Open(path)
	if err != nil {
		return err
	}
	defer in.Close()
	return batch.Solve(ctx, in, os.Stdout, report, timeout)
}

// prefixWriter puts a prefix before each write, which must be one whole line.
type prefixWriter struct {
	out    io.Writer
	prefix string
}

func (w prefixWriter) Write(line []byte) (int, error) {
	if _, err := io.WriteString(w.out, w.prefix); err != nil {
		return 0, err
	}
	return w.out.Write(line)
}
