package contest

import (
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
)

// View is the event as its viewers may see it. This file is the only way to it, and gives out no puzzle.
func (s State) View(code string, people People) *event.View {
	bracket := s.bracket(people)
	v := &event.View{
		Summary:     s.Summary(code, people),
		EntryClosed: s.entryClosed,
		Finalists:   s.finalists,
		Round:       len(s.rounds),
		Rounds:      s.viewRounds(people),
		Standings:   s.standings(people, bracket),
		Bracket:     s.viewBracket(bracket, people),
	}
	for _, id := range s.organisers {
		v.Organisers = append(v.Organisers, s.Person(id, people))
	}
	rows := map[string]*event.Standing{}
	for i := range v.Standings {
		row := &v.Standings[i]
		rows[row.ID] = row
		row.Person = s.Person(row.ID, people)
	}
	seats := s.seats()
	v.You = func(viewer string) event.You {
		you := s.you(viewer, people)
		you.Standing = rows[viewer]
		if !s.Disqualified(viewer, people) {
			you.Room = seats[viewer]
		}
		return you
	}
	return v
}

// Summary is the part of View that needs no names, so its people may be nil.
func (s State) Summary(code string, people People) event.Summary {
	return event.Summary{Code: code, Name: s.name, Phase: s.Phase(people)}
}

// seats has the room of each racer in the running round.
func (s State) seats() map[string]string {
	seats := map[string]string{}
	if round, running := s.Running(); running {
		for _, heat := range round.Heats {
			for _, player := range heat.Players {
				seats[player] = heat.Room
			}
		}
	}
	return seats
}

func (s State) you(viewer string, people People) event.You {
	you := event.You{Organiser: s.Organises(viewer)}
	if e := s.entrant(viewer); e != nil {
		you.Entered = !e.removed && !e.withdrawn
		you.Barred = e.removed
	}
	for _, round := range s.rounds {
		if s.hasSeen(viewer, round.Plan) {
			you.SitsOut = append(you.SitsOut, round.Number)
		}
	}
	for i, p := range s.planned {
		if s.hasSeen(viewer, p) {
			you.SitsOut = append(you.SitsOut, len(s.rounds)+i+1)
		}
	}
	if !you.Organiser {
		return you
	}
	you.Commentary = s.commentary
	for _, e := range s.entrants {
		if e.removed {
			you.Removed = append(you.Removed, s.Person(e.id, people))
		}
	}
	return you
}

func (s State) viewRounds(people People) (rounds []event.Round) {
	add := func(p plan) *event.Round {
		round := event.Round{ID: p.ID, Number: len(rounds) + 1, Phase: event.Planned, Settings: p.Settings}
		if p.Puzzle != "" {
			round.Imported = new(s.puzzles[p.Puzzle].shape)
		}
		rounds = append(rounds, round)
		return &rounds[len(rounds)-1]
	}
	for _, started := range s.rounds {
		round := add(started.Plan)
		round.Phase = event.Played
		if started.running() {
			round.Phase = event.Running
		}
		round.Stage = 2 * len(started.Pairs)
		round.Void = started.void
		for i, heat := range started.Heats {
			round.Heats = append(round.Heats, started.viewHeat(i))
			for _, player := range heat.Players {
				if !s.Disqualified(player, people) {
					round.Racers++
				}
			}
		}
	}
	for _, p := range s.planned {
		add(p)
	}
	for _, places := range s.stagesToCome(people) {
		add(s.finalsPlan()).Stage = places
	}
	return rounds
}

// viewHeat keeps a heat's replay back until all the round's heats are over.
func (r Round) viewHeat(i int) event.Heat {
	heat := r.Heats[i]
	switch {
	case r.running():
		return event.Heat{Room: heat.Room}
	case len(heat.runs) == 0:
		return event.Heat{}
	}
	return event.Heat{Replay: heat.RaceID}
}

func (s State) viewBracket(bracket []stage, people People) (stages []event.Stage) {
	seeds := s.seeds(people)
	lastRound := len(s.rounds)
	for _, stage := range bracket {
		var shown event.Stage
		if stage.round == nil {
			lastRound++
			shown.Round = lastRound
		} else {
			shown.Round = stage.round.Number
		}
		for i := range stage.pairs {
			shown.Matches = append(shown.Matches, s.viewMatch(stage, i, seeds, people))
		}
		stages = append(stages, shown)
	}
	return stages
}

func (s State) viewMatch(stage stage, i int, seeds []string, people People) (match event.Match) {
	if winner := stage.winners[i]; winner != "" {
		match.Winner = s.Person(winner, people).ID
	}
	for side, player := range stage.pairs[i] {
		if player == "" {
			continue
		}
		match.Sides[side] = event.Side{Person: s.Person(player, people), Seed: slices.Index(seeds, player) + 1}
		if stage.round == nil {
			continue
		}
		if heat := stage.round.HeatOf(player); heat >= 0 {
			match.Heat = new(stage.round.viewHeat(heat))
			run := stage.round.Heats[heat].runOf(player)
			match.Sides[side].Time = run.Time
			match.Sides[side].Score = run.Score
		}
	}
	return match
}
