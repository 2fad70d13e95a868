package events

import (
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/internal/ranks"
	"github.com/gridrace/gridrace/rooms/race"
)

// lanes ranks the running round's racers across its heats, as those were last seen.
func (r *replica) lanes(state contest.State, round contest.Round, people contest.People) *event.Lanes {
	now := r.events.config.Member.Now()
	lanes := &event.Lanes{Round: round.Number, StartsIn: max(0, round.RevealAt-now), Elapsed: max(0, now-round.RevealAt)}
	for i, heat := range round.Heats {
		room, seen := r.refresher.lastSeen[heat.Room]
		if !seen {
			continue
		}
		if i == 0 && room.Phase() != race.Lobby { // after an outage the heats may have begun late
			view := room.View("", now)
			lanes.StartsIn = view.StartsIn
			lanes.Elapsed = view.Elapsed
		}
		for _, p := range room.racers {
			if state.Disqualified(p.ID, people) {
				continue
			}
			racer := event.Racer{Person: state.Person(p.ID, people), Heat: i, Status: p.Status, Progress: p.Progress, Time: p.Time, Tally: p.Tally, Away: p.Away}
			lanes.Racers = append(lanes.Racers, racer)
			if p.Status == race.Solved {
				lanes.Solved++
			}
		}
	}
	byRun := func(a, b event.Racer) int { return contest.CompareRuns(runSoFar(a), runSoFar(b)) }
	ranks.Assign(lanes.Racers, byRun, func(racer *event.Racer, rank int) { racer.Rank = rank })
	return lanes
}

func runSoFar(r event.Racer) contest.Run {
	run := contest.Run{Status: r.Status, Time: r.Time, Progress: r.Progress}
	if r.Tally != nil {
		run.Score = r.Tally.Score
		run.Time = r.Tally.Time
	}
	return run
}
