package match

import (
	"cmp"
	"slices"

	"github.com/gridrace/gridrace/rooms/race"
)

// Times are in milliseconds.
const (
	botAfter   = 10_000 // by then any rival will do, and failing that a bot
	window     = 150    // rating points apart that two newcomers may be
	widening   = 100    // points more for each second that either has waited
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

type queue []ticket

func (q queue) find(id string) *ticket {
	if i := slices.IndexFunc(q, func(t ticket) bool { return t.ID == id }); i >= 0 {
		return &q[i]
	}
	return nil
}

func (q queue) without(id string) queue {
	return slices.DeleteFunc(q, func(t ticket) bool { return t.ID == id })
}

// renew adds a ticket if it is missing, and shows other nodes that its player is still waiting.
func (q queue) renew(own ticket, now int64) queue {
	if q.find(own.ID) == nil {
		q = append(q, own)
	}
	if t := q.find(own.ID); now-t.Renewed >= renewAfter { // not at every pass, which would always write
		t.Renewed = now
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

// pair matches the closest ratings first, as far as their waiting allows.
func (q queue) pair(now int64, newCode func() string) {
	type candidate struct {
		a, b *ticket
		gap  int
	}
	var candidates []candidate
	for i := range q {
		for j := range i {
			a, b := &q[j], &q[i]
			gap := max(a.Player.Rating-b.Player.Rating, b.Player.Rating-a.Player.Rating)
			waited := now - min(a.Since, b.Since)
			if a.Player.ID != b.Player.ID && (waited >= botAfter || int64(gap) <= window+widening*waited/1000) {
				candidates = append(candidates, candidate{a, b, gap})
			}
		}
	}
	slices.SortStableFunc(candidates, func(x, y candidate) int { return cmp.Compare(x.gap, y.gap) })
	for _, c := range candidates {
		if c.a.Pairing == nil && c.b.Pairing == nil {
			q.assign(&Pairing{newCode(), []race.Entrant{c.a.Player, c.b.Player}})
		}
	}
	for i := range q {
		if t := &q[i]; t.Pairing == nil && now-t.Since >= botAfter {
			q.assign(&Pairing{newCode(), []race.Entrant{t.Player}})
		}
	}
}

// assign answers all of the players' tickets, so that two tabs lead to one match.
func (q queue) assign(p *Pairing) {
	for i := range q {
		if t := &q[i]; t.Pairing == nil && slices.ContainsFunc(p.Players, func(e race.Entrant) bool { return e.ID == t.Player.ID }) {
			t.Pairing = p
		}
	}
}
