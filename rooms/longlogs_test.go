package rooms

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func (v *visitor) rematch(times int) {
	for range times {
		v.giveUp()
		must(0, v.Do(v.t.Context(), race.Start{Caller: v.Caller(0), Rematch: true}))
		v.until(func(s *Snapshot) bool { return s.Phase == race.Racing })
	}
}

func TestOpeningAMuchUsedRoomFoldsOnlyItsLastRace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := observe(storetest.Embedded(t)), t.Context()
		w, nodes := simulatedWorld(t, s.Store, s)
		ann := w.begin(nodes[0], "ann")
		ann.rematch(100)
		ann.mustMove(1)
		ann.giveUp()
		time.Sleep(time.Second)
		log := logName(w.code)
		all := len(must(s.Read(ctx, log, store.Position{})))
		want := must(nodes[0].live.State(w.code))

		wantRead := func(when string, least, most int) {
			t.Helper()
			s.take("read")
			got := must(nodes[1].live.State(w.code))
			if read := s.take("read"); read < least || read > most {
				t.Errorf("%s: read %d of %d entries, want %d to %d", when, read, all, least, most)
			}
			if !reflect.DeepEqual(got.View("ann", 0).Players, want.View("ann", 0).Players) || got.Result(want.Deadline()) == nil {
				t.Errorf("%s: the room is %+v", when, got.View("ann", 0))
			}
			time.Sleep(time.Second)
		}
		const few = 140
		wantRead("with a checkpoint", 0, few)

		good := string(must(s.Get(ctx, log)))
		for name, bad := range map[string]string{
			"as the first release left it": "",
			"of a log that was lost":       strings.Replace(good, `"Seq":`, `"Seq":1`, 1),
			"of another form":              `{"v":1,"is":{"state":"e30="}}`,
		} {
			must(0, s.Swap(ctx, log, must(s.Get(ctx, log)), []byte(bad), 0))
			wantRead(name, all, all)
			wantRead("after "+name, 0, few)
		}
	})
}

// pad lengthens a room's log with entries that change nothing.
func pad(t *testing.T, s store.Store, code string, n int) {
	entries := must(s.Read(t.Context(), logName(code), store.Position{}))
	for range n {
		at := entries[len(entries)-1].At.Next()
		entries = append(entries, store.Entry{At: at, Data: []byte(`{"v":1,"events":[]}`)})
	}
	must(0, s.Load(t.Context(), logName(code), entries, time.Hour))
}

func TestALogThatIsSlowToReadOpensAndDelaysNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := observe(storetest.Embedded(t)), t.Context()
		w, nodes := simulatedWorld(t, s)
		n := nodes[0]
		var slowReplays []string
		for i := range 20 { // more than are settled or listed at once
			w.begin(n, fmt.Sprint("slow", i)).close()
			slowReplays = append(slowReplays, raceID(t, s, w.code))
			pad(t, s, w.code, 2000)
			s.delay(4*time.Millisecond, "read "+logName(w.code)) // a part is within the timeout, and the whole is not
		}
		slowCode := w.code
		bob := w.begin(n, "bob")
		for _, member := range membersOf(t, s, DueSet, store.MaxScore) {
			must(0, s.Rank(ctx, member.set, member.Name, 0))
		}
		time.Sleep(20 * time.Second)

		began := time.Now()
		if listing := must(n.Listing(ctx)); len(listing.Races) != 1 {
			t.Errorf("%d races are listed", len(listing.Races))
		}
		bob.giveUp()
		must(n.Replay(ctx, "", raceID(t, s, w.code)))
		if took := time.Since(began); took > 3*cluster.BriefWait {
			t.Errorf("the listing and Bob's replay took %v", took)
		}

		must(n.Find(slowCode))
		time.Sleep(3 * time.Minute)
		for _, id := range slowReplays {
			must(n.Replay(ctx, "", id))
		}
		if dueCount(t, s) != 0 || n.Running() != 1 {
			t.Errorf("%d races are due, and %d rooms are in memory", dueCount(t, s), n.Running())
		}
	})
}

func TestARoomIsSpentByItsLogsBytesAndThenStopsGrowing(t *testing.T) {
	s := storetest.Embedded(t)
	w, nodes := newWorld(t, s)
	nodes[0].live.MaxBytes = 2000
	ann := w.join(nodes[0], "ann")
	w.start(ann)
	for range 50 {
		w.join(nodes[0], "bob").close()
	}
	size := 0
	for _, e := range must(s.Read(t.Context(), logName(w.code), store.Position{})) {
		size += len(e.Data)
	}
	if size < 4000 || size > 4500 {
		t.Errorf("coming and going grew the log to %d bytes", size)
	}
	ann.mustMove(1)
	ann.giveUp()
	if err := ann.Do(t.Context(), race.Start{Caller: ann.Caller(0), Rematch: true}); !errors.Is(err, live.ErrLogFull) {
		t.Errorf("a rematch gave %v", err)
	}
}

func TestABacklogOfOneRoomsRacesIsSettledInLinearTime(t *testing.T) {
	captureLogs(t)
	synctest.Test(t, func(t *testing.T) {
		s, ctx := observe(storetest.Embedded(t)), t.Context()
		w, nodes := simulatedWorld(t, observe(s.Store)) // which cannot trim, so the log keeps every race
		ann := w.begin(nodes[0], "ann")
		ann.rematch(100)
		ann.close()
		nodes[0].Close()
		entries := must(s.Read(ctx, logName(w.code), store.Position{}))
		races := RacesSince(logName(w.code), entries, time.Time{})
		for i, name := range races {
			must(0, s.Rank(ctx, DueSet, name, int64(-i))) // the latest first
		}

		s.take("read")
		_, restarted := simulatedWorld(t, s)
		restarted[0].AwaitSettled()
		left := must(s.Count(ctx, DueSet, store.MaxScore))
		if read := s.take("read"); left != 1 || read > 15*len(entries) {
			t.Errorf("%d races are left, after %d reads of %d entries", left, read, len(entries))
		}
	})
}
