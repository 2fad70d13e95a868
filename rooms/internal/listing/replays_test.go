package listing

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func newLister(t *testing.T, retention time.Duration) *Lister {
	t.Helper()
	member, err := cluster.Join(t.Context(), storetest.Embedded(t), nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	return &Lister{Member: member, ReplayRetention: retention}
}

// wonRace is a public race that ended so long ago.
func wonRace(l *Lister, id string, ago time.Duration) *race.Result {
	return &race.Result{ID: id, Listed: true, StartedAt: l.Member.Now() - ago.Milliseconds(), Runs: []race.Run{{Place: 1}}}
}

// offeredAfter settles the races in order, and returns the replays then on offer.
func offeredAfter(t *testing.T, l *Lister, results ...*race.Result) []string {
	t.Helper()
	for _, result := range results {
		if err := l.Feature(t.Context(), "", result); err != nil {
			t.Fatal(err)
		}
	}
	ids, err := l.recentReplays(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return ids
}

func TestTheLatestReplaysAreOfferedNewestFirstHoweverOftenAndLateTheyAreSettled(t *testing.T) {
	l := newLister(t, 0)
	var results []*race.Result
	var want []string
	for i := range maxRecent + 2 {
		results = append(results, wonRace(l, fmt.Sprint("race", i), time.Duration(i)*time.Minute))
		want = append(want, results[i].ID)
	}
	settled := slices.Concat(results[3:], results[:3], results)
	if got := offeredAfter(t, l, settled...); !slices.Equal(got, want[:maxRecent]) {
		t.Errorf("on offer: %v", got)
	}
	if featured, err := record.Get[string](t.Context(), l.Member.Store, featuredKey); err != nil || *featured != want[0] {
		t.Errorf("the featured replay is not the newest: %v", err)
	}
}

func TestABusyServerOffersFreshReplaysAndWritesFew(t *testing.T) {
	l := newLister(t, 0)
	offered := map[string]bool{}
	var newest string
	for ago := 600; ago > 0; ago-- { // ten races a second, for a minute
		newest = offeredAfter(t, l, wonRace(l, fmt.Sprintf("%03d", ago), time.Duration(ago)*100*time.Millisecond))[0]
		offered[newest] = true
	}
	if len(offered) > 7*maxRecent || newest > "100" {
		t.Errorf("%d replays were written, and the newest ended %s tenths of a second ago", len(offered), newest)
	}
}

func TestOnlyPublicFairlyWonAndUnexpiredReplaysAreOffered(t *testing.T) {
	l := newLister(t, time.Hour)
	private, unsolved, tooFast := wonRace(l, "private", 0), wonRace(l, "unsolved", 0), wonRace(l, "too fast", 0)
	private.Listed = false
	unsolved.Runs[0].Place = 0
	tooFast.Runs[0].TooFast = true
	expired, good := wonRace(l, "expired", 61*time.Minute), wonRace(l, "good", 59*time.Minute)
	if got := offeredAfter(t, l, private, unsolved, tooFast, expired, good); !slices.Equal(got, []string{"good"}) {
		t.Errorf("on offer: %v", got)
	}
}
