package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// hangTimeout only turns a hang into a failure.
const hangTimeout = 20 * time.Second

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func logName(code string) string { return "room:" + code }
func replayKey(id string) string { return "replay:" + id }

// logs are what a test's nodes have logged.
type logs struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logs) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logs) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// captureLogs keeps the faults that a test causes on purpose out of the output, unless it fails.
// The logger is global, so the test must not be parallel, though its subtests may be.
func captureLogs(t *testing.T) *logs {
	captured := new(logs)
	log.SetOutput(captured) // slog's default logger writes through package log
	t.Cleanup(func() {
		log.SetOutput(os.Stderr)
		if t.Failed() {
			t.Log(captured)
		}
	})
	return captured
}

type world struct {
	t     *testing.T
	clock *clock.Manual
	code  string

	limitSeconds int // of the races that begin starts
}

// newWorld starts a node on each store, and makes a room that ann hosts.
func newWorld(t *testing.T, stores ...store.Store) (*world, []*Node) {
	w := &world{t: t, clock: clock.NewManual(time.UnixMilli(1e12))}
	var nodes []*Node
	for _, s := range stores {
		nodes = append(nodes, must(Start(t.Context(), s, Options{Clock: w.clock})))
		t.Cleanup(nodes[len(nodes)-1].Close)
	}
	w.code = must(nodes[0].Create(t.Context(), Player{"ann", "ann"}, race.Settings{Kind: "shikaku"}, nil)).Code
	return w, nodes
}

// appendRaw adds an entry to a room's log behind the nodes' backs.
func appendRaw(t *testing.T, s store.Store, code, entry string) {
	entries := must(s.Read(t.Context(), logName(code), store.Position{}))
	must(s.Append(t.Context(), logName(code), entries[len(entries)-1].At, []byte(entry), time.Hour))
}

type visitor struct {
	*Conn
	t       *testing.T
	updates chan *Update
	dropped chan error
	close   func()
}

func (v *visitor) Send(u *Update)    { v.updates <- u }
func (v *visitor) Drop(reason error) { v.dropped <- reason }

func (w *world) visit(n *Node, name string) *visitor {
	v := &visitor{t: w.t, updates: make(chan *Update, 10_000), dropped: make(chan error, 2)}
	v.Conn = must(n.Open(w.t.Context(), w.code, Player{name, name}))
	v.close = sync.OnceFunc(v.Close)
	w.t.Cleanup(v.close)
	return v
}

func (w *world) join(n *Node, name string) *visitor {
	v := w.visit(n, name)
	if err := v.Join(v); err != nil {
		w.t.Fatal(err)
	}
	return v
}

func (w *world) start(host *visitor) {
	if err := host.Do(w.t.Context(), race.Start{Caller: host.Caller(0)}); err != nil {
		w.t.Fatal(err)
	}
	if w.clock != nil { // otherwise the world is simulated, and time passes by itself
		w.clock.Advance(3 * time.Second)
	}
	host.until(func(s *Snapshot) bool { return s.Phase == race.Racing })
}

func (v *visitor) next() *Update {
	v.t.Helper()
	select {
	case u := <-v.updates:
		return u
	case <-time.After(hangTimeout):
		v.t.Fatal("no update came")
		return nil
	}
}

func (v *visitor) until(ok func(*Snapshot) bool) {
	v.t.Helper()
	for {
		if s := v.next().State; s != nil && ok(s) {
			return
		}
	}
}

func (v *visitor) wantDrop(reason error) {
	v.t.Helper()
	select {
	case got := <-v.dropped:
		if !errors.Is(got, reason) {
			v.t.Fatalf("dropped for %v, want %v", got, reason)
		}
	case <-time.After(hangTimeout):
		v.t.Fatalf("not dropped for %v", reason)
	}
}

func (v *visitor) move(n int) error {
	return v.Do(v.t.Context(), race.Move{Caller: v.Caller(0), N: n, Move: json.RawMessage(`{"op":"draw","rect":[0,0,1,1]}`)})
}

func (v *visitor) mustMove(n int) {
	if err := v.move(n); err != nil {
		v.t.Error(err)
	}
}

// faulty is a real store that can be made to misbehave.
type faulty struct {
	store.Store
	deaf     bool // delivers no notices
	down     atomic.Bool
	diverged atomic.Bool  // for one read
	deadNode atomic.Value // the key of a node whose heartbeat has lapsed
}

var errDown = errors.New("down")

func (f *faulty) Watch(log string, wake func(store.Position)) func() {
	if f.deaf {
		return func() {}
	}
	return f.Store.Watch(log, wake)
}

func (f *faulty) Append(ctx context.Context, log string, after store.Position, data []byte, ttl time.Duration) (store.Position, error) {
	if f.down.Load() {
		return store.Position{}, errDown
	}
	return f.Store.Append(ctx, log, after, data, ttl)
}

func (f *faulty) Read(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	if f.diverged.Swap(false) {
		after.Tag++
	}
	return f.Store.Read(ctx, log, after)
}

func (f *faulty) Heads(ctx context.Context, logs []string) []store.Position {
	heads := f.Store.Heads(ctx, logs)
	for i := 0; i < len(heads) && f.diverged.Load(); i++ {
		heads[i].Tag++
	}
	return heads
}

func (f *faulty) Get(ctx context.Context, key string) ([]byte, error) {
	if f.deadNode.Load() == key {
		return nil, nil
	}
	return f.Store.Get(ctx, key)
}

// eventually waits for something that another goroutine is bound to do.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(hangTimeout); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("timed out before", what)
		}
	}
}
