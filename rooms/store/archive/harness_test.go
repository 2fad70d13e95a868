package archive

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/rooms/store/storetest/postgres"
)

// pg is shared, so a test that stops it must not be parallel.
var pg postgres.Shared

func TestMain(m *testing.M) {
	defer pg.Close()
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

type testPolicy struct{}

func (testPolicy) MovesRecord(key string) bool { return strings.HasPrefix(key, "replay:") }
func (testPolicy) MovesLog(name string) bool   { return strings.HasPrefix(name, "event:") }
func (testPolicy) IsHeartbeat(key string) bool { return strings.HasPrefix(key, "node:") }
func (testPolicy) ReadsArchive(b []byte) bool  { return string(b) == "reads" }
func (testPolicy) Finished(entries []store.Entry) bool {
	return slices.ContainsFunc(entries, func(e store.Entry) bool { return string(e.Data) == "end" })
}

// site is a hot store and a database, with one node on them.
type site struct {
	*Store
	t   *testing.T
	hot store.Store
	url string
}

func newSite(t *testing.T) *site {
	s := &site{t: t, hot: storetest.Embedded(t), url: pg.Database(t)}
	s.Store = s.node(s.hot)
	return s
}

func pairedSite(t *testing.T) *site {
	s := newSite(t)
	s.move()
	s.move()
	return s
}

// node is one more node, which reaches the hot store through hot.
func (s *site) node(hot store.Store) *Store {
	node := must(Open(s.t.Context(), unclosed{hot}, s.url, testPolicy{}))
	s.t.Cleanup(func() { node.Close() })
	return node
}

type unclosed struct{ store.Store }

func (unclosed) Close() error { return nil }

func (u unclosed) Trim(ctx context.Context, log string, upTo store.Position, snapshot []byte) error {
	return store.Trim(ctx, u.Store, log, upTo, snapshot)
}

// interrupted calls before once, when a mover has committed a copy and is about to drop the hot one.
// An error stands for the mover's death.
type interrupted struct {
	store.Store
	before func() error
}

func (s *site) interruptedNode(before func() error) *Store {
	return s.node(interrupted{s.hot, sync.OnceValue(before)})
}

func (i interrupted) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	if value == nil {
		if err := i.before(); err != nil {
			return err
		}
	}
	return i.Store.Swap(ctx, key, old, value, ttl)
}

func (i interrupted) Trim(ctx context.Context, log string, upTo store.Position, snapshot []byte) error {
	if err := i.before(); err != nil {
		return err
	}
	return store.Trim(ctx, i.Store, log, upTo, snapshot)
}

func (s *site) move() {
	s.t.Helper()
	wantErr(s.t, s.Move(s.t.Context()), nil)
}

func (s *site) swap(key, old, value string) {
	s.t.Helper()
	wantErr(s.t, s.Swap(s.t.Context(), key, []byte(old), []byte(value), 0), nil)
}

// want checks a record's value, and whether the hot store has anything under its name.
func (s *site) want(key, value string, isHot bool) {
	s.t.Helper()
	got, err := s.Get(s.t.Context(), key)
	hot := must(s.hot.Get(s.t.Context(), key))
	if err != nil || string(got) != value || (hot != nil) != isHot {
		s.t.Fatalf("%s is %q, %v, and %q in the hot store; want %q, hot: %v", key, got, err, hot, value, isHot)
	}
}

func (s *site) appendAll(log string, entries ...string) (head store.Position) {
	head = s.Heads(s.t.Context(), []string{log})[0]
	for _, data := range entries {
		head = must(s.Append(s.t.Context(), log, head, []byte(data), 0))
	}
	return head
}

// wantLog checks a log's entries, and how many of them, or stubs, the hot store has.
func (s *site) wantLog(log, want string, hot int) {
	s.t.Helper()
	var got []string
	for _, e := range must(s.Read(s.t.Context(), log, store.Position{})) {
		got = append(got, string(e.Data))
	}
	left := must(s.hot.Read(s.t.Context(), log, store.Position{}))
	if strings.Join(got, " ") != want || len(left) != hot {
		s.t.Fatalf("%s is %q with %d hot entries; want %q with %d", log, got, len(left), want, hot)
	}
}

// sql runs a statement as the database's operator would, and returns the number of rows.
func (s *site) sql(statement string) int64 {
	conn := must(pgx.Connect(s.t.Context(), s.url))
	defer conn.Close(s.t.Context())
	return must(conn.Exec(s.t.Context(), statement)).RowsAffected()
}

func wantErr(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting for", what)
		}
	}
}
