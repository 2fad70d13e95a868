package contest

import (
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
)

// joined enters a newcomer, or one who had withdrawn.
type joined struct {
	Player string `json:"player"`
}

func (c joined) apply(s *State) {
	if s.entrant(c.Player) == nil {
		s.arrival[c.Player] = len(s.entrants)
		s.entrants = append(s.entrants, entrant{id: c.Player})
	}
	e := s.entrant(c.Player)
	e.withdrawn = false
	e.joins++
}

// withdrew takes a player out of the rounds to come. They keep their points.
type withdrew struct {
	Player string `json:"player"`
}

// removed takes a player out of the standings too, or puts them back.
type removed struct {
	Player  string `json:"player"`
	Removed bool   `json:"removed"`
}

// renamed only tells other nodes to read the names again, which are kept outside the log.
type renamed struct{}

// appointed makes a co-organiser, or dismisses one.
type appointed struct {
	Player    string `json:"player"`
	Organiser bool   `json:"organiser"`
}

func (c appointed) apply(s *State) {
	s.organisers = slices.DeleteFunc(slices.Clone(s.organisers), func(id string) bool { return id == c.Player })
	if c.Organiser {
		s.organisers = append(s.organisers, c.Player)
	}
}

func (s *State) updateEntrant(player string, change func(*entrant)) error {
	e := s.entrant(player)
	if e == nil {
		return errNotOurs
	}
	change(e)
	return nil
}

// Join enters a player for the rounds that have not started.
func (s State) Join(player string) ([]Change, error) {
	e := s.entrant(player)
	switch {
	case e != nil && e.removed:
		return nil, errBarred
	case e != nil && !e.withdrawn:
		return nil, nil
	case s.Phase(nil) == event.Finished:
		return nil, errEventOver
	case e == nil && s.entryClosed && !s.Organises(player):
		return nil, errEntryClosed
	case e == nil && len(s.entrants) >= maxEntrants:
		return nil, errEventFull
	case e != nil && e.joins >= maxJoins:
		return nil, errTooManyJoins
	}
	return []Change{{Joined: &joined{player}}}, nil
}

// Leave withdraws a player, if they are entered.
func (s State) Leave(player string) ([]Change, error) {
	if e := s.entrant(player); e == nil || e.withdrawn {
		return nil, nil
	}
	return []Change{{Withdrew: &withdrew{player}}}, nil
}

// EditEntrant makes all of an edit, or none of it. The caller stores the new name.
func (s State) EditEntrant(by, player string, edit event.EntrantEdit) (changes []Change, err error) {
	player = s.playerShownAs(player)
	if err := s.checkMayEdit(by, player, edit); err != nil {
		return nil, err
	}
	organises := s.Organises(player)
	if edit.Organiser != nil {
		organises = *edit.Organiser
	}
	isOwner := player == s.organisers[0]
	if edit.Removed != nil && *edit.Removed != s.entrant(player).removed {
		changes = append(changes, Change{Removed: &removed{player, *edit.Removed}})
		if *edit.Removed && !isOwner {
			organises = false // or else they could admit themselves again
		}
	}
	if edit.Name != nil {
		changes = append(changes, Change{Renamed: &renamed{}})
	}
	switch {
	case organises == s.Organises(player):
		return changes, nil
	case isOwner:
		return nil, errOwnerStays
	case organises && len(s.organisers) >= maxOrganisers:
		return nil, errManyHelpers
	}
	changes = append(changes, Change{Appointed: &appointed{player, organises}})
	if !organises && s.commentary != "" { // they know the key
		changes = append(changes, Change{Keyed: &keyed{}})
	}
	return changes, nil
}

func (s State) checkMayEdit(by, player string, edit event.EntrantEdit) error {
	if err := s.CheckOrganiser(by); err != nil {
		return err
	}
	needsOwner := edit.Organiser != nil || s.Organises(player) && player != by
	switch {
	case needsOwner && by != s.organisers[0]:
		return errNotOwner
	case s.entrant(player) == nil:
		return errNoEntrant
	}
	return nil
}
