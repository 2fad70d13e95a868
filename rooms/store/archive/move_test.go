package archive

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

func TestNothingMovesWhileANodeCannotReadTheArchive(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.swap("replay:a", "", "one")
	s.swap("player:a", "", "Ann")
	s.swap("node:old", "", "1")
	s.move()
	s.move()
	s.swap("node:old", "1", "") // as if its heartbeat had lapsed in an outage
	s.move()
	s.want("replay:a", "one", true)
	wantErr(t, store.CheckComplete(t.Context(), s.hot), nil)

	s.swap("node:new", "", "reads")
	s.move()
	s.want("replay:a", "one", false)
	s.want("player:a", "Ann", true)
	wantErr(t, store.CheckComplete(t.Context(), s.hot), store.ErrNeedsArchive)
	wantErr(t, store.CheckComplete(t.Context(), s), nil)

	s.swap("node:old", "", "1")
	s.swap("replay:b", "", "two")
	s.appendAll("event:a", "made", "end")
	s.move()
	s.want("replay:b", "two", true)
	s.wantLog("event:a", "made end", 2)
}

func TestAMovedRecordIsRewrittenAndDeletedForGood(t *testing.T) {
	t.Parallel()
	s := pairedSite(t)
	s.swap("replay:a", "", "one")
	s.move()
	wantErr(t, s.Swap(t.Context(), "replay:a", nil, []byte("two"), 0), store.ErrConflict)
	wantErr(t, s.Swap(store.SkipArchive(t.Context()), "replay:a", nil, []byte("two"), 0), nil)
	s.want("replay:a", "two", true)
	s.move()
	s.want("replay:a", "two", false)

	s.swap("replay:a", "two", "three")
	s.swap("replay:a", "three", "") // which must not uncover "two"
	s.want("replay:a", "", true)
	if got := must(s.GetMany(t.Context(), []string{"replay:a"})); got[0] != nil {
		t.Errorf("GetMany gives %q", got)
	}
	s.move()
	s.want("replay:a", "", false)
}

func TestWhatIsWrittenDuringAMoveIsKept(t *testing.T) {
	t.Parallel()
	for _, value := range []string{"two", ""} {
		s := pairedSite(t)
		s.swap("replay:a", "", "one")
		s.appendAll("event:a", "made", "end")
		mover := s.interruptedNode(func() error {
			return s.Swap(t.Context(), "replay:a", []byte("one"), []byte(value), 0)
		})
		wantErr(t, mover.Move(t.Context()), nil)
		s.want("replay:a", value, true)
		s.move()
		s.want("replay:a", value, false)

		s.appendAll("event:a", "edit")
		mover = s.interruptedNode(func() error {
			s.appendAll("event:a", "late")
			return nil
		})
		wantErr(t, mover.Move(t.Context()), nil)
		s.wantLog("event:a", "made end edit late", 2)
	}
}

func TestAMoverMayDieAfterItsCopy(t *testing.T) {
	t.Parallel()
	s, died := pairedSite(t), errors.New("died")
	dying := s.interruptedNode(func() error { return died })
	s.appendAll("event:a", "made", "end")
	wantErr(t, dying.Move(t.Context()), died)
	s.wantLog("event:a", "made end", 2)
	s.swap("replay:a", "", "one")
	wantErr(t, dying.Move(t.Context()), died)
	s.want("replay:a", "one", true)

	s.move()
	s.want("replay:a", "one", false)
	s.wantLog("event:a", "made end", 1)
}

func TestNoUpdateIsLostAmongSeveralMovers(t *testing.T) {
	t.Parallel()
	s := pairedSite(t)
	const writers, updates = 3, 15
	var writing atomic.Int32
	writing.Store(writers)
	var nodes sync.WaitGroup
	for range writers {
		node := s.node(s.hot)
		nodes.Go(func() {
			for writing.Load() > 0 {
				must(0, node.Move(t.Context()))
			}
		})
		nodes.Go(func() {
			defer writing.Add(-1)
			for done := 0; done < updates; {
				old := must(node.Get(t.Context(), "replay:a"))
				if node.Swap(t.Context(), "replay:a", old, fmt.Append(nil, string(old), "x"), 0) == nil {
					done++
					must(0, node.Move(t.Context()))
				}
			}
		})
	}
	nodes.Wait()
	if got := must(s.Get(t.Context(), "replay:a")); len(got) != writers*updates {
		t.Errorf("%d of %d updates were kept", len(got), writers*updates)
	}
}

