// Command gridrace-faults runs real nodes and their stores on loopback, and breaks them while simulated
// players race. It fails if anything is lost, or if players wait too long. See docs/durability.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
)

// The exit statuses.
const (
	exitFailed  = 1
	exitUsage   = 2
	exitTooSlow = 3 // nothing failed but checks of timing
)

type options struct {
	scenarios                    []scenario // with the flags' counts in them
	seed                         uint64
	short, withoutGuard, verbose bool
	timeout                      time.Duration // of each scenario; 0 to work it out
}

func main() {
	o, err := parse(os.Args[1:], os.Stderr)
	if errors.Is(err, flag.ErrHelp) {
		return
	} else if err != nil {
		os.Exit(exitUsage)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err = run(ctx, o, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "gridrace-faults:", err)
		os.Exit(exitStatus(err))
	}
}

func exitStatus(err error) int {
	if errors.Is(err, errTooSlow) {
		return exitTooSlow
	}
	return exitFailed
}

// parse reads the command line. It prints a mistake to errOut, as the flag package does, and returns it.
func parse(args []string, errOut io.Writer) (o options, err error) {
	flags := flag.NewFlagSet("gridrace-faults", flag.ContinueOnError)
	flags.SetOutput(errOut)
	flags.Usage = func() {
		fmt.Fprintf(errOut, "usage: gridrace-faults [flags] [scenario ...]\n\nWith no scenario, all of these run: %s.\n\n", scenarioNames())
		flags.PrintDefaults()
	}
	flags.Uint64Var(&o.seed, "seed", 0, "decides the faults and the players' habits (default: a random one)")
	rounds := flags.Int("rounds", 0, "apply each kind of fault at least this often (default: the scenario's own)")
	moves := flags.Int("moves", 0, "go on until at least this many moves are acknowledged (default: the scenario's own)")
	players := flags.Int("players", 0, "simulated players; spectators and the entrants of events come on top (default: the scenario's own)")
	flags.BoolVar(&o.short, "short", false, "apply each kind of fault once, in place of --rounds and --moves")
	flags.BoolVar(&o.withoutGuard, "without-guard", false, "build the nodes without the append's guard, and succeed only if a check fails")
	flags.DurationVar(&o.timeout, "timeout", 0, "give a scenario up after this long (default: several times what it should take)")
	flags.BoolVar(&o.verbose, "v", false, "print each fault")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	o.scenarios, err = chooseScenarios(flags.Args())
	switch {
	case err != nil:
	case o.short && (given["rounds"] || given["moves"]):
		err = errors.New("--short sets --rounds and --moves; give it or them")
	case given["rounds"] && (*rounds < 1 || *rounds > 10_000):
		err = errors.New("--rounds must be 1 to 10000")
	case given["players"] && (*players < crowd.MinPlayers || *players > 5000):
		err = fmt.Errorf("--players must be %d to 5000", crowd.MinPlayers)
	case *moves < 0 || o.timeout < 0:
		err = errors.New("--moves and --timeout cannot be negative")
	}
	if err != nil {
		fmt.Fprintln(errOut, "gridrace-faults:", err)
		return o, err
	}
	for i := range o.scenarios {
		s := &o.scenarios[i]
		if o.short {
			s.rounds = 1
			s.moves = 0
			s.events = s.events[:min(1, len(s.events))]
		}
		if given["rounds"] {
			s.rounds = *rounds
		}
		if given["moves"] {
			s.moves = *moves
		}
		if given["players"] {
			s.players = *players
		}
	}
	if !given["seed"] {
		o.seed = rand.Uint64N(1_000_000)
	}
	return o, nil
}

func chooseScenarios(names []string) (chosen []scenario, err error) {
	if len(names) == 0 {
		return slices.Clone(scenarios), nil
	}
	for _, name := range names {
		i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("%q is no scenario; put flags first, and then any of %s", name, scenarioNames())
		}
		chosen = append(chosen, scenarios[i])
	}
	return chosen, nil
}

func scenarioNames() string {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	return strings.Join(names, ", ")
}
