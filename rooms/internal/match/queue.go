package match

import (
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/race"
)

// Times are in milliseconds.
const (
	renewAfter = 1000
	staleAfter = 3000   // a ticket that its node has not renewed is matched with nobody
	keepPaired = 30_000 // for its node to collect
)

// Pairing is a room to be made. With one player, a bot takes the other seat.
type Pairing struct {
	Code    string         `json:"code"`
	Players []race.Entrant `json:"players"`
}

// ticket is one waiting request.
type ticket struct {
	ID      string       `json:"id"`
	Player  race.Entrant `json:"player"`
	Since   int64        `json:"since"`
	Renewed int64        `json:"renewed"`
	Pairing *Pairing     `json:"pairing,omitempty"`
}

// queue is everyone who is waiting in one record, from any node, in order of arrival.
type queue []ticket

// advance does one node's work on the queue: it withdraws the tickets of those who have departed, adds or
// renews those of the players who are present, and pairs whoever can be paired. It returns what is to be
// stored, and the pairings by ticket.
func (q queue) advance(present []ticket, departed map[string]bool, now int64) (queue, map[string]*Pairing) {
	wasStored := map[string]bool{}
	for _, t := range q {
		wasStored[t.ID] = true
	}
	q = slices.DeleteFunc(q, func(t ticket) bool { return departed[t.ID] })
	q = q.renew(present, now).withoutStale(now)
	q.pair(now, roomcode.New)

	pairings := map[string]*Pairing{}
	known := map[*Pairing]bool{} // another node may have seen one of its tickets
	for _, t := range q {
		if t.Pairing != nil {
			pairings[t.ID] = t.Pairing
			known[t.Pairing] = known[t.Pairing] || wasStored[t.ID]
		}
	}
	// In a rush most players find a rival among their own node's newcomers. Leaving those out keeps the
	// record, which every node rewrites, small however many come.
	return slices.DeleteFunc(q, func(t ticket) bool { return t.Pairing != nil && !known[t.Pairing] }), pairings
}

// renew adds the tickets that are missing, and shows other nodes that their players are still waiting.
func (q queue) renew(own []ticket, now int64) queue {
	index := map[string]int{}
	for i, t := range q {
		index[t.ID] = i
	}
	for _, t := range own {
		i, found := index[t.ID]
		if !found {
			i = len(q)
			q = append(q, t)
		}
		if now-q[i].Renewed >= renewAfter { // not at every pass, which would always write
			q[i].Renewed = now
		}
	}
	return q
}

func (q queue) withoutStale(now int64) queue {
	return slices.DeleteFunc(q, func(t ticket) bool {
		if t.Pairing != nil {
			return now-t.Renewed > keepPaired
		}
		return now-t.Renewed > staleAfter
	})
}
