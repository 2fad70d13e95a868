package rooms

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/partition"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// dueSets names the calls to a run of the due-list's partitions.
func dueSets(from, to int) (calls []string) {
	names := partition.Names("due")
	for _, name := range names[from:to] {
		calls = append(calls, "set "+name+".")
	}
	return calls
}

// Every key that a race touches beside its log can be on another shard, and that shard can hang.
func TestARaceStartsAndFinishesWhicheverOtherKeysHang(t *testing.T) {
	captureLogs(t)
	for name, hung := range map[string][]string{
		"the first release's sets":      {"set due.", "set live."},
		"two thirds of the due-list":    dueSets(0, 8),
		"the other end of the due-list": dueSets(4, 12),
		"the listing":                   {"set live", "get featured-replay"},
		"heartbeats":                    {"get node:", "swap node:"},
		"markers":                       {"get unsettled:", "swap unsettled:"},
		"profiles":                      {"get profile:"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, ctx := observe(storetest.Embedded(t)), t.Context()
				w, nodes := simulatedWorld(t, s, s)
				id := must(players.In(s).Create(ctx, "Ann")).ID
				s.delay(time.Hour, hung...)

				began := time.Now()
				ann := w.begin(nodes[0], id)
				bob := w.join(nodes[1], "bob")
				w.solve(nodes[0], ann)
				bob.until(func(s *Snapshot) bool { return s.Phase == race.Finished })
				time.Sleep(time.Second)
				must(nodes[1].Replay(ctx, "", raceID(t, s, w.code)))
				if took := time.Since(began); took > 8*time.Second {
					t.Errorf("a race of 3 s and its replay took %v", took)
				}

				bob.close()
				ann.close()
				nodes[0].Close() // so that what is left to do must have been stored
				s.delay(0, hung...)
				time.Sleep(time.Minute)
				if races := must(players.In(s).Profile(ctx, id)).Races; len(races) != 1 {
					t.Errorf("the profile has %d races", len(races))
				}
				for _, set := range []string{DueSet, "live"} {
					if left := len(membersOf(t, s, set, store.MaxScore)); left != 0 {
						t.Errorf("%d races are left in %s", left, set)
					}
				}
			})
		})
	}
}

func TestARaceAbandonedWhileItsPartitionHangsIsFinishedThroughAStandIn(t *testing.T) {
	captureLogs(t)
	synctest.Test(t, func(t *testing.T) {
		s := observe(storetest.Embedded(t))
		w, nodes := simulatedWorld(t, s)
		w.code = must(nodes[0].Create(t.Context(), Player{"ann", "ann"}, race.Settings{Kind: "shikaku", LimitSeconds: 120}, nil)).Code
		own := partition.Of(logName(w.code))
		s.delay(time.Hour, dueSets(own, own+1)...)
		ann := w.join(nodes[0], "ann")
		w.start(ann)
		ann.close()
		id := raceID(t, s, w.code)
		time.Sleep(3 * time.Minute)
		must(nodes[0].Replay(t.Context(), "", id))
		s.delay(0, dueSets(own, own+1)...)
		time.Sleep(time.Minute)
		if left := dueCount(t, s); left != 0 {
			t.Errorf("%d entries are left", left)
		}
	})
}
