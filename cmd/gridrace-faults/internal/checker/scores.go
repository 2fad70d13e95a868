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
		results, endedBefore := c.score(r, played, final.Standings)
		for _, player := range c.acknowledgedSolvers(r) {
			counts := results[player].Status == "solved" || endedBefore[player]
			c.expect(Points, counts, "%s: the solve of %s was acknowledged, and is in no heat's result", r.name, player)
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

// score applies the points table to a round's replays. It returns the results by player, and the players
// whose heat counts as it first ended, and not as its replay has it.
func (c *Checker) score(r *round, played wire.Round, standings []wire.Standing) (results map[string]wire.Result, endedBefore map[string]bool) {
	results, endedBefore = map[string]wire.Result{}, map[string]bool{}
	for i, heat := range played.Heats {
		raced := c.raceWithReplay(heat.Replay)
		c.expect(Points, raced != nil, "heat %d of %s has no result", i, r.name)
		if raced == nil {
			continue
		}
		runs, lost := raced.countedFinish(played.Number, standings)
		if lost {
			r.lostEnds++
		}
		for _, run := range runs {
			endedBefore[run.player] = lost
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
	return results, endedBefore
}

// countedFinish is the finish in a heat's replay, with one exception. A shard can lose a heat's end while another keeps
// the event's record of it. That record then stands, and must be a finish that someone was shown in the tail.
func (r *race) countedFinish(round int, standings []wire.Standing) (_ []outcome, lost bool) {
	if !standingsHave(standings, round, r.stored) {
		for _, finish := range r.inTails {
			if standingsHave(standings, round, finish) {
				return finish, true
			}
		}
	}
	return r.stored, false
}

// standingsHave reports whether each racer's status and time in a round are those of a finish.
func standingsHave(standings []wire.Standing, round int, finish []outcome) bool {
	for _, run := range finish {
		isRun := func(r wire.Result) bool { return r.Round == round && r.Status == run.status && r.Ms == run.ms }
		hasRun := func(row wire.Standing) bool {
			return row.Player.ID == run.player && slices.ContainsFunc(row.Results, isRun)
		}
		if !slices.ContainsFunc(standings, hasRun) {
			return false
		}
	}
	return true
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
