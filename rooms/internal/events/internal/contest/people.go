package contest

import (
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/names"
)

// People is what is known just now of an event's players, by id. It comes from outside the log.
type People map[string]Person

// Person is one player.
type Person struct {
	Name   string // "" if they have been deleted
	Gone   bool   // they have no account any more, and so will not come
	Banned bool
}

// formerIDPrefix starts the id that a deleted player is shown with.
const formerIDPrefix = "former-"

// Disqualified reports whether a player is out of the standings, and their results count for nothing.
func (s State) Disqualified(player string, people People) bool {
	e := s.entrant(player)
	person := people[player]
	return e == nil || e.removed || person.Banned || person.Gone && e.banned
}

// banned notes a ban, or its end. A ban is kept in the player's account, and would otherwise go when that does.
type banned struct {
	Player string `json:"player"`
	Banned bool   `json:"banned"`
}

// NoteBans brings the log's bans up to date with people who have just been read.
func (s State) NoteBans(people People) (changes []Change) {
	for _, e := range s.entrants {
		if person, known := people[e.id]; known && !person.Gone && person.Banned != e.banned {
			changes = append(changes, Change{Banned: &banned{e.id, person.Banned}})
		}
	}
	return changes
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
	shown.Name = names.FormerPlayer
	shown.ID = formerIDPrefix + "owner" // the only one who need not have entered
	if s.entrant(player) != nil {
		shown.ID = formerIDPrefix + strconv.Itoa(shown.Colour)
	}
	return shown
}

// playerShownAs undoes Person's change of id, so that an organiser can still remove a deleted player.
func (s State) playerShownAs(id string) string {
	number, isFormer := strings.CutPrefix(id, formerIDPrefix)
	i, err := strconv.Atoi(number)
	if !isFormer || err != nil || i < 0 || i >= len(s.entrants) {
		return id
	}
	return s.entrants[i].id
}
