package convert

import (
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	maxLeaders   = 48 // as many lanes as a projector shows
	rivalsAround = 2  // on either side of a racer
)

// Event converts what all of an event's viewers share, with up to so many rows of the standings.
func Event(v *event.View, rows int) wire.Event {
	return wire.Event{
		Type:        "event",
		Code:        v.Code,
		Name:        v.Name,
		Phase:       wire.EventPhase(v.Phase),
		Organisers:  Each(v.Organisers, identity),
		EntryClosed: v.EntryClosed,
		Finalists:   v.Finalists,
		Round:       v.Round,
		Rounds:      Each(v.Rounds, round),
		Entrants:    len(v.Standings),
		Standings:   Each(v.Standings[:min(rows, len(v.Standings))], standing),
		Bracket:     Each(v.Bracket, stage),
	}
}

// EventYou converts one viewer's own part.
func EventYou(v *event.View, viewer string) wire.EventYou {
	you := v.You(viewer)
	own := wire.EventYou{
		ID:         viewer,
		Entered:    you.Entered,
		Barred:     you.Barred,
		Organiser:  you.Organiser,
		Room:       you.Room,
		SitsOut:    you.SitsOut,
		Commentary: you.Commentary,
		Removed:    Each(you.Removed, identity),
	}
	if you.Standing != nil {
		own.Standing = new(standing(*you.Standing))
	}
	return own
}

func identity(p event.Person) wire.Identity { return Identity(p.ID, p.Name) }

func round(r event.Round) wire.Round {
	return wire.Round{
		ID:       r.ID,
		Number:   r.Number,
		Phase:    wire.RoundPhase(r.Phase),
		Settings: Settings(r.Settings),
		Imported: (*wire.Shape)(r.Imported),
		Stage:    r.Stage,
		Void:     r.Void,
		Racers:   r.Racers,
		Heats:    Each(r.Heats, func(h event.Heat) wire.Heat { return wire.Heat(h) }),
	}
}

func standing(s event.Standing) wire.Standing {
	return wire.Standing{
		Player:    identity(s.Person),
		Colour:    s.Colour,
		Rank:      s.Rank,
		Points:    s.Points,
		Solved:    s.Solved,
		Ms:        s.Time,
		Withdrawn: s.Withdrawn,
		Results:   Each(s.Results, result),
	}
}

func result(r event.Result) wire.Result {
	return wire.Result{Round: r.Round, Heat: r.Heat, Status: wire.Status(r.Status), Place: r.Place, Ms: r.Time, Score: r.Score, Points: r.Points, TooFast: r.TooFast}
}

func stage(s event.Stage) wire.Stage {
	return wire.Stage{Round: s.Round, Matches: Each(s.Matches, match)}
}

func match(m event.Match) wire.Match {
	return wire.Match{Sides: [2]wire.Side{side(m.Sides[0]), side(m.Sides[1])}, Winner: m.Winner, Heat: (*wire.Heat)(m.Heat)}
}

func side(s event.Side) wire.Side {
	if s.ID == "" {
		return wire.Side{}
	}
	return wire.Side{Player: new(identity(s.Person)), Colour: s.Colour, Seed: s.Seed, Ms: s.Time, Score: s.Score}
}

// Lanes converts the running round for a viewer at an index of its racers, or at -1 for one who is not racing.
// Whoever is still solving has no use for the leaders, and is spared their bytes.
func Lanes(l *event.Lanes, own int) wire.Lanes {
	lanes := wire.Lanes{
		Type:       "lanes",
		Round:      l.Round,
		StartsInMs: l.StartsIn,
		ElapsedMs:  l.Elapsed,
		Racers:     len(l.Racers),
		Solved:     l.Solved,
		Leaders:    []wire.Racer{},
		Nearby:     Nearby(l, own),
	}
	if !StillSolving(l, own) {
		lanes.Leaders = Each(l.Racers[:min(maxLeaders, len(l.Racers))], racer)
	}
	return lanes
}

// LaneOf is the index of a viewer's lane, or -1.
func LaneOf(l *event.Lanes, viewer string) int {
	return slices.IndexFunc(l.Racers, func(r event.Racer) bool { return r.ID == viewer })
}

// StillSolving is false for the index -1.
func StillSolving(l *event.Lanes, own int) bool {
	return own >= 0 && l.Racers[own].Status.Active()
}

// Nearby converts a lane and those around it. It returns nil for the index -1.
func Nearby(l *event.Lanes, own int) []wire.Racer {
	if own < 0 {
		return nil
	}
	return Each(l.Racers[max(0, own-rivalsAround):min(own+rivalsAround+1, len(l.Racers))], racer)
}

func racer(r event.Racer) wire.Racer {
	return wire.Racer{
		Player:   identity(r.Person),
		Colour:   r.Colour,
		Rank:     r.Rank,
		Heat:     r.Heat,
		Status:   wire.Status(r.Status),
		Progress: r.Progress,
		Ms:       r.Time,
		Tally:    Tally(r.Tally),
		Away:     r.Away,
	}
}
