package contest

import (
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
)

// roundEnding says that a round's heats are to be halted. It is stored first, so that if a node dies with
// only some of them halted, another halts the rest.
type roundEnding struct {
	Round int `json:"round"`
}

// roundVoided makes a round count for nothing, or count again.
type roundVoided struct {
	Round int  `json:"round"`
	Void  bool `json:"void"`
}

// heatFinished is a heat's result. It has no runs if the store has lost the heat's room.
type heatFinished struct {
	Round int    `json:"round"`
	Room  string `json:"room"`
	Runs  []Run  `json:"runs"`
}

func (c heatFinished) apply(r *Round) {
	r.Heats = slices.Clone(r.Heats)
	for i := range r.Heats {
		if heat := &r.Heats[i]; heat.Room == c.Room {
			heat.Finished = true
			heat.runs = c.Runs
		}
	}
}

func (s *State) startRound(r Round) {
	s.rounds = append(s.rounds, r)
	s.planned = slices.DeleteFunc(slices.Clone(s.planned), func(p plan) bool { return p.ID == r.Plan.ID })
}

func (s *State) updateRound(number int, change func(*Round)) error {
	if number < 1 || number > len(s.rounds) {
		return errNotOurs
	}
	change(&s.rounds[number-1])
	return nil
}

// regularRounds are the started rounds that are no stage of the finals.
func (s State) regularRounds() []Round {
	return slices.DeleteFunc(slices.Clone(s.rounds), Round.inFinals)
}

// Phase is where the event stands.
func (s State) Phase(people People) event.Phase {
	_, running := s.Running()
	switch {
	case !s.Started():
		return event.Lobby
	case running:
		return event.InRound
	case len(s.planned) > 0 || len(s.stagesToCome(people)) > 0:
		return event.Between
	}
	return event.Finished
}

// EndRound has the running round's heats halted. Its number may be 0, for whichever round that is.
func (s State) EndRound(by string, number int) ([]Change, error) {
	if err := s.CheckOrganiser(by); err != nil {
		return nil, err
	}
	round, running := s.Running()
	switch {
	case number != 0 && number != len(s.rounds):
		return nil, notNow(otherRound.With(number, len(s.rounds)))
	case !running && number == 0:
		return nil, errNoneRunning
	}
	return s.End(round.Number), nil
}

// End is EndRound for a node, which finds that a round has nobody left to wait for.
func (s State) End(number int) []Change {
	if round, running := s.Running(); !running || round.Number != number || round.Ending {
		return nil
	}
	return []Change{{RoundEnding: &roundEnding{number}}}
}

// Void voids a round, and ends it if it is running. It also takes that back.
func (s State) Void(by string, number int, void bool) ([]Change, error) {
	if err := s.CheckOrganiser(by); err != nil {
		return nil, err
	}
	if number < 1 || number > len(s.rounds) {
		return nil, badTarget(noSuchRound.With(number))
	}
	round, stages := s.rounds[number-1], s.stages()
	switch {
	case round.void == void:
		return nil, nil
	case round.inFinals() && !void:
		return nil, errStageIsVoid
	case len(stages) > 0 && stages[len(stages)-1].Number != number:
		return nil, errFinalsBegun
	}
	return append(s.End(number), Change{RoundVoided: &roundVoided{number, void}}), nil
}

// Awaits reports whether a room is a heat of the running round, and its result is still to come.
func (s State) Awaits(room string) bool {
	round, _ := s.Running()
	return slices.ContainsFunc(round.Heats, func(h Heat) bool { return h.Room == room && !h.Finished })
}

// FinishHeat records a heat's result, unless it has one. So no result counts twice, whoever brings it.
func (s State) FinishHeat(room string, runs []Run) []Change {
	if !s.Awaits(room) {
		return nil
	}
	return []Change{{HeatFinished: &heatFinished{Round: len(s.rounds), Room: room, Runs: runs}}}
}
