package main

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/crowd"
	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/faults"
)

// violationsShown is the most violations that are printed for one check.
const violationsShown = 5

type summary struct {
	checks   *checker.Checker
	players  *crowd.Crowd
	injector *faults.Injector
	took     time.Duration
}

// print fails if a check was violated. It also fails if the run proved too little: a kind of fault had
// no effect, a check was never tested, or a sort of race was never played.
func (s summary) print(out io.Writer) error {
	var problems []error
	var applied int
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	tallies := s.injector.Tallies()
	fmt.Fprintln(table, "\nfault\tapplied\tevidence")
	for _, kind := range faults.Kinds {
		t := tallies[kind.Name]
		applied += t.Applied
		fmt.Fprintf(table, "%s\t%d\t%d %s\n", kind.Name, t.Applied, t.Effects, kind.Evidence)
		if t.Effects == 0 {
			problems = append(problems, fmt.Errorf("the fault %q never bit", kind.Name))
		}
	}
	fmt.Fprintln(table, "\ncheck\ttested\tviolations")
	for _, check := range checker.Checks {
		tested, broken := s.checks.Verdict(check)
		fmt.Fprintf(table, "%s\t%d\t%d\n", check, tested, len(broken))
		if tested == 0 {
			problems = append(problems, fmt.Errorf("%q was never tested", check))
		} else if len(broken) > 0 {
			problems = append(problems, fmt.Errorf("%q failed %d of %d tests", check, len(broken), tested))
		}
	}
	table.Flush()

	results := s.checks.Results()
	fmt.Fprintf(out, "\n%d faults, %d acknowledged moves and %d races in %v\n", applied, s.players.Acked.Load(), len(s.checks.Races()), s.took.Round(time.Second))
	fmt.Fprintf(out, "results: %d private, %d rated, %d ranked dailies\n", results.Private, results.Rated, results.Ranked)
	events := s.checks.EventTotals()
	fmt.Fprintf(out, "events: %d, with %d joins, %d solves and %d rounds (%d of several heats, %d in finals, %d ended by the organiser)\n",
		events.Events, events.Joins, events.Solves, events.Rounds, events.SeveralHeats, events.Finals, events.CutShort)
	fmt.Fprintf(out, "rounds started again because a failover took their start: %d\n", events.LostStarts)
	fmt.Fprintf(out, "failovers took %d acknowledged moves from Redis, and players resent %d\n", s.players.Missing.Load(), s.players.Resent.Load())
	fmt.Fprintf(out, "%d%% of rooms with company were on several nodes\n", 100*s.injector.Spread/max(1, s.injector.Rooms))
	if times := s.checks.ResumeTimes(); len(times) > 0 {
		at := func(percent int) int64 { return times[(len(times)-1)*percent/100].Milliseconds() }
		fmt.Fprintf(out, "resuming after a node's death: median %d ms, 99th percentile %d ms, longest %d ms\n", at(50), at(99), at(100))
	}
	if min(results.Private, results.Rated, results.Ranked, s.injector.Spread) == 0 {
		problems = append(problems, errors.New("some sort of race was never played, or no room was on several nodes"))
	}
	printViolations(out, s.checks)
	return errors.Join(problems...)
}

func printViolations(out io.Writer, checks *checker.Checker) {
	for _, check := range checker.Checks {
		_, broken := checks.Verdict(check)
		for _, v := range broken[:min(len(broken), violationsShown)] {
			fmt.Fprintf(out, "VIOLATION of %q: %s\n", v.Check, v.Detail)
		}
	}
}
