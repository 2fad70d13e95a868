package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

// What can be measured.
const (
	baseline = "relay"
	embedded = "embedded"
	onRedis  = "redis"
	remote   = "your server"
)

// target is one server to measure.
type target struct {
	name   string // one of the constants above
	binary string // another build of gridrace; default: this checkout's
}

func (t target) String() string {
	if t.binary == "" {
		return t.name
	}
	return t.name + ", " + filepath.Base(t.binary)
}

// bench is one run's settings.
type bench struct {
	out                      io.Writer
	url, kind, profiles, dir string
	stores, builds           []string
	targets                  []target
	players                  int
	window                   time.Duration
	pin                      bool
	ownBinary                string
}

func (b *bench) prepare(ctx context.Context) (err error) {
	if b.url != "" {
		b.targets = []target{{name: remote}}
		return nil
	}
	for _, store := range b.stores {
		b.targets = append(b.targets, target{name: store})
		for _, binary := range b.builds {
			b.targets = append(b.targets, target{store, binary})
		}
	}
	if b.ownBinary, err = child.Build(ctx, b.dir); err != nil {
		return err
	}
	placing := "nothing is pinned"
	if b.pin = b.pin && runtime.NumCPU() > 1 && exec.Command("taskset", "-apc", "1", fmt.Sprint(os.Getpid())).Run() == nil; b.pin {
		runtime.GOMAXPROCS(1)
		placing = fmt.Sprint("the server is on core 0, the load on core 1 and Redis on core ", redisCore())
	}
	fmt.Fprintf(b.out, "%s on %d cores; %s\n", runtime.Version(), runtime.NumCPU(), placing)
	return nil
}

func redisCore() int { return min(2, runtime.NumCPU()-1) }

// site is the servers of one case.
type site struct {
	*bench
	target
	folder  string
	urls    []string
	nodes   []*child.Process
	redis   *child.Process
	private string // the first node's address for profiles
}

// withSite runs a case on new servers. fill, if set, runs when there is a store but no node yet.
func (b *bench) withSite(ctx context.Context, t target, nodes int, fill, run func(*site) error) (err error) {
	s := &site{bench: b, target: t}
	if t.name == remote {
		s.urls = []string{b.url}
		return run(s)
	}
	if s.folder, err = os.MkdirTemp(b.dir, t.name); err != nil {
		return err
	}
	if t.name == onRedis {
		if s.redis, err = child.Redis(ctx, s.options("redis", redisCore()), "appendonly yes"); err != nil {
			return err
		}
		defer s.redis.Kill()
	}
	if fill != nil {
		if err := fill(s); err != nil {
			return err
		}
	}
	for i := range nodes {
		node, err := s.startNode(ctx, i)
		if err != nil {
			return err
		}
		defer node.Kill()
		s.nodes, s.urls = append(s.nodes, node), append(s.urls, node.URL())
	}
	_ = sleep(ctx, 1200*time.Millisecond) // when a node begins on its pool
	s.awaitQuiet(ctx)
	if err := run(s); err != nil {
		return fmt.Errorf("%s: %w", t, err)
	}
	return nil
}

func (s *site) options(folder string, core int) child.Options {
	options := child.Options{Dir: filepath.Join(s.folder, folder)}
	if s.pin {
		options.Prefix = []string{"taskset", "-c", fmt.Sprint(core)}
	}
	return options
}

func (s *site) dataDir() string { return filepath.Join(s.folder, "data") }

func (s *site) startNode(ctx context.Context, i int) (node *child.Process, err error) {
	options := s.options(fmt.Sprint("node", i), 0)
	if s.name == baseline {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		return child.Node(ctx, self, options)
	}
	options.Args = []string{"--rate-limits=false", "--data", s.dataDir()}
	if s.redis != nil {
		options.Args = append(options.Args, "--redis", "redis://"+s.redis.Addr)
	}
	if s.profiles != "" && i == 0 {
		if s.private, err = child.FreeAddr(); err != nil {
			return nil, err
		}
		options.Args = append(options.Args, "--metrics-listen", s.private)
	}
	return child.Node(ctx, cmp.Or(s.binary, s.ownBinary), options)
}

// awaitQuiet waits until the nodes have filled their pools of puzzles.
func (s *site) awaitQuiet(ctx context.Context) {
	for range 150 {
		before := cpuTime(s.nodes...)
		if sleep(ctx, 200*time.Millisecond) != nil || cpuTime(s.nodes...)-before <= 10*time.Millisecond {
			return
		}
	}
}

// profile saves one of the first node's profiles, if they were asked for.
func (s *site) profile(name, path string) {
	if s.private == "" {
		return
	}
	reply, err := http.Get("http://" + s.private + "/debug/pprof/" + path)
	if err == nil {
		defer reply.Body.Close()
		var data []byte
		if data, err = io.ReadAll(reply.Body); err == nil {
			err = os.WriteFile(filepath.Join(s.profiles, name+"-"+s.target.String()+".pprof"), data, 0o600)
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "no profile:", err)
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
