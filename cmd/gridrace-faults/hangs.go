package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/hangs"
)

// chooseHangs reads the value of --hang.
func chooseHangs(name string) ([]hangs.Case, error) {
	if name == "all" {
		return hangs.Cases, nil
	}
	var names []string
	for _, c := range hangs.Cases {
		names = append(names, c.Name)
	}
	i := slices.Index(names, name)
	if i < 0 {
		return nil, fmt.Errorf("choose all, or one of %s", strings.Join(names, ", "))
	}
	return hangs.Cases[i : i+1], nil
}

// runHangs runs the chosen cases one after another, and goes on after one that fails.
func runHangs(ctx context.Context, o options, binary, dir string, out io.Writer) error {
	var problems []error
	for _, c := range o.hangs {
		measured, err := c.Run(ctx, binary, filepath.Join(dir, "hung-"+c.Name), o.seed)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if measured != "" {
			fmt.Fprintf(out, "hung %s: %s\n", c.Name, measured)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("hung %s: %w", c.Name, err))
		}
	}
	return errors.Join(problems...)
}
