package rooms

import (
	"testing"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/moderation"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestARunFlaggedDuringADeletionLeavesNoCase(t *testing.T) {
	ctx := t.Context()
	f := &failing{Store: storetest.Embedded(t)}
	_, nodes := newWorld(t, f)
	n := nodes[0]
	ann := must(players.In(f).Create(ctx, "Ann"))
	flag := func() { must(0, n.Moderation().Flag(ctx, ann.ID, "race", moderation.Evidence{})) }
	f.before.Store(&trap{personal.Account.Key(ann.ID), flag})

	must(0, n.DeletePlayer(ctx, ann.ID))
	if f.before.Load() != nil {
		t.Fatal("nothing was flagged")
	}
	if cases := must(n.Moderation().Cases(ctx, "")); len(cases) != 0 {
		t.Errorf("the queue has %+v", cases)
	}
}
