package contest

import (
	"cmp"
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/ranks"
	"github.com/gridrace/gridrace/rooms/race"
)

// pointsFor is the points table. Last place scores 1, and each place above it one more.
func pointsFor(place, racers int) int { return racers - place + 1 }

// compareStandings is the order of the standings, with its tie-breaks: more points, then more rounds solved,
// then less time over those.
func compareStandings(a, b event.Standing) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Solved, a.Solved), cmp.Compare(a.Time, b.Time))
}

// byPoints returns the standings as they are before any finals. Each row has only the id of its person.
func (s State) byPoints(people People) []event.Standing {
	rows := make([]event.Standing, len(s.entrants))
	for i, e := range s.entrants {
		rows[i].ID = e.id
		rows[i].Withdrawn = e.withdrawn
	}
	for _, round := range s.rounds {
		for player, result := range s.results(round, people) {
			row := &rows[s.arrival[player]]
			row.Results = append(row.Results, result)
			if result.Points > 0 {
				row.Points += result.Points
				row.Solved++
				row.Time += result.Time
			}
		}
	}
	rows = slices.DeleteFunc(rows, func(row event.Standing) bool {
		leftNoMark := len(row.Results) == 0 && !s.available(row.ID, people)
		return leftNoMark || s.Disqualified(row.ID, people)
	})
	slices.SortStableFunc(rows, compareStandings)
	return rows
}

// standings puts the finalists first, by how far they have come.
func (s State) standings(people People, bracket []stage) []event.Standing {
	reached := reachedStages(bracket)
	compare := func(a, b event.Standing) int {
		return cmp.Or(cmp.Compare(reached[b.ID], reached[a.ID]), compareStandings(a, b))
	}
	rows := s.byPoints(people)
	ranks.Assign(rows, compare, func(row *event.Standing, rank int) { row.Rank = rank })
	return rows
}

// results places a played round's racers, by player. A stage of the finals places them within each match.
func (s State) results(round Round, people People) map[string]event.Result {
	if round.running() {
		return nil
	}
	results := map[string]event.Result{}
	fields := map[int][]Run{} // the runs that get a place, by the field that they are placed in
	fieldOf := func(heat int) int {
		if round.inFinals() {
			return heat
		}
		return 0
	}
	for i, heat := range round.Heats {
		for _, player := range heat.Players {
			if s.Disqualified(player, people) {
				continue
			}
			run := heat.runOf(player)
			results[player] = event.Result{Round: round.Number, Heat: i, Status: run.Status, Time: run.Time, Score: run.Score, TooFast: run.TooFast}
			if run.placed() {
				fields[fieldOf(i)] = append(fields[fieldOf(i)], run)
			}
		}
	}
	for _, field := range fields {
		slices.SortFunc(field, compareResults)
	}
	for player, result := range results {
		run := Run{Status: result.Status, Time: result.Time, Score: result.Score}
		if !run.placed() {
			continue
		}
		better, _ := slices.BinarySearchFunc(fields[fieldOf(result.Heat)], run, compareResults) // so equals share a place
		result.Place = better + 1
		if !round.void && !round.inFinals() {
			result.Points = pointsFor(result.Place, len(results))
		}
		results[player] = result
	}
	return results
}

// runOf makes up a run for a player who has none, because they left before the reveal or the room was lost.
func (h Heat) runOf(player string) Run {
	if i := slices.IndexFunc(h.runs, func(r Run) bool { return r.Player == player }); i >= 0 {
		return h.runs[i]
	}
	return Run{Player: player, Status: race.Unfinished}
}

// CompareRuns orders the runs of one round, finished or not: the placed by their results, then those still
// trying by their progress, then those who gave up.
func CompareRuns(a, b Run) int {
	if a.placed() && b.placed() {
		return compareResults(a, b)
	}
	return cmp.Or(cmp.Compare(a.class(), b.class()), cmp.Compare(b.Progress, a.Progress))
}

// compareResults orders placed runs by their scores, which only a sprint has, and then by their times.
func compareResults(a, b Run) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Time, b.Time))
}

// placed reports whether a run solved its puzzle or, in a sprint, any puzzle.
func (r Run) placed() bool { return r.Status == race.Solved || r.Score > 0 }

func (r Run) class() int {
	switch {
	case r.placed():
		return 0
	case r.Status == race.GaveUp:
		return 2
	}
	return 1
}
