package sprints

import (
	"errors"
	"testing"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestAVoidedBestIsHiddenAndGivesWayToALowerScore(t *testing.T) {
	ctx, s := t.Context(), Sprints{Store: storetest.Embedded(t)}
	all := players.In(s.Store)
	ann, err := all.Create(ctx, "Ann")
	want := func(score int, stepErr error) {
		t.Helper()
		bests, err := s.Bests(ctx, ann.ID)
		if err := errors.Join(stepErr, err); err != nil || bests["shikaku"].Score != score {
			t.Fatalf("the bests are %v, %v; want a score of %d", bests, err, score)
		}
	}
	want(0, err)
	want(30, s.consider(ctx, ann.ID, "shikaku", players.BestSprint{Race: "cheated", Score: 30}))
	want(0, all.VoidSprint(ctx, ann.ID, "cheated", true))
	want(30, all.VoidSprint(ctx, ann.ID, "cheated", false))
	want(0, all.VoidSprint(ctx, ann.ID, "cheated", true))
	want(0, s.consider(ctx, ann.ID, "shikaku", players.BestSprint{Race: "cheated", Score: 30})) // settled again
	want(4, s.consider(ctx, ann.ID, "shikaku", players.BestSprint{Race: "honest", Score: 4}))
}
