package upgrade

import (
	"reflect"
	"testing"

	"github.com/gridrace/gridrace/server/wire"
)

// A node that dies between settling a race and taking it off the due-list leaves the race to be
// settled again, perhaps by the other release. The test puts settled races back on the list, since
// it cannot kill a node at that very point.
func TestOneReleaseDoesNotCountAgainWhatTheOtherSettled(t *testing.T) {
	eachWay(t, func(t *testing.T, c cluster) {
		avoidMidnight()
		due := openDueList(t, c.first.store)
		c.second.process.Kill()

		attempt := c.first.enter(c.first.newAttempt(c.ann), c.ann)
		attempt.host().send(start)
		match := c.first.enter(newMatch(c.first, c.ann, c.first, c.bob), c.ann, c.bob)
		attempt.host().awaitPhase("racing")
		match.host().awaitPhase("racing")
		races := due.races()
		if len(races) < 2 {
			t.Fatalf("two races are on, but the due-list has %v", races)
		}
		attempt.finish()
		match.finish()
		due.awaitSettled()
		c.first.process.Kill()

		check(t, c.second.process.Start(t.Context()))
		before := c.results(c.second, match)
		due.add(races)
		due.awaitSettled()

		for what, after := range c.results(c.second, match) {
			if !reflect.DeepEqual(before[what], after) {
				t.Errorf("settling again changed %s from %v to %v", what, before[what], after)
			}
		}
		c.second.wantRating(c.ann, 1662, 1)
		c.second.wantRating(c.bob, 1338, 1)
		leaderboard := get[wire.Leaderboard](c.second, c.ann, "/api/daily/shikaku/leaderboard")
		if len(leaderboard.Entries) != 1 {
			t.Errorf("only Ann has solved the daily, but its leaderboard has %+v", leaderboard.Entries)
		}
	})
}
