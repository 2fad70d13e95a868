package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/cmd/internal/child"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
)

// What can be measured.
const (
	baseline  = "relay"
	embedded  = "embedded"
	onRedis   = "redis"
	onCluster = "cluster"
	remote    = "your server"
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

// bench is the settings of one command line.
type bench struct {
	out                   io.Writer
	url, profiles, dir    string
	kind                  string // the one being played; the first of kinds, unless a scenario plays each
	kinds, stores, builds []string
	targets               []target
	players, scale, runs  int
	window                time.Duration
	pin                   bool
	ownBinary             string
}

// prepare lists the targets, builds this checkout's server, and pins the load to its core if it can.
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
	b.ownBinary, err = child.Build(ctx, b.dir)
	if err != nil {
		return err
	}
	pinning := "nothing is pinned"
	b.pin = b.pin && runtime.NumCPU() > 1 && pinSelfToCore1() == nil
	if b.pin {
		runtime.GOMAXPROCS(1)
		pinning = fmt.Sprint("the server is on core 0, the load on core 1 and Redis on core ", redisCore())
	}
	fmt.Fprintf(b.out, "%s on %d cores; %s\n", runtime.Version(), runtime.NumCPU(), pinning)
	return nil
}

func pinSelfToCore1() error {
	return exec.Command("taskset", "-apc", "1", fmt.Sprint(os.Getpid())).Run()
}

func redisCore() int { return min(2, runtime.NumCPU()-1) }

// deployment is the servers of one case.
type deployment struct {
	*bench
	target
	folder      string
	urls        []string
	nodes       []*child.Process
	redis       []*child.Process // one server, or a Cluster's shards
	admins      []*redis.Client  // one for each of redis
	metricsAddr string           // the first node's address for profiles
}

// withDeployment runs a case on new servers. fill, if set, runs when there is a store but no node yet.
func (b *bench) withDeployment(ctx context.Context, t target, nodes int, fill, run func(*deployment) error) (err error) {
	d := &deployment{bench: b, target: t}
	if t.name == remote {
		d.urls = []string{b.url}
		return run(d)
	}
	d.folder, err = os.MkdirTemp(b.dir, t.name)
	if err != nil {
		return err
	}
	defer d.stopRedis()
	if err := d.startRedis(ctx); err != nil {
		return err
	}
	if t.name == onCluster {
		nodes = max(nodes, clusterNodes)
	}
	if fill != nil {
		if err := fill(d); err != nil {
			return err
		}
	}
	for i := range nodes {
		node, err := d.startNode(ctx, i)
		if err != nil {
			return err
		}
		defer node.Kill()
		d.nodes = append(d.nodes, node)
		d.urls = append(d.urls, node.URL())
	}
	d.awaitPuzzlePools(ctx)
	if err := run(d); err != nil {
		return fmt.Errorf("%s: %w", t, err)
	}
	return nil
}

func (d *deployment) options(folder string, core int) child.Options {
	options := child.Options{Dir: filepath.Join(d.folder, folder)}
	if d.pin {
		options.Prefix = []string{"taskset", "-c", fmt.Sprint(core)}
	}
	return options
}

func (d *deployment) dataDir() string { return filepath.Join(d.folder, "data") }

// withStore opens the deployment's store directly. No node may be running on an embedded one.
func (d *deployment) withStore(ctx context.Context, use func(store.Store) error) (err error) {
	var st store.Store
	if d.redis != nil {
		st, err = redisstore.Open(ctx, d.redisURL())
	} else {
		st, err = boltstore.Open(d.dataDir())
	}
	if err != nil {
		return err
	}
	err = use(st)
	return errors.Join(err, st.Close())
}

func (d *deployment) startNode(ctx context.Context, i int) (node *child.Process, err error) {
	options := d.options(fmt.Sprint("node", i), 0)
	if d.name == baseline {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		return child.Node(ctx, self, options)
	}
	options.Args = []string{"--rate-limits=false", "--data", d.dataDir()}
	if d.redis != nil {
		options.Args = append(options.Args, "--redis", d.redisURL())
	}
	if d.profiles != "" && i == 0 {
		d.metricsAddr, err = child.FreeAddr()
		if err != nil {
			return nil, err
		}
		options.Args = append(options.Args, "--metrics-listen", d.metricsAddr)
	}
	return child.Node(ctx, cmp.Or(d.binary, d.ownBinary), options)
}

// awaitPuzzlePools waits until nodes that have just started have filled their puzzle pools.
func (d *deployment) awaitPuzzlePools(ctx context.Context) {
	if d.binary == "" {
		return // this build is told to make only the puzzles that rooms ask for
	}
	_ = sleep(ctx, 1200*time.Millisecond) // a node starts to fill its pool after about a second
	d.awaitIdle(ctx)
}

// awaitIdle waits, for 30 s at most, until the nodes use no processor.
func (d *deployment) awaitIdle(ctx context.Context) {
	for range 150 {
		before := cpuTime(d.nodes...)
		if sleep(ctx, 200*time.Millisecond) != nil || cpuTime(d.nodes...)-before <= 10*time.Millisecond {
			return
		}
	}
}

// profile saves one of the first node's profiles, if they were asked for.
func (d *deployment) profile(name, path string) {
	if d.metricsAddr == "" {
		return
	}
	reply, err := http.Get("http://" + d.metricsAddr + "/debug/pprof/" + path)
	if err == nil {
		defer reply.Body.Close()
		var data []byte
		data, err = io.ReadAll(reply.Body)
		if err == nil {
			err = os.WriteFile(filepath.Join(d.profiles, name+"-"+d.kind+"-"+d.String()+".pprof"), data, 0o600)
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
