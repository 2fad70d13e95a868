package match

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gridrace/gridrace/rooms/race"
)

func waiting(player string, rating int, since int64) ticket {
	return ticket{ID: fmt.Sprint(player, since), Player: race.Entrant{ID: player, Rating: rating}, Since: since, Renewed: since}
}

func TestWhoIsPaired(t *testing.T) {
	for name, c := range map[string]struct {
		queue queue
		now   int64
		want  string // for each ticket, its room's players
	}{
		"the closest first":        {queue{waiting("a", 1500, 0), waiting("b", 1600, 0), waiting("c", 1610, 0)}, 0, " - bc bc"},
		"not yet far apart":        {queue{waiting("a", 1500, 0), waiting("b", 1900, 2000)}, 2499, " - -"},
		"far apart after a wait":   {queue{waiting("a", 1500, 0), waiting("b", 1900, 2000)}, 2500, " ab ab"},
		"anyone before a bot":      {queue{waiting("a", 500, 0), waiting("b", 3000, 9999)}, 10_000, " ab ab"},
		"never with themselves":    {queue{waiting("a", 1500, 0), waiting("a", 1500, 1)}, 9999, " - -"},
		"a bot in the end":         {queue{waiting("a", 1500, 0), waiting("a", 1500, 1)}, 10_000, " a a"},
		"two tabs, the same match": {queue{waiting("a", 1500, 0), waiting("a", 1500, 1), waiting("b", 1500, 2), waiting("c", 1500, 3)}, 3, " ab ab ab -"},
	} {
		c.queue.pair(c.now, func() string { return "CODE" })
		got := ""
		for _, ticket := range c.queue {
			got += " "
			if ticket.Pairing == nil {
				got += "-"
				continue
			}
			for _, p := range ticket.Pairing.Players {
				got += p.ID
			}
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestADeadNodesTicketIsDropped(t *testing.T) {
	if q := (queue{waiting("dead", 1500, 0), waiting("alive", 1500, 1)}).withoutStale(staleAfter + 1); len(q) != 1 || q[0].Player.ID != "alive" {
		t.Errorf("left %+v", q)
	}
}

func TestARushIsPairedWithoutBeingStored(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var rush []ticket
	for i := range 60_000 {
		rush = append(rush, waiting(fmt.Sprint("p", i, "-"), 800+rng.IntN(1600), 5000))
	}
	remote := waiting("remote", 1500, 5000)
	stored, pairings := queue{remote}.advance(rush, nil, 5000)
	if len(pairings) < len(rush)-10 || len(stored) > 12 {
		t.Fatalf("%d are paired, and %d tickets are stored", len(pairings), len(stored))
	}
	if stored[0].ID != remote.ID || stored[0].Pairing == nil {
		t.Errorf("the other node would find %+v", stored[0])
	}
	tickets := map[*Pairing]int{}
	for _, pairing := range pairings {
		tickets[pairing]++
	}
	for pairing, n := range tickets {
		if gap := pairing.Players[1].Rating - pairing.Players[0].Rating; n != 2 || gap < 0 || gap > window {
			t.Fatalf("%d tickets have the pairing %+v", n, pairing)
		}
	}
}

// A swap whose reply is lost is followed by another update, which sees what the first one stored.
func TestRepeatingAnUpdateKeepsThePairingsThatOthersCanSee(t *testing.T) {
	own := []ticket{waiting("own", 1500, 5000)}
	stored, first := queue{waiting("remote", 1500, 5000)}.advance(own, nil, 5000)
	_, second := stored.advance(own, nil, 5000)
	if first[own[0].ID] == nil || second[own[0].ID] != first[own[0].ID] {
		t.Errorf("first %+v, then %+v", first, second)
	}
}
