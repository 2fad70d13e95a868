// Package match pairs players who want a rival, and makes their room.
//
// A queue is one record in the store. Each node that has someone waiting updates it a few
// times a second, for all of them at once: it adds and renews their tickets, pairs whoever can be
// paired on any node, and collects its own results. A pairing names its room, which either side
// then makes, so no node's death can strand the other side.
//
// A kind has a main queue, where any two players meet. In a rush a ticket first spends a second in one of
// that queue's partitions, so the main queue sees only the few who found no rival there.
package match

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const limitSeconds = 10 * 60

var errProgram = race.Refuse("not_allowed",
	reason.New("bots_not_matched", "quick matches are rated, and so are for people; a bot can make a room, or join one by its code"))

// Matches is safe for concurrent use.
type Matches struct {
	Matchers map[string]*Matcher // by kind
	Rooms    *live.Rooms
	Players  players.Players
}

// Find returns the code of a room with a rival or a bot. Ending ctx leaves the queue.
func (m Matches) Find(ctx context.Context, player race.Entrant, kindName string) (code string, err error) {
	if race.IsProgram(player.ID) {
		return "", errProgram
	}
	kind, err := kinds.Find(kindName)
	if err != nil {
		return "", race.Refuse("bad_settings", err)
	}
	profile, err := m.Players.Profile(ctx, player.ID)
	if err != nil {
		return "", err
	}
	player.Rating = profile.Rating(kindName).Value()
	settings := race.Settings{Kind: kindName, Size: kind.Info().RatedSize, Difficulty: game.Medium, LimitSeconds: limitSeconds}
	m.Rooms.Puzzles.Stock(settings)
	for {
		pairing, err := m.Matchers[kindName].Wait(ctx, player)
		if err != nil {
			return "", err
		}
		origin := race.Origin{Mode: race.Match, Invited: pairing.Players}
		_, err = m.Rooms.CreateAt(ctx, pairing.Code, race.Create{Settings: settings, Origin: origin})
		if !errors.Is(err, store.ErrConflict) {
			return pairing.Code, err
		}
		// The rival made the room first. Or, rarely, the code is another room's, and the player queues again.
		existing, err := m.Rooms.State(pairing.Code)
		if err != nil || existing.Origin().Mode == race.Match && existing.Invited(player.ID) {
			return pairing.Code, err
		}
	}
}
