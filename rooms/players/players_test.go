package players

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func rated(id string, at int64, winner, loser Account) *race.Result {
	return &race.Result{ID: id, StartedAt: at, Mode: race.Match, Counts: true, Settings: race.Settings{Kind: "k", Size: 7}, Runs: []race.Run{
		{Player: winner.ID, Status: race.Solved, Place: 1, Won: true, Time: 9000 - at}, {Player: loser.ID, Status: race.GaveUp},
	}}
}

func attempt(id string, player Account, time int64) *race.Result {
	return &race.Result{ID: id, Mode: race.Attempt, Counts: true, Daily: &race.Daily{ID: "d", Number: 5}, Runs: []race.Run{
		{Player: player.ID, Status: race.Solved, Place: 1, Time: time},
	}}
}

func wantLeaderboard(t *testing.T, p Players, leaderboard, want string) {
	t.Helper()
	got := ""
	for _, s := range must(p.Top(t.Context(), leaderboard, 9)) {
		got += fmt.Sprintf("%d.%s=%d ", s.Rank, s.Name, s.Score)
	}
	if got != want {
		t.Errorf("%s is %q, want %q", leaderboard, got, want)
	}
}

func TestARaceCountsOnceHoweverManyNodesSettleIt(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		p, ctx := In(open()), t.Context()
		ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
		var nodes sync.WaitGroup
		for range 6 {
			node := In(open())
			nodes.Go(func() {
				if changes := must(node.Settle(ctx, rated("one", 0, ann, bob))); changes[0].After != 1662 || changes[1].After != 1338 {
					t.Errorf("the changes are %+v", changes)
				}
			})
		}
		nodes.Wait()
		if profile := must(p.Profile(ctx, ann.ID)); len(profile.Races) != 1 || profile.Rating("k").Races != 1 {
			t.Errorf("the profile is %+v", profile)
		}
		wantLeaderboard(t, p, RatingBoard("k"), "1.Ann=-1662 2.Bob=-1338 ")
	})
}

func TestARaceWithAProgramChangesNoRating(t *testing.T) {
	p, ctx := In(storetest.Embedded(t)), t.Context()
	ann, robin := must(p.Create(ctx, "Ann")), must(p.CreateProgram(ctx, "Robin"))
	if changes := must(p.Settle(ctx, rated("one", 0, robin, ann))); len(changes) > 0 {
		t.Errorf("the changes are %+v", changes)
	}
	wantLeaderboard(t, p, RatingBoard("k"), "")
}

func TestVoidingTakesBackBothRatingsAndTheBestTime(t *testing.T) {
	p, ctx := In(storetest.Embedded(t)), t.Context()
	ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
	must(p.Settle(ctx, rated("one", 0, ann, bob)))
	must(p.Settle(ctx, rated("two", 1000, ann, bob)))
	if bests := must(p.Profile(ctx, ann.ID)).Bests; len(bests) != 1 || bests[0].ID != "two" {
		t.Errorf("the bests are %+v", bests)
	}
	check(t, p.Void(ctx, ann.ID, "two"), p.Void(ctx, bob.ID, "two"))
	must(p.Settle(ctx, rated("two", 1000, ann, bob))) // a late repeat
	wantLeaderboard(t, p, RatingBoard("k"), "1.Ann=-1662 2.Bob=-1338 ")
	if bests := must(p.Profile(ctx, ann.ID)).Bests; len(bests) != 1 || bests[0].ID != "one" {
		t.Errorf("after voiding, the bests are %+v", bests)
	}
	if err := p.Void(ctx, ann.ID, "three"); !errors.Is(err, errNoResult) {
		t.Errorf("an unknown race gave %v", err)
	}
}

func TestLeaderboardsFollowBansVoidsRenamesAndDeletions(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		p, ctx, leaderboard := In(open()), t.Context(), daily.Board("d", 5)
		ann, bob, cy := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob")), must(p.Create(ctx, "Cy"))
		for i, a := range []Account{ann, bob, cy} {
			must(p.Settle(ctx, attempt(a.Name, a, int64(i+1))))
		}
		check(t, p.Ban(ctx, ann.ID, true))
		must(p.Rename(ctx, bob.ID, "Rob"))
		wantLeaderboard(t, p, leaderboard, "1.Rob=2 2.Cy=3 ")
		check(t, p.Ban(ctx, ann.ID, false), p.Void(ctx, bob.ID, "Bob"), p.Delete(ctx, cy.ID))
		must(p.Settle(ctx, attempt("Cy", cy, 3))) // a late repeat brings nothing back
		if n := must(p.store.Count(ctx, leaderboard, store.MaxScore)); n != 1 || must(p.store.Get(ctx, personal.Profile.Key(cy.ID))) != nil {
			t.Errorf("%d on the leaderboard, or a deleted profile remains", n)
		}
		wantLeaderboard(t, p, leaderboard, "1.Ann=1 ")
	})
}

