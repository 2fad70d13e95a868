// Package group has the data of a group of friends, as its members see it. docs/groups.md has the rules.
package group

import (
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
)

// Invitation is what someone who holds a group's invite may know of it.
type Invitation struct {
	Name    string
	Members int
	ID      string // empty unless they are a member already
}

// Summary is a group in one player's list.
type Summary struct {
	ID, Name string
	Members  int
	Open     []Gathering // the latest first
}

// Gathering is a room or an event that a member has made for the group.
type Gathering struct {
	Code     string
	By       players.Account
	Settings *race.Settings // nil for an event
	Event    string         // an event's name
	Joined   bool           // the viewer is in it already
}

// View is a group's page.
type View struct {
	ID, Name string
	Invite   string            // empty unless the viewer is the owner
	Members  []players.Account // the longest-standing first, who is the owner
	Open     []Gathering       // the latest first

	Today              []Table // the dailies, and then the weekly puzzle
	ThisWeek, LastWeek Week
}

// Table is how the members have done at one daily. It leaves out those who are banned.
type Table struct {
	Series kinds.Daily
	Number int
	Times  []players.Standing // the fastest first
	// NoTime is those whose attempt is over and has no ranked time.
	NoTime []players.Account
	NotYet []players.Account

	// Played is set once the viewer's own attempt is over. Until then there are no Replays.
	Played  bool
	Replays map[string]string // by player
}

// Week is the points from one week's dailies.
type Week struct {
	Number int     // as the weekly puzzle's
	Scores []Score // the best first; only those who have points
}

// Score is a member's place in a Week. Equal points share a rank.
type Score struct {
	Player players.Account
	Rank   int
	Points int
	Days   [7]int // the points of each day, from Monday
}
