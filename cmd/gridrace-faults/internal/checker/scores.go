package checker

import (
	"slices"

	"github.com/gridrace/gridrace/server/wire"
)

// Scores works out each event's standings again, from its heats' replays and its entrants' journals. Call it
// after FinalEvent and Replay.
func (c *Checker) Scores() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, e := range c.events {
		if e.final != nil {
			c.checkStandings(e.final)
		}
	}
}

func (c *Checker) checkStandings(final *wire.Event) {
	want := map[string][]wire.Result{} // by player
	for _, played := range final.Rounds {
		if played.Phase != "played" {
			continue
		}
		r := c.round(wire.EventRef{Code: final.Code, Round: played.Number})
		results := c.score(r, played)
		for _, player := range c.acknowledgedSolvers(r) {
			c.expect(Points, results[player].Status == "solved", "%s: the solve of %s was acknowledged, and is in no heat's result", r.name, player)
		}
		for player, result := range results {
			want[player] = append(want[player], result)
		}
	}
	for _, row := range final.Standings {
		id := row.Player.ID
		c.expect(Points, slices.Equal(row.Results, want[id]), "%s has the results\n%+v\nin %s, and the replays give\n%+v", id, row.Results, final.Code, want[id])
		points := 0
		for _, result := range want[id] {
			points += result.Points
		}
		c.expect(Points, row.Points == points, "%s has %d points in %s, and has earned %d", id, row.Points, final.Code, points)
		delete(want, id)
	}
	c.expect(Points, len(want) == 0, "these raced in %s, and are not in its standings: %v", final.Code, want)
}

// score applies the points table to a round's replays. It returns the results by player.
func (c *Checker) score(r *round, played wire.Round) map[string]wire.Result {
	results := map[string]wire.Result{}
	for i, heat := range played.Heats {
		raced := c.raceWithReplay(heat.Replay)
		c.expect(Points, raced != nil, "heat %d of %s has no result", i, r.name)
		if raced == nil {
			continue
		}
		for _, run := range raced.stored {
			_, seatedTwice := results[run.player]
			c.expect(Points, !seatedTwice, "%s has two seats in %s", run.player, r.name)
			results[run.player] = wire.Result{Round: played.Number, Heat: i, Status: run.status, Ms: run.ms}

			// A round waits two minutes for a racer who has made a move, which is longer than any fault.
			wasSolving := run.status == "unfinished" && len(raced.journals[run.player].Acked) > 0
			c.expect(Seats, !wasSolving || r.cutShort, "%s ended by itself while %s was solving", r.name, run.player)
		}
	}
	inFinals := played.Stage > 0
	for player, result := range results {
		if result.Status != "solved" {
			continue
		}
		result.Place = 1
		for _, rival := range results {
			if rival.Status == "solved" && rival.Ms < result.Ms && (!inFinals || rival.Heat == result.Heat) {
				result.Place++
			}
		}
		if !inFinals {
			result.Points = len(results) + 1 - result.Place
		}
		results[player] = result
	}
	return results
}

// acknowledgedSolvers lists the players of a round whose solving move was acknowledged outside a tail.
func (c *Checker) acknowledgedSolvers(r *round) (players []string) {
	for room := range r.revealed {
		for player, own := range c.race(Race{room, 1}).journals {
			if own.Solved && len(own.Acked) == len(own.Moves) && !c.inLostTail(own.Acked[len(own.Acked)-1]) {
				players = append(players, player)
			}
		}
	}
	return players
}
