package contest

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/rooms/race"
)

// ErrRedraw refuses a round that was drawn before an organiser, or a failover, changed what comes next.
var ErrRedraw = errors.New("the next round has changed since it was drawn")

// Draw returns the next round with its players dealt into heats, and the record of its puzzle if that was
// brought. The caller makes the heats' rooms, fills in the rest and passes the round to Start. The round's
// number may be given, or be 0.
func (s State) Draw(by string, number int, people People) (_ Round, puzzle json.RawMessage, err error) {
	if err := s.CheckOrganiser(by); err != nil {
		return Round{}, nil, err
	}
	round := Round{Number: len(s.rounds) + 1}
	_, running := s.Running()
	switch {
	case running:
		err = errRoundRunning
	case number != 0 && number != round.Number:
		err = notNow(otherRound.With(number, round.Number))
	case round.Number > maxStarts:
		err = errOutOfStarts
	case len(s.planned) > 0:
		round.Plan = s.planned[0]
		round.Heats, err = s.dealHeats(round.Plan, people)
	case len(s.stagesToCome(people)) > 0:
		round.Plan = s.finalsPlan()
		round.Seeds = s.seeds(people)
		round.Pairs = s.nextPairs(people)
		round.Heats = heatsOf(round.Pairs)
	default:
		err = errEventOver
	}
	return round, s.puzzles[round.Plan.Puzzle].record, err
}

// dealHeats deals the racers out in the order of the standings, so that the heats are alike in size and strength.
func (s State) dealHeats(p plan, people People) ([]Heat, error) {
	racers := slices.DeleteFunc(s.contenders(people), func(player string) bool { return s.hasSeen(player, p) })
	if len(racers) == 0 {
		return nil, errNoRacers
	}
	heats := make([]Heat, (len(racers)+race.Seats-1)/race.Seats)
	for i, player := range racers {
		heat := &heats[i%len(heats)]
		heat.Players = append(heat.Players, player)
	}
	return heats, nil
}

// contenders are those who can be given a seat, the best first.
func (s State) contenders(people People) (players []string) {
	for _, row := range s.byPoints(people) {
		if s.available(row.ID, people) {
			players = append(players, row.ID)
		}
	}
	return players
}

// heatsOf leaves out the matches that are byes.
func heatsOf(pairs [][2]string) (heats []Heat) {
	for _, pair := range pairs {
		if pair[0] != "" && pair[1] != "" {
			heats = append(heats, Heat{Players: pair[:]})
		}
	}
	return heats
}

// Start starts a round that was drawn. Of several draws of one round, only the first to come here starts.
func (s State) Start(by string, round Round, people People) ([]Change, error) {
	current, _, err := s.Draw(by, round.Number, people)
	if err != nil {
		return nil, err
	}
	seenIt := func(player string) bool { return round.HeatOf(player) >= 0 && s.hasSeen(player, round.Plan) }
	if current.Plan != round.Plan || !slices.Equal(current.Pairs, round.Pairs) || slices.ContainsFunc(s.organisers, seenIt) {
		return nil, ErrRedraw
	}
	if slices.ContainsFunc(round.Heats, s.seatsAStranger) {
		return nil, ErrRedraw
	}
	return []Change{{RoundStarted: &round}}, nil
}

// seatsAStranger holds if a failover has lost the entry of someone who was dealt into a heat.
func (s State) seatsAStranger(heat Heat) bool {
	return slices.ContainsFunc(heat.Players, func(player string) bool { return s.entrant(player) == nil })
}

// NextToGenerate gives the settings of the next round, unless that has a brought puzzle or there is none.
func (s State) NextToGenerate() (_ race.Settings, ok bool) {
	if len(s.planned) > 0 {
		return s.planned[0].Settings, s.planned[0].Puzzle == ""
	}
	return s.finalsPlan().Settings, s.finalists > 0
}
