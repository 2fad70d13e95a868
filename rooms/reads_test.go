package rooms

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestOnlyThoseWhomAResultConcernsWaitForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := observe(storetest.Embedded(t)), t.Context()
		w, nodes := simulatedWorld(t, s, s.Store)
		id := must(players.In(s).Create(ctx, "Ann")).ID
		ann := w.begin(nodes[0], id)
		replay := raceID(t, s, w.code)
		time.Sleep(100 * time.Millisecond) // just past a pass of the other node
		s.delay(300*time.Millisecond, "swap profile:", "swap replay:")
		ann.giveUp()

		began := time.Now()
		nodes[1].AwaitResults(ctx, "bob", daily.Board("shikaku", 1))
		if _, err := nodes[1].Replay(ctx, "", "NONE"); !errors.Is(err, ErrNoReplay) || time.Since(began) != 0 {
			t.Errorf("others waited %v, and got %v", time.Since(began), err)
		}
		var readers sync.WaitGroup
		readers.Go(func() { must(nodes[1].Replay(ctx, "", replay)) })
		nodes[1].AwaitResults(ctx, id)
		if races := must(players.In(s).Profile(ctx, id)).Races; len(races) != 1 || time.Since(began) > time.Second {
			t.Errorf("after %v, Ann found %d races", time.Since(began), len(races))
		}
		readers.Wait()
	})
}

func TestAReplayIsReviewedOnceForAllNodes(t *testing.T) {
	s, ctx := observe(storetest.Embedded(t)), t.Context()
	w, nodes := newWorld(t, s, s)
	ann := w.join(nodes[0], "ann")
	w.start(ann)
	w.clock.Advance(5 * time.Second)
	ann.mustMove(1) // a rectangle of one cell, which is always a mistake
	ann.giveUp()
	id := raceID(t, s, w.code)
	first := must(nodes[0].Replay(ctx, "", id)).Reviews
	if first[0].Mistake.Hint == nil || first[0].Stalls[0].Hint == nil {
		t.Fatalf("the review lacks a hint: %+v", first[0])
	}
	want := must(json.Marshal(first))
	if got := must(json.Marshal(must(nodes[1].Replay(ctx, "", id)).Reviews)); !bytes.Equal(got, want) {
		t.Errorf("another node read %s, not %s", got, want)
	}

	// Only a review that is read, and not worked out again, can show what was planted in its record.
	stored := must(s.Get(ctx, "review:"+id))
	must(0, s.Swap(ctx, "review:"+id, stored, bytes.Replace(must(record.Unpack(stored)), []byte(`"text":"`), []byte(`"text":"Planted. `), 1), 0))
	if text := must(nodes[0].Replay(ctx, "", id)).Reviews[0].Mistake.Hint.Text; !strings.HasPrefix(text, "Planted. ") {
		t.Errorf("the hint is %q", text)
	}
}

func TestALiveRaceIsListedBehindAnyNumberOfAbandonedOnes(t *testing.T) {
	s, ctx := storetest.Embedded(t), t.Context()
	w, nodes := newWorld(t, s)
	n := nodes[0]
	wantListed := func(codes ...string) {
		t.Helper()
		w.clock.Advance(time.Second)
		var got []string
		for _, r := range must(n.Listing(ctx)).Races {
			got = append(got, r.Code)
		}
		if !slices.Equal(got, codes) {
			t.Errorf("%v are listed, want %v", got, codes)
		}
	}
	for range 110 { // more than one listing looks at
		w.begin(n, "gone").close()
	}
	abandoned := w.code
	ann := w.begin(n, "ann")
	wantListed(w.code)

	// The first release gives a race its place at the start, and never moves it.
	for _, member := range membersOf(t, s, "live", store.MaxScore)[:30] {
		if member.Score > 0 {
			must(0, s.Unrank(ctx, member.set, member.Name))
			must(0, s.Rank(ctx, "live", member.Name, -5000))
		}
	}
	wantListed(w.code)

	ann.close()
	w.code = abandoned
	w.join(n, "gone")
	wantListed(abandoned)
}

func TestTomorrowsDailiesAreGeneratedOnceAndAheadOfTime(t *testing.T) {
	s, ctx := observe(storetest.Embedded(t)), t.Context()
	w, nodes := newWorld(t, s, s)
	const claimed = "generating:daily-puzzle:shikaku:6" // by a node that then dies
	must(0, s.Swap(ctx, claimed, nil, []byte(`{"v":1,"is":"OTHER"}`), 0))
	w.clock.Advance(daily.End(5).Add(-30 * time.Minute).Sub(w.clock.Now()))
	for _, series := range slices.Backward(kinds.Dailies()) {
		key := fmt.Sprint("daily-puzzle:", series.ID, ":6")
		if "generating:"+key == claimed {
			if must(s.Store.Get(ctx, key)) != nil {
				t.Error("a puzzle that another node had claimed was generated")
			}
			must(0, s.Swap(ctx, claimed, must(s.Get(ctx, claimed)), nil, 0))
			w.clock.Advance(time.Minute)
		}
		eventually(t, key+" is stored", func() bool { return must(s.Store.Get(ctx, key)) != nil })
		if _, err := nodes[0].Attempt(ctx, Player{"ann", "ann"}, series.ID, 6); !errors.Is(err, ErrNoDaily) {
			t.Errorf("an early attempt gave %v", err)
		}
	}
	w.clock.Advance(29 * time.Minute)
	for _, series := range kinds.Dailies() {
		must(nodes[1].Attempt(ctx, Player{"ann", "ann"}, series.ID, 6))
	}
	if writes := s.take("swap daily-puzzle:"); writes != len(kinds.Dailies()) {
		t.Errorf("%d puzzles were written", writes)
	}
}

func TestRequestsForAMissingDailyShareOneGeneration(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(daily.End(5)))
		s := observe(storetest.Embedded(t))
		_, nodes := simulatedWorld(t, s)
		s.delay(time.Second, "get daily-puzzle:")
		var requests sync.WaitGroup
		for i := range 50 {
			requests.Go(func() { must(nodes[0].Attempt(t.Context(), Player{fmt.Sprint(i), "Ann"}, "shikaku", 0)) })
		}
		requests.Wait()
		const series = 7                                             // the days up to tomorrow, whose answers it must not repeat
		if reads := s.take("get daily-puzzle:"); reads != 2+series { // one finds none, and one is part of storing it
			t.Errorf("the puzzle was looked for %d times", reads)
		}
	})
}
