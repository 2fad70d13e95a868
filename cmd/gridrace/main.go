// Gridrace serves races on logic puzzles, and generates and solves them on the command line.
// See docs/configuration.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

const usage = `Usage:
  gridrace [serve] [flags]    run the server
  gridrace generate [flags]   print new puzzles, a record a line
  gridrace solve [FILE...]    solve the puzzles in files or on standard input
  gridrace admin COMMAND      moderate players and results, and appoint moderators
  gridrace backup FILE        copy the store to a file, or with - to standard output
  gridrace restore FILE       fill an empty store, embedded or Redis, from such a file
  gridrace salvage            keep what can still be read of a data folder that is refused
  gridrace version            print the version and the formats that it stores

Add -h to a command for its flags.
`

// usageError is a mistake on the command line, as opposed to a failure to do what it asked.
type usageError struct{ error }

func main() {
	err := run(context.Background(), os.Args[1:])
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "gridrace:", err)
	if _, ok := errors.AsType[usageError](err); ok {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(ctx context.Context, args []string) error {
	command := "serve"
	if len(args) > 0 && (!strings.HasPrefix(args[0], "-") || strings.TrimLeft(args[0], "-") == "version") {
		command, args = args[0], args[1:]
	}
	switch command {
	case "serve":
		return serve(ctx, args)
	case "generate":
		return generate(ctx, args)
	case "solve":
		return solve(ctx, args)
	case "admin":
		return runAdmin(ctx, args)
	case "backup":
		return backUp(ctx, args)
	case "restore":
		return restore(ctx, args)
	case "salvage":
		return salvage(ctx, args)
	case "version", "--version", "-version":
		return printVersion(args)
	case "help":
		fmt.Print(usage)
		return nil
	}
	return usageError{fmt.Errorf("no command %q; there are serve, generate, solve, admin, backup, restore, salvage and version", command)}
}

// untilSignal returns a context that SIGINT or SIGTERM ends. A second signal ends the process at once.
func untilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// parse reads flags, which may come before or after at most maxArgs other arguments, and returns those
// other arguments.
func parse(flags *flag.FlagSet, args []string, maxArgs int) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	// Parse stops at the first argument that is not a flag, so it is called again after each.
	err = flags.Parse(args)
	for err == nil && flags.NArg() > 0 {
		if len(rest) == maxArgs {
			err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
			break
		}
		rest = append(rest, flags.Arg(0))
		err = flags.Parse(flags.Args()[1:])
	}
	if errors.Is(err, flag.ErrHelp) {
		fmt.Printf("%s\nFlags of %s:\n", usage, flags.Name())
		flags.SetOutput(os.Stdout)
		flags.PrintDefaults()
	} else if err != nil {
		err = usageError{fmt.Errorf("%w; see gridrace %s -h", err, flags.Name())}
	}
	return rest, err
}

// readEnvironment sets each flag from its GRIDRACE_* variable. Flags parsed afterwards win.
func readEnvironment(flags *flag.FlagSet) (err error) {
	flags.VisitAll(func(f *flag.Flag) {
		name := "GRIDRACE_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		f.Usage += " [" + name + "]"
		value := os.Getenv(name)
		if value == "" {
			return
		}
		if setErr := f.Value.Set(value); setErr != nil {
			err = usageError{fmt.Errorf("%s cannot be %q; see gridrace %s -h", name, value, flags.Name())}
		}
	})
	return err
}
