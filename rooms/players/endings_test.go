package players

import (
	"maps"
	"testing"

	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestForfeitsAndDrawsAreKeptUntilTheRaceOrThePlayerGoes(t *testing.T) {
	p, ctx := In(storetest.Embedded(t)), t.Context()
	ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
	want := func(player Account, want Endings) {
		t.Helper()
		if got := must(p.Endings(ctx, player.ID)); !maps.Equal(got, want) {
			t.Errorf("%s's endings are %v, want %v", player.Name, got, want)
		}
	}
	forfeit := rated("forfeit", 1, ann, bob)
	forfeit.Runs[0] = race.Run{Player: ann.ID, Status: race.Unfinished, Won: true}
	forfeit.Runs[1].Forfeited = true
	draw := rated("draw", 2, ann, bob)
	draw.Runs = []race.Run{{Player: ann.ID, Status: race.Unfinished}, {Player: bob.ID, Status: race.Unfinished}}
	for _, result := range []*race.Result{rated("plain", 0, ann, bob), forfeit, draw} {
		must(p.Settle(ctx, result))
	}
	want(ann, Endings{"forfeit": Outlasted, "draw": Draw})
	want(bob, Endings{"forfeit": Forfeit, "draw": Draw})

	must(p.Settle(ctx, rated("draw", 2, ann, bob))) // after a failover, it ends another way
	want(ann, Endings{"forfeit": Outlasted})

	check(t, p.Delete(ctx, bob.ID))
	want(bob, nil)
}
