package race

import "slices"

// Origin is what is fixed when a room is made.
type Origin struct {
	Mode Mode `json:"mode,omitempty"`
	// Invited are seated from the start. In some modes, nobody else is admitted.
	Invited []Entrant `json:"invited,omitempty"`
	// Imported says that the first race's puzzle is a stranger's.
	Imported bool `json:"imported,omitempty"`
	// Daily is set if the first race's puzzle is a daily, in an attempt or against its ghost.
	Daily *Daily `json:"daily,omitempty"`
	// Round is set if the room is a heat.
	Round *Round `json:"round,omitempty"`
	// Colours are those that the invited have outside the room, by player.
	Colours map[string]int `json:"colours,omitempty"`
	// CellFloor is the least time that a person needs for each cell of a board.
	CellFloor int64 `json:"cellFloor,omitempty"`
}

// Entrant is a player whom a room is made for.
type Entrant struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Rating int    `json:"rating,omitempty"`
}

// Daily names one day's puzzle.
type Daily struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Ends   int64  `json:"ends"` // an attempt that starts before this is ranked
}

// Round names one round of an event.
type Round struct {
	Event  string `json:"event"` // its code
	Number int    `json:"number"`
}

// Origin is what was fixed when the room was made.
func (s State) Origin() Origin { return s.origin }

// Invited reports whether the room was made for a player.
func (s State) Invited(player string) bool { return s.invitation(player) != nil }

func (s State) invitation(player string) *Entrant {
	if i := slices.IndexFunc(s.origin.Invited, func(e Entrant) bool { return e.ID == player }); i >= 0 {
		return &s.origin.Invited[i]
	}
	return nil
}

// usesInitialPuzzle reports whether the current race, or the lobby's, is on the puzzle that the room
// was made with.
func (s State) usesInitialPuzzle() bool { return s.initialPuzzle != nil && s.number <= 1 }

func (s State) imported() bool { return s.usesInitialPuzzle() && s.origin.Imported }

// Daily is nil unless the current race, or the lobby's, is on a daily.
func (s State) Daily() *Daily {
	if s.usesInitialPuzzle() {
		return s.origin.Daily
	}
	return nil
}

// KeepUntil is the time before which the room must not expire, or 0. A ranked attempt's room is the
// proof that its player has had their one attempt, so it lasts as long as they could make another.
func (s State) KeepUntil() int64 {
	if s.origin.Mode.Ranked() {
		return s.origin.Daily.Ends
	}
	return 0
}
