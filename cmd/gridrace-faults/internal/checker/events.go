package checker

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

// event is what the organiser and the entrants of one event did and saw.
type event struct {
	joins  map[string]Span // each player's latest acknowledged one
	rounds map[int]*round  // by number
	final  *wire.Event     // as the server has it once all play is over
}

type round struct {
	name     string
	askedAt  time.Time // when the organiser first asked for its start
	cutShort bool      // the organiser asked for its end
	draws    []draw    // in the order in which they were first seen; one, unless a start was lost
	puzzle   json.RawMessage
	revealed map[string]bool // the rooms that showed a puzzle
	lostEnds int             // heats whose first finish counts, though their rooms lost it
}

// draw is one start of a round.
type draw struct {
	rooms  []string
	stored Span
}

func (c *Checker) event(code string) *event {
	if c.events[code] == nil {
		c.events[code] = &event{joins: map[string]Span{}, rounds: map[int]*round{}}
	}
	return c.events[code]
}

func (c *Checker) round(ref wire.EventRef) *round {
	e := c.event(ref.Code)
	if e.rounds[ref.Round] == nil {
		e.rounds[ref.Round] = &round{name: fmt.Sprintf("round %d of %s", ref.Round, ref.Code), revealed: map[string]bool{}}
	}
	return e.rounds[ref.Round]
}

// Events lists the codes of the events that anyone has joined or seen a round of.
func (c *Checker) Events() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.events))
}

// Joined records an acknowledged join.
func (c *Checker) Joined(code, player string, stored Span) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.event(code).joins[player] = stored
}

// AskedToStart records that an organiser is about to ask for a round.
func (c *Checker) AskedToStart(ref wire.EventRef, at time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r := c.round(ref); r.askedAt.IsZero() {
		r.askedAt = at
	}
}

// AskedToEnd records that an organiser is about to end a round.
func (c *Checker) AskedToEnd(ref wire.EventRef) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.round(ref).cutShort = true
}

// SawEvent checks that a viewer was shown the same rooms for the running round as every other viewer. Only a
// tail excuses a second set. SawEvent returns the span within which those rooms were stored.
func (c *Checker) SawEvent(e *wire.Event, at time.Time) (started Span) {
	if e.Phase != "round" {
		return Span{}
	}
	var rooms []string
	for _, heat := range e.Rounds[e.Round-1].Heats {
		rooms = append(rooms, heat.Room)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.round(wire.EventRef{Code: e.Code, Round: e.Round})
	if i := slices.IndexFunc(r.draws, func(d draw) bool { return slices.Equal(d.rooms, rooms) }); i >= 0 {
		return r.draws[i].stored
	}
	c.expect(Starts, !r.askedAt.IsZero(), "%s started, and nobody had asked for it", r.name)
	for _, earlier := range r.draws {
		c.expect(Starts, c.inLostTail(earlier.stored), "%s has the rooms %v, and also %v", r.name, earlier.rooms, rooms)
	}
	started = Span{r.askedAt, at}
	r.draws = append(r.draws, draw{rooms, started})
	return started
}

// SawHeat checks that all of a round's heats show one puzzle. No tail excuses another, since a countdown is
// longer than a tail.
func (c *Checker) SawHeat(s *wire.State) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.round(*s.Event)
	r.revealed[s.Code] = true
	if r.puzzle == nil {
		r.puzzle = s.Puzzle
	}
	c.expect(Starts, bytes.Equal(r.puzzle, s.Puzzle), "%s has the puzzle %s, and in %s also %s", r.name, r.puzzle, s.Code, s.Puzzle)
}

// FinalEvent checks an event's entrants and rounds once all play is over. Call it before Races, to which it
// adds any heat that nobody came to.
func (c *Checker) FinalEvent(final *wire.Event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.event(final.Code)
	e.final = final
	rows := map[string]int{}
	for _, row := range final.Standings {
		rows[row.Player.ID]++
	}
	for player, stored := range e.joins {
		excused := rows[player] == 0 && c.inLostTail(stored)
		c.expect(Joins, rows[player] == 1 || excused, "%s joined %s, and has %d rows in its standings", player, final.Code, rows[player])
	}
	for number, r := range e.rounds {
		stands := slices.ContainsFunc(r.draws, func(d draw) bool { return !c.inLostTail(d.stored) })
		c.expect(RoundsEnd, number <= final.Round || !stands, "%s started, and the event is at round %d", r.name, final.Round)
	}
	for _, started := range final.Rounds[:final.Round] {
		c.expect(RoundsEnd, started.Phase == "played", "round %d of %s is still %s", started.Number, final.Code, started.Phase)
		for _, heat := range started.Heats {
			if heat.Replay != "" && c.raceWithReplay(heat.Replay) == nil {
				c.race(Race{Code: "the heat with the replay " + heat.Replay, Number: 1}).replay = heat.Replay
			}
		}
	}
}

// raceWithReplay returns nil if nobody saw such a race finish.
func (c *Checker) raceWithReplay(id string) *race {
	for _, r := range c.races {
		if r.replay == id && id != "" {
			return r
		}
	}
	return nil
}

// EventTotals says how much of a test the events were.
type EventTotals struct {
	Events, Joins, Solves                  int
	Rounds, SeveralHeats, Finals, CutShort int
	LostStarts                             int // that someone saw, and that were made again
	LostEnds                               int // of heats whose results the event kept
}

// EventTotals covers the events that FinalEvent was given.
func (c *Checker) EventTotals() (n EventTotals) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for code, e := range c.events {
		if e.final == nil {
			continue
		}
		n.Events++
		n.Joins += len(e.joins)
		for _, started := range e.final.Rounds[:e.final.Round] {
			r := c.round(wire.EventRef{Code: code, Round: started.Number})
			n.Rounds++
			n.LostStarts += max(0, len(r.draws)-1)
			n.LostEnds += r.lostEnds
			n.Solves += len(c.acknowledgedSolvers(r))
			if len(started.Heats) > 1 {
				n.SeveralHeats++
			}
			if started.Stage > 0 {
				n.Finals++
			}
			if r.cutShort {
				n.CutShort++
			}
		}
	}
	return n
}
