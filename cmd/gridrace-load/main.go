// Gridrace-load measures a server under real play, beside a bare relay. See docs/performance.md.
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

var scenarios = []scenario{
	{"play", "moves in rooms of two, in mid-race", true, (*bench).play},
	{"races", "the same, with races that end, are settled and are played again", true, (*bench).races},
	{"idle", "three times as many sockets, doing nothing", true, (*bench).idle},
	{"crowd", "one race, with as many spectators as --players", true, (*bench).crowd},
	{"room", "50 racers in one room over three nodes", true, (*bench).room},
	{"reconnect", "everyone reconnects at once after a kill -9", true, (*bench).reconnect},
	{"board", "a daily leaderboard of 2 and of 20 times --players", false, (*bench).leaderboard},
}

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
	flags.DurationVar(&b.window, "time", 20*time.Second, "how long to measure each case")
	flags.StringVar(&b.kind, "kind", kinds.All()[0].Info().Name, "the kind of puzzle")
	stores := flags.String("stores", "embedded,redis", "the stores to measure")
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
		fmt.Fprintln(flags.Output(), "Usage: gridrace-load [flags] [SCENARIO…]\n\nScenarios (default: all):")
		for _, s := range scenarios {
			fmt.Fprintf(flags.Output(), "  %-10s %s\n", s.name, s.about)
		}
		fmt.Fprintln(flags.Output(), "\nFlags:")
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	b.url = strings.TrimRight(b.url, "/")
	b.stores = strings.Split(*stores, ",")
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

// choose checks the flags, and finds the scenarios.
func (b *bench) choose(names []string) (chosen []scenario, err error) {
	switch _, err := kinds.Find(b.kind); {
	case err != nil:
		return nil, err
	case b.players < 2 || b.players%2 == 1:
		return nil, errors.New("--players must be an even number, since they race in pairs")
	case b.window < time.Second || b.window > time.Hour:
		return nil, errors.New("--time must be from 1s to 1h")
	case b.url != "" && !strings.HasPrefix(b.url, "http://") && !strings.HasPrefix(b.url, "https://"):
		return nil, errors.New("--url must begin with http:// or https://")
	case b.url != "" && len(b.builds) > 0:
		return nil, errors.New("--against starts its own servers, so it cannot run with --url")
	case slices.ContainsFunc(b.stores, func(s string) bool { return s != embedded && s != onRedis }):
		return nil, errors.New("--stores takes embedded, redis or both")
	}
	for _, name := range names {
		i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("no scenario %q; flags come first, and -h lists both", name)
		} else if b.url != "" && !scenarios[i].remote {
			return nil, fmt.Errorf("%s fills a store directly, so it cannot run with --url", name)
		}
		chosen = append(chosen, scenarios[i])
	}
	if len(names) == 0 {
		chosen = slices.DeleteFunc(slices.Clone(scenarios), func(s scenario) bool { return b.url != "" && !s.remote })
	}
	return chosen, nil
}
