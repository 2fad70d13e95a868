package crowd

import (
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/server/wire"
)

// Lasting is what an audit read that belongs in an archive: the replays, and the events that are finished.
type Lasting struct {
	crowd *Crowd

	mu      sync.Mutex            // needed only during the audit
	replays map[string]readReplay // by id
	events  map[string]*wire.Event
}

type readReplay struct {
	reader string
	replay *wire.Replay
}

func (l *Lasting) addReplay(reader string, r *wire.Replay) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.replays[r.ID] = readReplay{reader, r}
}

func (l *Lasting) addEvent(e *wire.Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e.Phase == "finished" {
		l.events[e.Code] = e
	}
}

// Replays lists their ids.
func (l *Lasting) Replays() []string { return slices.Collect(maps.Keys(l.replays)) }

// Events lists their codes.
func (l *Lasting) Events() []string { return slices.Collect(maps.Keys(l.events)) }

// Reopen checks that each still opens, and is as the audit found it.
func (l *Lasting) Reopen() {
	a := l.crowd.newAudit()
	for id, before := range l.replays {
		fetch(a, checker.Archived, before.reader, "/api/replays/"+id, func(now *wire.Replay) {
			a.checker.Expect(checker.Archived, reflect.DeepEqual(now, before.replay), "the replay %s has changed", id)
		})
	}
	for code, before := range l.events {
		fetch(a, checker.Archived, "", "/api/events/"+code, func(now *wire.Event) {
			same := reflect.DeepEqual(now.Standings, before.Standings) && reflect.DeepEqual(now.Rounds, before.Rounds)
			a.checker.Expect(checker.Archived, same, "the event %s has changed", code)
		})
	}
	a.pending.Wait()
}
