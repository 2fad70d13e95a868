package players

import (
	"testing"

	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestADrawChangesRatingsOnlyIfThePuzzleWasSolved(t *testing.T) {
	for _, c := range []struct {
		rules   int
		run     race.Run
		changes bool
	}{
		{race.Format, race.Run{Status: race.Unfinished}, false},
		{race.Format, race.Run{Status: race.Solved, Place: 1, Won: true}, true},
		{0, race.Run{Status: race.Unfinished}, true},
	} {
		p, ctx := In(storetest.Embedded(t)), t.Context()
		ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
		must(p.Settle(ctx, rated("win", 0, ann, bob)))
		draw := rated("draw", 1, ann, bob)
		draw.Rules = c.rules
		draw.Runs = []race.Run{c.run, c.run}
		draw.Runs[0].Player, draw.Runs[1].Player = ann.ID, bob.ID
		for _, change := range must(p.Settle(ctx, draw)) {
			if changed := change.After != change.Before; changed != c.changes {
				t.Errorf("under rules %d, a draw that is %s gave %+v", c.rules, c.run.Status, change)
			}
		}
	}
}
