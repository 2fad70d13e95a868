package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
)

// violationsShown is the most violations that are printed for one check.
const violationsShown = 5

// summarize prints what a run found. It fails if a check of safety was violated, or if the run proved too
// little: a kind of fault had no effect, a check was never tested, or a sort of race was never played.
// Otherwise, if a check of timing failed, the error is errTooSlow.
func (p *play) summarize() error {
	table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
	problems := p.printFaults(table)
	problems = append(problems, p.printSafety(table)...)
	tooSlow := p.printTiming(table)
	table.Flush()
	problems = append(problems, p.printTotals()...)
	printViolations(p.out, p.checks)
	for _, check := range p.scenario.mustTest() {
		if tested, _ := p.checks.Verdict(check); tested == 0 {
			problems = append(problems, fmt.Errorf("%q was never tested", check))
		}
	}
	if len(problems) == 0 && tooSlow {
		return errTooSlow
	}
	return errors.Join(problems...)
}

func (p *play) printFaults(table io.Writer) (problems []error) {
	fmt.Fprintln(table, "\nfault\tapplied\tevidence")
	for _, kind := range p.scenario.allKinds() {
		tally := p.injector.Tally(kind)
		fmt.Fprintf(table, "%s\t%d\t%d %s\n", kind.Name, tally.Applied, tally.Effects, kind.Evidence)
		if tally.Effects == 0 {
			problems = append(problems, fmt.Errorf("the fault %q had no effect", kind.Name))
		}
	}
	return problems
}

func (p *play) printSafety(table io.Writer) (problems []error) {
	fmt.Fprintln(table, "\nsafety\ttested\tviolations")
	for _, check := range checker.Safety {
		tested, broken := p.checks.Verdict(check)
		if tested > 0 {
			fmt.Fprintf(table, "%s\t%d\t%d\n", check, tested, len(broken))
		}
		if len(broken) > 0 {
			problems = append(problems, fmt.Errorf("%q failed %d of %d tests", check, len(broken), tested))
		}
	}
	return problems
}

func (p *play) printTiming(table io.Writer) (tooSlow bool) {
	heading := "\ntiming\ttested\ttoo slow\tmedian / 99th percentile / longest\n"
	for _, check := range checker.Timing {
		waits := p.checks.Waits(check)
		if len(waits) == 0 {
			continue
		}
		_, slow := p.checks.Verdict(check)
		at := func(percent int) float64 { return waits[(len(waits)-1)*percent/100].Seconds() }
		fmt.Fprintf(table, "%s%s\t%d\t%d\t%.2f / %.2f / %.2f s\n", heading, check, len(waits), len(slow), at(50), at(99), at(100))
		heading = ""
		tooSlow = tooSlow || len(slow) > 0
	}
	return tooSlow
}

func (p *play) printTotals() (problems []error) {
	out, results, events := p.out, p.checks.Results(), p.checks.EventTotals()
	fmt.Fprintf(out, "\n%d faults, %d acknowledged moves and %d races in %v\n",
		p.applied, p.crowd.Acked.Load(), len(p.checks.Races()), time.Since(p.began).Round(time.Second))
	fmt.Fprintf(out, "results: %d private, %d rated, %d ranked dailies\n", results.Private, results.Rated, results.Ranked)
	if min(results.Private, results.Rated, results.Ranked) == 0 {
		problems = append(problems, errors.New("some sort of race was never played"))
	}
	if events.Events > 0 {
		fmt.Fprintf(out, "events: %d, with %d joins, %d solves and %d rounds (%d of several heats, %d in finals, %d ended by the organiser)\n",
			events.Events, events.Joins, events.Solves, events.Rounds, events.SeveralHeats, events.Finals, events.CutShort)
	}
	if p.crowd.Missing.Load() > 0 || events.LostStarts > 0 {
		fmt.Fprintf(out, "failovers took %d acknowledged moves from Redis, and players resent %d\n", p.crowd.Missing.Load(), p.crowd.Resent.Load())
		fmt.Fprintf(out, "rounds started again because a failover took their start: %d\n", events.LostStarts)
		fmt.Fprintf(out, "heats whose end a failover took, and whose results the event kept: %d\n", events.LostEnds)
	}
	if !p.scenario.layout.Nginx { // which hides where sockets are
		fmt.Fprintf(out, "%d%% of rooms with company were on several nodes\n", 100*p.injector.Spread/max(1, p.injector.Rooms))
		if p.injector.Spread == 0 {
			problems = append(problems, errors.New("no room was on several nodes"))
		}
	}
	return problems
}

func printViolations(out io.Writer, checks *checker.Checker) {
	for _, check := range slices.Concat(checker.Safety, checker.Timing) {
		label := "VIOLATION of"
		if check.IsTiming() {
			label = "too slow for"
		}
		_, broken := checks.Verdict(check)
		for _, v := range broken[:min(len(broken), violationsShown)] {
			fmt.Fprintf(out, "%s %q: %s\n", label, v.Check, v.Detail)
		}
	}
}
