package archive

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestABadURLIsExplainedWithoutItsPassword(t *testing.T) {
	t.Parallel()
	for url, says := range map[string]string{
		"host=127.0.0.1 password=hunter2":                        "must begin with postgres://",
		"redis://:hunter2@127.0.0.1":                             "must begin with postgres://",
		"postgres://ann:12/hunter2@127.0.0.1/db":                 "percent-encode",
		"postgres://ann:a@hunter2@127.0.0.1/db":                  "percent-encode",
		"postgres://ann:hunter2%zz@127.0.0.1/db":                 "percent-encode",
		"postgres://ann:hunter2/db":                              "host, port and options",
		"postgres://127.0.0.1/db?password=hunter2&sslmode=maybe": "host, port and options",
		"postgres://ann:hunter2@127.0.0.1/db?sslmode=maybe":      "sslmode",
	} {
		_, err := parseURL(url)
		if !errors.Is(err, ErrBadURL) || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v; want %q", url, err, says)
		}
	}
}

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	s := &site{t: t, hot: storetest.Embedded(t), url: pg.Database(t)}
	// The database is as a release with one migration left it.
	s.sql("CREATE TABLE gridrace_migrations (version integer PRIMARY KEY); INSERT INTO gridrace_migrations VALUES (1);" + migrations[0])
	fresh := &site{t: t, hot: s.hot, url: pg.Database(t)}
	var nodes sync.WaitGroup
	for _, s := range []*site{s, s, fresh, fresh, fresh} {
		nodes.Go(func() {
			if err := s.node(s.hot).db.health(); err != nil {
				t.Error(err)
			}
		})
	}
	nodes.Wait()
	if applied := s.sql("SELECT FROM gridrace_migrations"); applied != int64(len(migrations)) {
		t.Errorf("%d migrations were applied", applied)
	}
	s.sql("INSERT INTO gridrace_migrations VALUES (1000)")
	_, err := Open(t.Context(), s.hot, s.url, testPolicy{})
	wantErr(t, err, ErrNewerSchema)
}

func TestAWrongDatabaseIsNoticed(t *testing.T) {
	t.Parallel()
	s, other, unused := pairedSite(t), pairedSite(t), newSite(t)
	refused := func(hot store.Store, url string) error {
		_, err := Open(t.Context(), hot, url, testPolicy{})
		return err
	}
	wantErr(t, refused(s.hot, other.url), ErrOtherStore)
	wantErr(t, refused(s.hot, unused.url), ErrEmptyDatabase)
	wantErr(t, refused(unused.hot, s.url), ErrOtherStore)
	if err := refused(s.hot, strings.Replace(s.url, "/test_", "/missing_", 1)); err == nil || !strings.Contains(err.Error(), "does not exist") {
		t.Errorf("a missing database gives %v", err)
	}

	s.sql("DELETE FROM gridrace_owner") // under a running node
	_, err := s.Get(t.Context(), "replay:none")
	wantErr(t, err, ErrUnavailable)
	s.swap("player:a", "", "Ann")
	must(0, s.hot.Swap(t.Context(), "replay:a", nil, []byte("one"), 0))
	if s.Move(t.Context()) == nil {
		t.Error("a pass used the database")
	}
	s.want("replay:a", "one", true)
}

func TestAHungDatabaseCostsOneWaitAndNoWrite(t *testing.T) {
	s := pairedSite(t)
	s.swap("replay:moved", "", "one")
	head := s.appendAll("event:a", "made", "end")
	s.move()
	wantErr(t, pg.Server(t).Pause(true), nil)
	thaw := sync.OnceFunc(func() { wantErr(t, pg.Server(t).Pause(false), nil) })
	defer thaw()

	const crowd = 50 // more than there are connections
	var readers sync.WaitGroup
	for range crowd {
		readers.Go(func() {
			if _, err := s.Get(t.Context(), "replay:moved"); !errors.Is(err, ErrUnavailable) {
				t.Errorf("a read gives %v", err)
			}
		})
	}
	readers.Wait()
	began := time.Now()
	_, err := s.GetMany(t.Context(), []string{"replay:none"})
	wantErr(t, err, ErrUnavailable)
	_, err = s.Read(t.Context(), "event:a", store.Position{})
	wantErr(t, err, ErrUnavailable)
	wantErr(t, s.Move(t.Context()), ErrUnavailable)
	if took := time.Since(began); took >= readTimeout || s.Up() || s.Failures() != crowd+2 {
		t.Errorf("later calls took %v; up: %v, failures: %d", took, s.Up(), s.Failures())
	}
	wantErr(t, s.Swap(store.SkipArchive(t.Context()), "replay:new", nil, []byte("two"), 0), nil)
	s.want("replay:new", "two", true)
	s.appendAll("event:a", "edit")
	if later := must(s.Read(t.Context(), "event:a", head)); len(later) != 1 {
		t.Errorf("a reader who was up to date gets %v", later)
	}
	s.wantLog("event:none", "", 0)

	thaw()
	eventually(t, "the archive", s.Up)
	s.move()
	s.want("replay:new", "two", false)
	s.wantLog("event:a", "made end edit", 1)
}
