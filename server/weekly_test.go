package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

func (u *user) thisWeek() (week *wire.Dailies, weekly wire.Daily) {
	all, _ := u.today()
	return all.Weekly, all.Weekly.Dailies[0]
}

func TestTheWeeklyIsOneAttemptForAWholeWeek(t *testing.T) {
	const day = 24 * time.Hour
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	week, _ := ann.thisWeek()
	n.clock.Advance(time.Duration(week.NextInMs) * time.Millisecond)
	week, _ = ann.thisWeek()
	if now := n.clock.Now().UTC(); now.Weekday() != time.Monday || now.Hour() != 0 || week.NextInMs != (7*day).Milliseconds() {
		t.Fatalf("week %d began at %s, and lasts %d ms", week.Number, now, week.NextInMs)
	}

	attempt := ann.attempt("weekly")
	n.begin("start", attempt)
	if width, _ := attempt.puzzle().Size(); width != 20 || attempt.state.Settings.Difficulty != "expert" || !attempt.state.Counts {
		t.Fatalf("the attempt is %+v", attempt.state)
	}
	n.solveAfter(90*time.Minute, attempt)
	for _, class := range []store.Class{store.Logs, store.Records} {
		must(0, n.store.List(t.Context(), class, func(page []store.Listed) error {
			for _, item := range page {
				provesAttempt := class == store.Logs || strings.HasPrefix(item.Name, "attempt:")
				if provesAttempt && item.TTL < 7*day-2*time.Hour {
					t.Errorf("%s expires in %s, before the week is over", item.Name, item.TTL)
				}
			}
			return nil
		}))
	}

	n.clock.Advance(6 * day)
	_, weekly := ann.thisWeek()
	if again := ann.attempt("weekly"); again.state.Code != attempt.state.Code || weekly.Status != "solved" || weekly.Solvers != 1 {
		t.Errorf("on Sunday she has room %s, and stands at %+v", again.state.Code, weekly)
	}
	newUser(t, n.url, "Bob").fails("GET", "/api/replays/"+weekly.Replay, nil, http.StatusForbidden, "spoiler", "")

	n.clock.Advance(day)
	next, weekly := ann.thisWeek()
	if next.Number != week.Number+1 || weekly.Status != "ready" || weekly.Streak != 1 {
		t.Errorf("in week %d she stands at %+v", next.Number, weekly)
	}
}

func TestTheWeeklyWaitsForEveryNodeToKnowIt(t *testing.T) {
	n := startNode(t, storetest.Embedded(t), Options{Options: rooms.Options{MaxFormat: 1}})
	newUser(t, n.url, "Ann").fails("POST", "/api/daily/weekly", nil, http.StatusBadRequest, "bad_settings", "upgraded")
}