func TestOnlyFinishedLogsMoveAndTheirNamesStayTaken(t *testing.T) {
	t.Parallel()
	s := pairedSite(t)
	s.appendAll("event:on", "made", "round")
	first := s.appendAll("event:over", "made")
	s.appendAll("event:over", "end")
	room := s.appendAll("room:a", "made", "end")
	s.move()
	s.move()
	s.wantLog("event:on", "made round", 2)
	s.wantLog("event:over", "made end", 1)
	s.wantLog("room:a", "made end", 2)
	if s.Moved() != 1 {
		t.Errorf("%d logs count as moved", s.Moved())
	}
	_, err := s.Append(t.Context(), "event:over", store.Position{}, []byte("made"), 0)
	wantErr(t, err, store.ErrConflict)
	wantErr(t, s.Trim(t.Context(), "room:a", room, []byte("snapshot")), nil)
	s.wantLog("room:a", "snapshot", 1)

	s.sql("DELETE FROM gridrace_logs")
	_, err = s.Read(t.Context(), "event:over", first)
	wantErr(t, err, ErrUnavailable)
}

func TestARecordKeepsItsLifetime(t *testing.T) {
	t.Parallel()
	s := pairedSite(t)
	const lifetime = 30 * 24 * time.Hour
	wantErr(t, s.Swap(t.Context(), "replay:a", nil, []byte("one"), lifetime), nil)
	s.swap("replay:b", "", "two")
	s.move()
	if got := list(t.Context(), s, func() {}); len(got) != 2 || got["replay:b"] != 0 || (got["replay:a"]-lifetime).Abs() > time.Minute {
		t.Fatalf("the lifetimes are %v", got)
	}
	s.sql("UPDATE gridrace_records SET expires_at = expires_at - interval '31 days'")
	s.want("replay:a", "", false)
	s.move()
	if rows := s.sql("SELECT FROM gridrace_records"); rows != 1 {
		t.Errorf("%d rows are left", rows)
	}
}

// list calls between after each page, and panics if a record is listed twice.
func list(ctx context.Context, s store.Store, between func()) map[string]time.Duration {
	ttls := map[string]time.Duration{}
	must(0, s.List(ctx, store.Records, func(page []store.Listed) error {
		for _, listed := range page {
			if _, twice := ttls[listed.Name]; twice {
				return errors.New("listed twice: " + listed.Name)
			}
			ttls[listed.Name] = listed.TTL
		}
		between()
		return nil
	}))
	return ttls
}

func TestRecordsThatMoveDuringAListingAreListedOnce(t *testing.T) {
	t.Parallel()
	s := pairedSite(t)
	const count = 2*listPageSize + 10
	var writers sync.WaitGroup
	for i := range count {
		writers.Go(func() { must(0, s.hot.Swap(t.Context(), fmt.Sprint("replay:", i), nil, []byte("x"), 0)) })
	}
	writers.Wait()
	if got := list(t.Context(), s, s.move); len(got) != count || s.Moved() != count {
		t.Errorf("of %d records, %d were listed and %d moved", count, len(got), s.Moved())
	}
	if got := list(store.SkipArchive(t.Context()), s, func() {}); len(got) != 0 {
		t.Errorf("the hot records are %v", got)
	}
}

// listCounter counts the listings of a store's records.
type listCounter struct {
	store.Store
	count *atomic.Int32
}

func (c listCounter) List(ctx context.Context, class store.Class, visit func([]store.Listed) error) error {
	if class == store.Records {
		c.count.Add(1)
	}
	return c.Store.List(ctx, class, visit)
}

func TestNodesShareOnePassAndItsRest(t *testing.T) {
	t.Parallel()
	s := pairedSite(t)
	s.swap("replay:a", "", "one")
	var passes atomic.Int32
	var nodes sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	for range 3 {
		node := s.node(listCounter{s.hot, &passes})
		nodes.Go(func() { node.Run(ctx, time.Hour) })
	}
	eventually(t, "the rest", func() bool { return list(t.Context(), s.hot, func() {})[turnKey] > time.Minute })
	stop()
	nodes.Wait()
	s.want("replay:a", "one", false)
	if passes.Load() != 1 {
		t.Errorf("there were %d passes", passes.Load())
	}
}
