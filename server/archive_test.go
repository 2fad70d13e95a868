package server

import (
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/archive"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/rooms/store/storetest/postgres"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
)

func withArchive(t *testing.T, hot store.Store, url string) *archive.Store {
	s := must(archive.Open(t.Context(), hot, url, rooms.ArchivePolicy{}))
	t.Cleanup(func() { s.Close() })
	return s
}

func TestReplaysAndEventsAreArchivedAndPlayOutlastsTheArchive(t *testing.T) {
	logtest.Capture(t)
	var pg postgres.Shared
	t.Cleanup(pg.Close)
	s := withArchive(t, storetest.Embedded(t), pg.Database(t))
	options := Options{Options: rooms.Options{Archived: true}, NoRateLimits: true}
	n := startNode(t, s, options)
	ann := n.soloRace(t, shikaku)
	replay := "/api/replays/" + ann.state.Replay
	ann.ok("GET", replay, nil, new(wire.Replay))
	over := newEvening(t, []*node{n}, 2, rounds(1))
	over.play(over.entrants...)
	between := newEvening(t, []*node{n}, 1, rounds(2))
	between.play(between.entrants...)
	eventually(t, "three replays and one event to move", func() bool {
		must(0, s.Move(t.Context()))
		return s.Moved() >= 4 && must(s.Store.Get(t.Context(), "replay:"+ann.state.Replay)) == nil && isStub(t, s, over)
	})

	// A node that has never seen the event reads it from the archive.
	fresh := func() *user { return stranger(t, startNode(t, s, n.options).url) }
	wantEvent := func(u *user, want string) {
		t.Helper()
		if got := table(over.seenBy(u)); got != want {
			t.Errorf("the standings are %q, not %q", got, want)
		}
	}
	wantEvent(fresh(), "P0:2 P1:1")
	over.do(over.organiser, "PATCH", "/rounds/1", wire.RoundChange{Void: new(true)})
	over.entrants[0].ok("DELETE", "/api/session", nil, new(any))
	must(0, s.Move(t.Context()))
	edited := table(over.seenBy(over.organiser))
	if strings.Contains(edited, "P0") || !strings.Contains(edited, "P1:0") {
		t.Errorf("after a void and a deletion, the standings are %q", edited)
	}
	wantEvent(fresh(), edited)

	file := backupOf(t, s)
	moved := withArchive(t, storetest.Embedded(t), pg.Database(t))
	restored(t, moved, file)
	if must(moved.Store.Get(t.Context(), "replay:"+ann.state.Replay)) != nil || !isStub(t, moved, over) {
		t.Error("a restore with an archive left a replay or an event in the store")
	}
	for _, copied := range []store.Store{restored(t, storetest.Embedded(t), file), moved} {
		u := stranger(t, startNode(t, copied, n.options).url)
		u.ok("GET", replay, nil, new(wire.Replay))
		wantEvent(u, edited)
	}

	pg.Server(t).Kill()
	visitor := fresh()
	visitor.fails("GET", replay, nil, 503, "unavailable", "store")
	visitor.fails("GET", over.path, nil, 503, "unavailable", "store")
	visitor.ok("GET", "/readyz", nil, new(any))
	visitor.ok("GET", "/api/replays/"+n.soloRace(t, shikaku).state.Replay, nil, new(wire.Replay))
	between.seenBy(visitor)
	between.play(between.entrants...)
	newEvening(t, []*node{n}, 1, rounds(1))
}

// isStub reports whether the hot store has only one entry of an event's log.
func isStub(t *testing.T, s *archive.Store, e *evening) bool {
	log := "event:" + strings.TrimPrefix(e.path, "/api/events/")
	return len(must(s.Store.Read(t.Context(), log, store.Position{}))) == 1
}
