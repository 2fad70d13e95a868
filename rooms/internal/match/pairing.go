package match

import (
	"cmp"
	"slices"

	"github.com/gridrace/gridrace/rooms/race"
)

const (
	botAfter = 10_000 // ms; by then any rival will do, and failing that a bot
	window   = 150    // rating points apart that two newcomers may be
	widening = 100    // points more for each second that either has waited
)

// pair matches the closest ratings first, as far as their waiting allows. All of a player's tickets get the
// same answer, so that two tabs lead to one match.
func (q queue) pair(now int64, newCode func() string) {
	pairings := map[string]*Pairing{} // by player
	unpaired := q.playersByRating()
	for {
		pairs := pairNeighbours(unpaired, now)
		if len(pairs) == 0 {
			break
		}
		for _, players := range pairs {
			pairing := &Pairing{Code: newCode(), Players: players}
			pairings[players[0].ID] = pairing
			pairings[players[1].ID] = pairing
		}
		unpaired = slices.DeleteFunc(unpaired, func(t ticket) bool { return pairings[t.Player.ID] != nil })
	}
	for _, t := range unpaired {
		if now-t.Since >= botAfter {
			pairings[t.Player.ID] = &Pairing{Code: newCode(), Players: []race.Entrant{t.Player}}
		}
	}
	for i := range q {
		if q[i].Pairing == nil {
			q[i].Pairing = pairings[q[i].Player.ID]
		}
	}
}

// playersByRating returns the first ticket of each player who is not paired yet.
func (q queue) playersByRating() (tickets []ticket) {
	seen := map[string]bool{}
	for _, t := range q {
		if t.Pairing == nil && !seen[t.Player.ID] {
			seen[t.Player.ID] = true
			tickets = append(tickets, t)
		}
	}
	slices.SortStableFunc(tickets, func(a, b ticket) int { return cmp.Compare(a.Player.Rating, b.Player.Rating) })
	return tickets
}

// pairNeighbours pairs players who are next to each other by rating, the smallest gaps first. No other
// pairs need trying: if two players suit each other, the one who has waited longer also suits anyone whose
// rating lies between theirs.
func pairNeighbours(byRating []ticket, now int64) (pairs [][]race.Entrant) {
	gapAfter := func(i int) int { return byRating[i+1].Player.Rating - byRating[i].Player.Rating }
	var candidates []int // each stands for a ticket and the next
	for i := range len(byRating) - 1 {
		waited := now - min(byRating[i].Since, byRating[i+1].Since)
		if waited >= botAfter || int64(gapAfter(i)) <= window+widening*waited/1000 {
			candidates = append(candidates, i)
		}
	}
	slices.SortStableFunc(candidates, func(i, j int) int { return cmp.Compare(gapAfter(i), gapAfter(j)) })

	taken := make([]bool, len(byRating))
	for _, i := range candidates {
		if taken[i] || taken[i+1] {
			continue
		}
		taken[i], taken[i+1] = true, true
		pairs = append(pairs, []race.Entrant{byRating[i].Player, byRating[i+1].Player})
	}
	return pairs
}
