package race

// RatingChange is what a rated race did to one player.
type RatingChange struct {
	Player string `json:"player"`
	Before int    `json:"before"`
	After  int    `json:"after"`
}

// Settle shows the room what a race did to its players' ratings. Repeating it does nothing.
type Settle struct {
	Race    int
	Ratings []RatingChange
}

func (c Settle) decide(s State, _ int64) ([]event, error) {
	if c.Race > s.number {
		return nil, Refuse("wrong_race", noSuchRace.With(c.Race))
	}
	if !c.isNews(s) {
		return nil, nil
	}
	return []event{settled{race: c.Race, ratings: c.Ratings}}, nil
}

// isNews allows for a failover, which can lose a race's finish after it was settled. The race is then
// on again and its ratings are stale, until a second finish brings others.
func (c Settle) isNews(s State) bool {
	current := c.Race == s.number
	switch {
	case len(c.Ratings) == 0, current && s.phase != Finished && s.interim == nil:
		return false
	case c.Race > s.lastSettled:
		return true
	case !current:
		return false
	}
	for _, rating := range c.Ratings {
		if m := s.member(rating.Player); m != nil && m.rating != rating.After {
			return true
		}
	}
	return false
}
