package events

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/race"
)

// Next starts the countdown of the next round, whose number may be given or be 0.
//
// The heats' rooms are made first, and wait in their lobbies. One append to the event's log then starts the
// round, or finds that another node has. Rooms that were made in vain are never named to anyone, and expire.
func (es *Events) Next(ctx context.Context, code, by string, number int) error {
	return es.change(code, func(r *replica) error {
		for {
			if err := r.startRound(ctx, by, number); !errors.Is(err, contest.ErrRedraw) {
				return err
			}
		}
	})
}

func (r *replica) startRound(ctx context.Context, by string, number int) error {
	seen, err := r.refresh(freshNames)
	if err != nil {
		return err
	}
	planned, record, err := seen.state.Draw(by, number, seen.people)
	if err != nil {
		return err
	}
	setup, err := r.puzzlesFor(ctx, planned, record)
	if err != nil {
		return err
	}

	// Generating can take seconds, in which more people may have joined.
	seen, err = r.refresh(cachedNames)
	if err != nil {
		return err
	}
	round, _, err := seen.state.Draw(by, planned.Number, seen.people)
	if err != nil {
		return err
	}
	if round.Plan != planned.Plan {
		return contest.ErrRedraw
	}
	if err := r.makeRooms(ctx, seen, round, setup); err != nil {
		return err
	}
	es := r.events
	if err := es.awaitLastingRooms(ctx, round); err != nil {
		return err
	}
	round.RevealAt = es.config.Member.Now() + (es.hold() + countdownOf(round)).Milliseconds()
	_, err = r.log.do(func(s contest.State) ([]contest.Change, error) { return s.Start(by, round, seen.people) })
	if err == nil {
		es.refreshAfterHold(r.code)
	}
	return err
}

// puzzlesFor generates a puzzle or a sprint's sequence, unless the round has a record. Only the first heat's players are asked
// which answers they have met, which is enough to keep an event from repeating one of its own.
func (r *replica) puzzlesFor(ctx context.Context, round contest.Round, record json.RawMessage) (race.Setup, error) {
	if record != nil {
		puzzle, err := kinds.Decode(record)
		return race.Setup{Puzzle: puzzle}, err
	}
	needs := race.Needs{Settings: round.Plan.Settings}
	if len(round.Heats) > 0 {
		needs.Players = round.Heats[0].Players
	}
	return r.events.config.Puzzles.Setup(ctx, needs)
}

// makeRooms fills in the room and the race's id of each of a round's heats.
func (r *replica) makeRooms(ctx context.Context, seen observation, round contest.Round, setup race.Setup) error {
	var making errgroup.Group
	for i := range round.Heats {
		heat := &round.Heats[i]
		heat.RaceID = rand.Text()[:16]
		origin := race.Origin{
			Mode:     race.Heat,
			Round:    &race.Round{Event: r.code, Number: round.Number},
			Imported: round.Plan.Puzzle != "",
			Colours:  map[string]int{},
		}
		for _, player := range heat.Players {
			person := seen.state.Person(player, seen.people)
			origin.Invited = append(origin.Invited, race.Entrant{ID: player, Name: person.Name})
			origin.Colours[player] = person.Colour
		}
		making.Go(func() (err error) {
			heat.Room, _, err = r.events.config.Rooms.Create(ctx, race.Create{Settings: round.Plan.Settings, Puzzle: setup.Puzzle, Later: setup.Later, Origin: origin})
			return err
		})
	}
	return making.Wait()
}
