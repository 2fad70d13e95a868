package checker

import (
	"maps"
	"slices"

	"github.com/gridrace/gridrace/server/wire"
)

// These figures are in docs/competition.md and docs/protocol.md.
const (
	firstRating  = 1500
	racesShown   = 200
	entriesShown = 100
)

// rated leaves out a win or a draw without a solve, which changes no rating.
func rated(r wire.PastRace) bool {
	unearned := r.Status != "solved" && (r.Ending == "outlasted" || r.Ending == "draw")
	return r.Counts && r.Mode == "match" && !unearned
}

func ranked(r wire.PastRace) bool { return r.Counts && r.Mode == "daily" && r.Status == "solved" }

// Profile checks a player's own view of their profile against the replays. Call it after Replay.
func (c *Checker) Profile(p *wire.Profile) {
	c.mu.Lock()
	defer c.mu.Unlock()
	id := p.Player.ID
	results := c.results[id]
	c.expect(Once, len(p.Races) == min(len(results), racesShown), "%s ran %d races, and their profile lists %d", id, len(results), len(p.Races))
	listed, points := map[string]bool{}, map[string]int{}
	for _, got := range p.Races {
		agrees := slices.ContainsFunc(results, func(r wire.PastRace) bool {
			return r.Replay == got.Replay && r.Status == got.Status && r.Place == got.Place && r.Ms == got.Ms && r.Counts == got.Counts
		})
		c.expect(Once, agrees && !listed[got.Replay], "%s's profile repeats this race, or no replay agrees with it: %+v", id, got)
		listed[got.Replay] = true
		points[got.Kind] += got.Change
	}

	matches, mayCount, dailies := map[string]int{}, map[string]int{}, map[string]int{}
	for _, r := range results {
		switch {
		case rated(r):
			matches[r.Kind]++
		case ranked(r):
			dailies[r.Daily.ID]++
		case c.FromRelease && r.Counts && r.Mode == "match":
			mayCount[r.Kind]++
		}
	}
	counted := map[string]int{}
	for _, r := range p.Ratings {
		counted[r.Kind] = r.Races
		if more := r.Races - matches[r.Kind]; more > 0 && more <= mayCount[r.Kind] {
			matches[r.Kind] += more
		}
		if len(results) <= racesShown {
			c.expect(Once, r.Rating == firstRating+points[r.Kind], "%s is rated %d at %s, after changes of %+d", id, r.Rating, r.Kind, points[r.Kind])
		}
		if c.ratings[r.Kind] == nil {
			c.ratings[r.Kind] = map[string]int{}
		}
		c.ratings[r.Kind][id] = r.Rating
	}
	c.expect(Once, maps.Equal(counted, matches), "%s's rated races are %v, and their ratings count %v", id, matches, counted)

	clear(counted)
	for _, s := range p.Streaks {
		counted[s.ID] = s.Solved
		// A player takes each series on one day only.
		c.expect(Once, s.Best == 1 && s.Current == 1, "%s has the streak %+v after one day", id, s)
	}
	c.expect(Once, maps.Equal(counted, dailies), "%s's ranked dailies are %v, and their streaks count %v", id, dailies, counted)
}

// Ratings checks a kind's leaderboard against the profiles. Call it after Profile.
func (c *Checker) Ratings(kind string, leaderboard *wire.Ratings) {
	c.mu.Lock()
	defer c.mu.Unlock()
	want := c.ratings[kind]
	c.expect(Once, leaderboard.Total == len(want) && len(leaderboard.Entries) == min(len(want), entriesShown),
		"%d players are rated at %s, and its leaderboard has %d", len(want), kind, leaderboard.Total)
	for _, e := range leaderboard.Entries {
		c.expect(Once, e.Rating == want[e.Player.ID], "the %s leaderboard has %+v, and the profile says %d", kind, e, want[e.Player.ID])
	}
}

// Dailies lists the daily puzzles that any checked replay is an attempt at.
func (c *Checker) Dailies() (all []wire.DailyRef) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, results := range c.results {
		for _, r := range results {
			if r.Daily != nil && !slices.Contains(all, *r.Daily) {
				all = append(all, *r.Daily)
			}
		}
	}
	return all
}

// Leaderboard checks a daily's times against the replays. Call it after Replay.
func (c *Checker) Leaderboard(daily wire.DailyRef, leaderboard *wire.Leaderboard) {
	c.mu.Lock()
	defer c.mu.Unlock()
	times := map[string]int64{}
	for player, results := range c.results {
		for _, r := range results {
			if ranked(r) && *r.Daily == daily {
				times[player] = r.Ms
			}
		}
	}
	c.expect(Once, leaderboard.Total == len(times) && len(leaderboard.Entries) == min(len(times), entriesShown),
		"%d players solved the daily %v, and its leaderboard has %d", len(times), daily, leaderboard.Total)
	for _, e := range leaderboard.Entries {
		c.expect(Once, e.Ms == times[e.Player.ID], "the leaderboard of %v has %+v, and the replay says %d ms", daily, e, times[e.Player.ID])
	}
}

// Results counts players' results by their sort.
type Results struct{ Private, Rated, Ranked int }

// Results covers the replays that have been checked.
func (c *Checker) Results() (n Results) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, results := range c.results {
		for _, r := range results {
			switch {
			case rated(r):
				n.Rated++
			case ranked(r):
				n.Ranked++
			case r.Mode == "private":
				n.Private++
			}
		}
	}
	return n
}