func TestARaceThatEndsAnotherWayAfterAFailoverCountsOnlyThatWay(t *testing.T) {
	ratings := func(lostFinish bool) string {
		p, ctx := In(storetest.Embedded(t)), t.Context()
		ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
		must(p.Settle(ctx, rated("one", 0, ann, bob)))
		if lostFinish {
			must(p.Settle(ctx, rated("two", 1, ann, bob)))
		}
		must(p.Settle(ctx, rated("two", 1, bob, ann)))
		var all string
		for _, s := range must(p.Top(ctx, RatingBoard("k"), 9)) {
			profile := must(p.Profile(ctx, s.ID))
			r := profile.Rating("k")
			all += fmt.Sprintf("%s %d ±%.1f %v, %d of %d races, best %d\n", s.Name, -s.Score, r.Glicko.Deviation, r.History, r.Races, len(profile.Races), profile.Bests[0].Time)
		}
		return all
	}
	if got, want := ratings(true), ratings(false); got != want {
		t.Errorf("the ratings are\n%swant\n%s", got, want)
	}
}

func TestARatedRaceOfThreeIsRatedAndVoidedForAll(t *testing.T) {
	p, ctx := In(storetest.Embedded(t)), t.Context()
	ann, bob, cy := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob")), must(p.Create(ctx, "Cy"))
	result := rated("one", 0, ann, bob)
	result.Runs = append(result.Runs, race.Run{Player: cy.ID, Status: race.GaveUp})
	changes := must(p.Settle(ctx, result))
	if len(changes) != 3 || changes[0].After <= 1662 || changes[1].After >= 1500 || changes[1].After != changes[2].After {
		t.Fatalf("the changes are %+v; want more than a win over one rival, and equal losses", changes)
	}
	check(t, p.Void(ctx, bob.ID, "one"))
	wantLeaderboard(t, p, RatingBoard("k"), "")
}

func TestADamagedProfileKeepsNoOtherPlayerFromTheirResult(t *testing.T) {
	s, ctx := storetest.Embedded(t), t.Context()
	p := In(s)
	ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
	check(t, s.Swap(ctx, personal.Profile.Key(ann.ID), nil, []byte("garbage"), 0))
	result := rated("one", 0, ann, bob)
	result.Mode, result.Counts = race.Private, false
	if _, err := p.Settle(ctx, result); err == nil || len(must(p.Profile(ctx, bob.ID)).Races) != 1 {
		t.Errorf("settling gave %v, or Bob has no race", err)
	}
}

func TestFieldsOfALaterReleaseSurviveEveryChangeToAPlayer(t *testing.T) {
	s, ctx := storetest.Embedded(t), t.Context()
	p := In(s)
	ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
	must(p.Settle(ctx, rated("one", 0, ann, bob)))
	fields := map[string][]string{ // each is put before a field that this release knows
		personal.Account.Key(ann.ID): {`"name":`},
		personal.Profile.Key(ann.ID): {`"ratings":`, `"history":`, `"racers":`, `"rival":`},
	}
	for key, before := range fields {
		old := must(s.Get(ctx, key))
		data := string(old)
		for i, field := range before {
			data = strings.ReplaceAll(data, field, fmt.Sprintf(`"later%d":"kept",%s`, i, field))
		}
		check(t, s.Swap(ctx, key, old, []byte(data), 0))
	}

	must(p.Rename(ctx, ann.ID, "Anna"))
	must(p.Settle(ctx, rated("two", 1, ann, bob)))
	check(t, p.Ban(ctx, ann.ID, true), p.Ban(ctx, ann.ID, false), p.Void(ctx, ann.ID, "one"), p.Renew(ctx, ann.ID))

	for key, before := range fields {
		for i := range before {
			if data := string(must(s.Get(ctx, key))); !strings.Contains(data, fmt.Sprintf(`"later%d":"kept"`, i)) {
				t.Errorf("the field beside %s is gone from %s", before[i], data)
			}
		}
	}
	if got := must(p.Get(ctx, ann.ID)); got != (Account{ID: ann.ID, Name: "Anna"}) {
		t.Errorf("the account is %+v", got)
	}
}

func TestARatedRaceSettledAgainAfterItLeftTheProfileCountsOnce(t *testing.T) {
	p, ctx := In(storetest.Embedded(t)), t.Context()
	ann, bob := must(p.Create(ctx, "Ann")).ID, must(p.Create(ctx, "Bob")).ID
	rated := &race.Result{ID: "rated", Mode: race.Match, Counts: true, StartedAt: 1, Settings: race.Settings{Kind: "shikaku"},
		Runs: []race.Run{{Player: ann, Status: race.Solved, Won: true}, {Player: bob, Status: race.GaveUp}}}
	must(p.Settle(ctx, rated))
	for i := range keptRaces {
		must(p.Settle(ctx, &race.Result{ID: fmt.Sprint(i), StartedAt: int64(2 + i), Runs: []race.Run{{Player: ann}}}))
	}
	must(p.Settle(ctx, rated))
	if rating := must(p.Profile(ctx, ann)).Rating("shikaku"); rating.Races != 1 {
		t.Errorf("the rating is %+v", rating)
	}
}
