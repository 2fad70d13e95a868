package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

// eventRound is what all the entrants did and saw in one round.
type eventRound struct {
	number   int
	cutShort bool // the organiser ends it while half are still solving

	seated      moments // each entrant's first state of their heat
	seatedEarly moments // those of them that came before the reveal
	revealed    moments // each entrant's first sight of the puzzle
	endings     moments // when whatever could end the round was sent: a solving move, or else the organiser's request
	finished    moments // each entrant's sight of their heat's result
	standings   moments // each entrant's first standings that include the round
	acks        latencies

	mu       sync.Mutex
	solution []step
	solvers  map[string]bool   // whose solving move was acknowledged
	results  map[string][]byte // each heat's last state, by room; decoded only after the measurements
}

func newEventRound(number int, cutShort bool) *eventRound {
	return &eventRound{number: number, cutShort: cutShort, solvers: map[string]bool{}, results: map[string][]byte{}}
}

// scriptFor solves the puzzle in a state only once, for all the entrants.
func (r *eventRound) scriptFor(ctx context.Context, state []byte, moves int) (*script, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.solution == nil {
		var m message
		if err := json.Unmarshal(state, &m); err != nil {
			return nil, err
		}
		first, err := newScript(ctx, m.Puzzle, moves)
		if err != nil {
			return nil, err
		}
		r.solution = first.solution
	}
	return &script{solution: r.solution, left: max(moves, len(r.solution))}, nil
}

func (r *eventRound) noteSolve(player string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.solvers[player] = true
}

func (r *eventRound) noteResult(room string, state []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.results[room] == nil {
		r.results[room] = slices.Clone(state)
	}
}

// figures gives table cells. Call it once the round is over.
func (r *eventRound) figures(started time.Time) []any {
	ending := "ends by itself"
	if r.cutShort {
		ending = "ended by the organiser"
	}
	return []any{
		ending,
		len(r.solvers),
		r.seatedEarly.count(),
		formatFigure(r.seated.last().Sub(started).Seconds(), 0),
		r.revealed.last().Sub(r.revealed.first()).Milliseconds(),
		r.standings.since(r.endings.last()),
		&r.acks,
	}
}

// points works out the round's scores from the acknowledged solves, and the times that the heats showed.
func (r *eventRound) points(racers int) (map[string]int, error) {
	times := map[string]int64{}
	for _, data := range r.results {
		var heat wire.State
		if err := json.Unmarshal(data, &heat); err != nil {
			return nil, err
		}
		for _, p := range heat.Players {
			times[p.ID] = p.Ms
		}
	}
	points := map[string]int{}
	for player := range r.solvers {
		points[player] = racers
		for rival := range r.solvers {
			if times[rival] < times[player] {
				points[player]--
			}
		}
	}
	return points, nil
}

// checkStandings fails unless every entrant has a row, with the points that their acknowledged solves earn.
func checkStandings(rows []wire.Standing, entrants int, rounds []*eventRound) error {
	if len(rows) != entrants {
		return fmt.Errorf("%d joined, and the standings have %d rows", entrants, len(rows))
	}
	earned := map[string]int{}
	for _, round := range rounds {
		points, err := round.points(entrants)
		if err != nil {
			return err
		}
		for player, n := range points {
			earned[player] += n
		}
	}
	for _, row := range rows {
		if want := earned[row.Player.ID]; row.Points != want {
			return fmt.Errorf("%s has %d points, and their acknowledged solves earn %d", row.Player.ID, row.Points, want)
		}
	}
	return nil
}

// moments are the times at which something happened. first and last need at least one.
type moments struct{ recorder[time.Time] }

func (m *moments) all() []time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.samples)
}

func (m *moments) first() time.Time { return slices.MinFunc(m.all(), time.Time.Compare) }
func (m *moments) last() time.Time  { return slices.MaxFunc(m.all(), time.Time.Compare) }

func (m *moments) since(start time.Time) *latencies {
	waits := new(latencies)
	for _, at := range m.all() {
		waits.add(at.Sub(start))
	}
	return waits
}
