// Command gridrace-faults runs three real nodes on Redis with Sentinel, all on loopback, and breaks
// them while simulated players race. It fails if anything is lost. It then hangs parts of other
// deployments, and fails if players wait too long. See docs/durability.md.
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
	"syscall"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/faults"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/hangs"
)

type options struct {
	seed                   uint64
	faults, moves, players int
	events                 []int // how many entrants each of the events has that run side by side
	withoutGuard, verbose  bool
	timeout                time.Duration
	hangs                  []hangs.Case // run after the faults
	onlyHangs              bool
}

func main() {
	o, err := parse(os.Args[1:], os.Stderr)
	if errors.Is(err, flag.ErrHelp) {
		return
	} else if err != nil {
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err = run(ctx, o, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "gridrace-faults:", err)
		os.Exit(1)
	}
}

// parse reads the command line. It prints a mistake to errOut, as the flag package does, and returns it.
func parse(args []string, errOut io.Writer) (o options, err error) {
	flags := flag.NewFlagSet("gridrace-faults", flag.ContinueOnError)
	flags.SetOutput(errOut)
	flags.Uint64Var(&o.seed, "seed", 0, "decides the faults and the players' habits (default: a random one)")
	flags.IntVar(&o.faults, "faults", 100, "apply at least this many faults")
	flags.IntVar(&o.moves, "moves", 100_000, "go on until at least this many moves are acknowledged")
	flags.IntVar(&o.players, "players", 200, "simulated players; spectators and the entrants of events come on top")
	short := flags.Bool("short", false, "apply each kind of fault once, in place of --faults and --moves")
	flags.BoolVar(&o.withoutGuard, "without-guard", false, "build the nodes without the append's guard, and succeed only if a check fails")
	flags.Func("hang", "apply no faults, and run only the hang with this `name`, or all", func(name string) (err error) {
		o.hangs, err = chooseHangs(name)
		return err
	})
	flags.DurationVar(&o.timeout, "timeout", 0, "give up after this long (default: several times what the run should take)")
	flags.BoolVar(&o.verbose, "v", false, "print each fault")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	switch {
	case flags.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case *short && (given["faults"] || given["moves"]):
		err = errors.New("--short sets --faults and --moves; give it or them")
	case given["hang"] && (*short || o.withoutGuard || given["faults"] || given["moves"] || given["players"]):
		err = errors.New("--hang goes only with --seed and --timeout")
	case o.faults < len(faults.Kinds):
		err = fmt.Errorf("--faults must be at least %d, one of each kind", len(faults.Kinds))
	case o.players < crowd.MinPlayers || o.players > 5000:
		err = fmt.Errorf("--players must be %d to 5000", crowd.MinPlayers)
	case o.moves < 0 || o.timeout < 0:
		err = errors.New("--moves and --timeout cannot be negative")
	}
	if err != nil {
		fmt.Fprintln(errOut, "gridrace-faults:", err)
		return o, err
	}
	o.events = []int{crowd.SmallEvent, crowd.LargeEvent}
	if *short {
		o.events = []int{crowd.SmallEvent}
		o.faults = len(faults.Kinds)
		o.moves = 0
	}
	o.onlyHangs = given["hang"]
	if !o.onlyHangs && !*short && !o.withoutGuard {
		o.hangs = hangs.Cases
	}
	if !given["seed"] {
		o.seed = rand.Uint64N(1_000_000)
	}
	if o.timeout == 0 {
		o.timeout = 3*time.Minute + time.Duration(max(10*o.faults, 2*o.moves/o.players))*time.Second
		o.timeout += time.Duration(len(o.hangs)) * hangs.CaseTimeout
	}
	return o, nil
}
