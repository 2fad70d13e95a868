package pending

import (
	"testing"

	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestSettlingAnInterimResultAgainLeavesTheFinalOnesMarker(t *testing.T) {
	ctx := t.Context()
	member, err := cluster.Join(ctx, storetest.Embedded(t), new(clock.Manual), race.Format)
	if err != nil {
		t.Fatal(err)
	}
	m := Markers{Member: member}
	final := &race.Result{ID: "race", Runs: []race.Run{{Player: "bob"}}}
	interim := &race.Result{ID: final.ID, Runs: final.Runs, Interim: true}
	marked := func() bool { return len(m.read(ctx, []string{playerKey("bob")})) > 0 }

	m.Set(ctx, interim)
	m.Set(ctx, final)
	m.ClearProfiles(ctx, interim)
	if !marked() {
		t.Error("a reader would not wait for the final result")
	}
	m.ClearProfiles(ctx, final)
	if marked() {
		t.Error("the marker is left")
	}
}
