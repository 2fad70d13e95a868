package contest

import (
	"strconv"

	"github.com/gridrace/gridrace/rooms/event"
)

// People is what is known just now of an event's players, by id. It comes from outside the log.
type People map[string]Person

// Person is one player.
type Person struct {
	Name   string // "" if they have been deleted
	Gone   bool   // they have no account any more, and so will not come
	Banned bool
}

const formerPlayer = "Former player"

// Disqualified reports whether a player is out of the standings, and their results count for nothing.
func (s State) Disqualified(player string, people People) bool {
	e := s.entrant(player)
	return e == nil || e.removed || people[player].Banned
}

// available reports whether a player can be given a seat.
func (s State) available(player string, people People) bool {
	return !s.Disqualified(player, people) && !s.entrant(player).withdrawn && !people[player].Gone
}

// Person is how a player is shown. One who has been deleted keeps neither name nor id.
func (s State) Person(player string, people People) event.Person {
	shown := event.Person{ID: player, Name: people[player].Name, Colour: s.Colour(player)}
	if shown.Name != "" {
		return shown
	}
	shown.Name = formerPlayer
	shown.ID = "former-owner" // the only one who need not have entered
	if s.entrant(player) != nil {
		shown.ID = "former-" + strconv.Itoa(shown.Colour)
	}
	return shown
}
