// Gridrace-load measures a server under real play, beside a bare relay. See docs/performance.md,
// and docs/costs.md for the scenarios that try to make it grow.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
)

type scenario struct {
	name, about string
	remote      bool // it can run against --url
	run         func(*bench, context.Context) error
}

// speedScenarios are the ones that run by default.
var speedScenarios = []scenario{
	{"play", "moves in rooms of two, in mid-race", true, (*bench).play},
	{"races", "the same, with races that end, are settled and are played again", true, (*bench).races},
	{"idle", "three times as many sockets, doing nothing", true, (*bench).idle},
	{"crowd", "one race, with as many spectators as --players", true, (*bench).crowd},
	{"room", "50 racers in one room over three nodes", true, (*bench).room},
	{"reconnect", "everyone reconnects at once after a kill -9", true, (*bench).reconnect},
	{"event", "a fifth as many play two rounds of one event, on two nodes", true, (*bench).event},
	{"generation", "a tenth as many race beside a guest who keeps starting the largest expert puzzles", true, (*bench).generation},
	{"board", "a daily leaderboard of 2 and of 20 times --players", false, (*bench).leaderboard},
}

// costScenarios do what makes a node's memory or work grow most. --scale sets their size.
var costScenarios = []scenario{
	{"slow-reader", "a player leaves 250 of the largest acks unread for 3 s", false, (*bench).slowReader},
	{"history", "a player makes 10,000 costly moves, and the replay is read", false, (*bench).history},
	{"rematches", "a room is opened after 1,000 races", false, (*bench).rematches},
	{"matches", "6,000 and 8,000 ask for a quick match at once, on two nodes and Redis", false, (*bench).matches},
	{"reads", "what reading a leaderboard, a replay, the dailies and a profile costs on Redis", false, (*bench).reads},
}

// allCosts is a name that stands for all of costScenarios.
const allCosts = "costs"

// allKinds is what --kind takes for every kind.
const allKinds = "all"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "gridrace-load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	if len(args) == 3 && args[0] == "serve" { // how this program starts its own relay
		return serveRelay(ctx, args[2])
	}
	b := &bench{out: out}
	flags := flag.NewFlagSet("gridrace-load", flag.ContinueOnError)
	flags.StringVar(&b.url, "url", "", "measure your own server at this `URL`, which must run with --rate-limits=false (default: servers started on loopback)")
	flags.IntVar(&b.players, "players", 5000, "how many players")
	flags.IntVar(&b.scale, "scale", 1, "run the cost scenarios at this many `times` their usual size, up to 10")
	flags.DurationVar(&b.window, "time", 20*time.Second, "how long to measure each case")
	flags.IntVar(&b.runs, "runs", 1, "give the median of this many `runs` in play, races, idle, crowd, room and reconnect")
	kindList := flags.String("kind", allKinds, "the `kinds` of puzzle, with commas between; play, races, crowd and reconnect play each, and the rest the first")
	stores := flags.String("stores", "embedded,redis", "the stores to measure: embedded, redis, or cluster, which is three shards and two nodes")
	flags.Func("against", "also measure this gridrace `binary`, in place of the relay; may be repeated", func(path string) error {
		binary, err := filepath.Abs(path)
		if err != nil {
			return err
		}
		b.builds = append(b.builds, binary)
		_, err = exec.LookPath(binary)
		return err
	})
	flags.BoolVar(&b.pin, "pin", true, "keep the server to one core and the load to another")
	flags.StringVar(&b.profiles, "profiles", "", "write the servers' CPU and heap profiles to this `folder`")
	flags.Usage = func() {
		fmt.Fprintln(flags.Output(), "Usage: gridrace-load [flags] [SCENARIO…]\n\nScenarios of speed (default: all of these):")
		listScenarios(flags.Output(), speedScenarios)
		fmt.Fprintf(flags.Output(), "\nScenarios of cost (%q runs them all):\n", allCosts)
		listScenarios(flags.Output(), costScenarios)
		fmt.Fprintln(flags.Output(), "\nFlags:")
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	b.url = strings.TrimRight(b.url, "/")
	b.stores = strings.Split(*stores, ",")
	if err := b.chooseKinds(*kindList); err != nil {
		return err
	}
	chosen, err := b.choose(flags.Args())
	if err != nil {
		return err
	}
	b.dir, err = os.MkdirTemp("", "gridrace-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := b.prepare(ctx); err != nil {
		return err
	}
	for _, s := range chosen {
		fmt.Fprintf(out, "\n%s: %s\n", s.name, s.about)
		if err := s.run(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

func listScenarios(out io.Writer, scenarios []scenario) {
	for _, s := range scenarios {
		fmt.Fprintf(out, "  %-12s %s\n", s.name, s.about)
	}
}

func (b *bench) chooseKinds(list string) error {
	if list == allKinds {
		for _, kind := range kinds.All() {
			b.kinds = append(b.kinds, kind.Info().Name)
		}
	} else {
		b.kinds = strings.Split(list, ",")
	}
	for _, name := range b.kinds {
		if _, err := kinds.Find(name); err != nil {
			return err
		}
	}
	b.kind = b.kinds[0]
	return nil
}

// choose checks the flags, and finds the scenarios.
func (b *bench) choose(names []string) (chosen []scenario, err error) {
	switch {
	case b.runs < 1 || b.runs > 20:
		return nil, errors.New("--runs must be from 1 to 20")
	case b.players < 2 || b.players%2 == 1:
		return nil, errors.New("--players must be an even number, since they race in pairs")
	case b.scale < 1 || b.scale > 10:
		return nil, errors.New("--scale must be from 1 to 10")
	case b.window < time.Second || b.window > time.Hour:
		return nil, errors.New("--time must be from 1s to 1h")
	case b.url != "" && !strings.HasPrefix(b.url, "http://") && !strings.HasPrefix(b.url, "https://"):
		return nil, errors.New("--url must begin with http:// or https://")
	case b.url != "" && len(b.builds) > 0:
		return nil, errors.New("--against starts its own servers, so it cannot run with --url")
	case slices.ContainsFunc(b.stores, func(s string) bool { return s != embedded && s != onRedis && s != onCluster }):
		return nil, errors.New("--stores takes embedded, redis and cluster, with commas between")
	}
	if len(names) == 0 {
		return slices.DeleteFunc(slices.Clone(speedScenarios), func(s scenario) bool { return b.url != "" && !s.remote }), nil
	}
	for _, name := range names {
		named := findScenarios(name)
		if len(named) == 0 {
			return nil, fmt.Errorf("no scenario %q; flags come first, and -h lists both", name)
		}
		if b.url != "" && !named[0].remote {
			return nil, fmt.Errorf("%s needs its own servers and store, so it cannot run with --url", name)
		}
		chosen = append(chosen, named...)
	}
	return chosen, nil
}

// findScenarios returns the scenarios that a name stands for, if any.
func findScenarios(name string) []scenario {
	if name == allCosts {
		return costScenarios
	}
	return slices.DeleteFunc(slices.Concat(speedScenarios, costScenarios), func(s scenario) bool { return s.name != name })
}
