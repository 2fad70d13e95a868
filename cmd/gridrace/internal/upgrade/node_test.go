package upgrade

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/cmd/internal/child"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
)

// location is where a store is, as a flag of the command line and its value.
type location struct {
	flag, value string
	redis       *child.Process // nil for the embedded store
}

func (l location) args() []string { return []string{l.flag, l.value} }

func newEmbedded(t *testing.T) location {
	return location{flag: "--data", value: newDir(t)}
}

func newRedis(t *testing.T) location {
	t.Helper()
	redis, err := child.Redis(t.Context(), child.Options{Dir: newDir(t)})
	if errors.Is(err, child.ErrNoRedis) {
		t.Skip("skipped:", err)
	}
	check(t, err)
	t.Cleanup(redis.Kill)
	return location{flag: "--redis", value: "redis://" + redis.Addr, redis: redis}
}

// openRedis gives the test its own connection, for states that no request can bring about.
func openRedis(t *testing.T, redis location) store.Store {
	t.Helper()
	opened, err := redisstore.Open(t.Context(), redis.value)
	check(t, err)
	t.Cleanup(func() { check(t, opened.Close()) })
	return opened
}

// node is a running server.
type node struct {
	t       *testing.T
	program program
	store   location
	process *child.Process
}

// serve starts a node that is killed when the test ends. Unless a flag turns them on, it has no rate
// limits, and so a solve counts however fast it is.
func (p program) serve(t *testing.T, store location, flags ...string) *node {
	t.Helper()
	args := slices.Concat(store.args(), []string{"--rate-limits=false"}, flags)
	process, err := child.Node(t.Context(), p.path, child.Options{Dir: newDir(t), Args: args})
	check(t, err)
	t.Cleanup(func() {
		process.Kill()
		if t.Failed() {
			t.Logf("the output of %s ends:\n%s", p.name, process.Tail())
		}
	})
	return &node{t: t, program: p, store: store, process: process}
}

// serveBoth starts a node of each program on one new Redis.
func (p pair) serveBoth(t *testing.T, flags ...string) (released, current *node) {
	t.Helper()
	redis := newRedis(t)
	return p.released.serve(t, redis, flags...), p.current.serve(t, redis, flags...)
}

// run carries out a subcommand on a store, and returns its output.
func (p program) run(t *testing.T, subcommand string, store location, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, p.path, slices.Concat([]string{subcommand}, store.args(), args)...)
	// A developer's own GRIDRACE_REDIS must not point the command at their real store.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "GRIDRACE_") })
	cmd.Env = append(cmd.Env, "GRIDRACE_PREFILL=false")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", p.name, cmd.Args[1:], err, &stderr)
	}
	return string(output)
}

func (n *node) admin(args ...string) string {
	n.t.Helper()
	return n.program.run(n.t, "admin", n.store, args...)
}
