package players

import (
	"context"
	"math"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/internal/glicko"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	keptRaces  = 200
	keptPoints = 500 // of a rating's history
	// provisionalAbove is the deviation above which a rating is still mostly a guess.
	provisionalAbove = 110
)

// Profile is a player's record of play. Its JSON is a stored format.
type Profile struct {
	Ratings map[string]Rating        `json:"ratings,omitempty"` // by kind
	Dailies map[string]map[int]int64 `json:"dailies,omitempty"` // ranked times, by series and number
	Bests   []Race                   `json:"bests,omitempty"`   // one for each kind, size and difficulty
	Races   []Race                   `json:"races,omitempty"`   // the latest first
}

// Rating is a player's strength at one kind.
type Rating struct {
	Glicko  glicko.Rating `json:"glicko"`
	Races   int           `json:"races"`
	History []Point       `json:"history"` // the earliest first
}

// Point is a rating just after a race.
type Point struct {
	At     int64 `json:"at"`
	Rating int   `json:"rating"`
}

// Race is a player's part in one race.
type Race struct {
	ID         string          `json:"id"` // also its replay's
	At         int64           `json:"at"`
	Mode       race.Mode       `json:"mode,omitempty"`
	Kind       string          `json:"kind"`
	Size       int             `json:"size,omitempty"` // 0 for an imported puzzle
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
	Daily      *race.Daily     `json:"daily,omitempty"`
	Racers     int             `json:"racers"`
	Status     race.Status     `json:"status"`
	Place      int             `json:"place,omitempty"`
	Time       int64           `json:"time,omitempty"`
	Counts     bool            `json:"counts,omitempty"` // rated, or ranked
	Clean      bool            `json:"clean,omitempty"`  // fit to be a best time
	Void       bool            `json:"void,omitempty"`
	Rated      *Rated          `json:"rated,omitempty"`
}

func (r Race) rated() bool { return r.Counts && r.Mode.Rated() }

// ranked reports whether the race has a place on its daily's leaderboard.
func (r Race) ranked() bool { return r.Counts && r.Mode.Ranked() && r.Status == race.Solved }

// Rated is what a race did to a rating.
type Rated struct {
	// Rival is the rival's id. If there were several, spaces separate them: a slice would stop Rated
	// from being comparable.
	Rival  string        `json:"rival"`
	Before glicko.Rating `json:"before"`
	After  float64       `json:"after"`
}

// Change is in whole points, as ratings are shown.
func (r Rated) Change() int { return round(r.After) - round(r.Before.Value) }

func round(rating float64) int { return int(math.Round(rating)) }

// Value is in whole points.
func (r Rating) Value() int { return round(r.Glicko.Value) }

// Provisional reports whether the rating rests on too few races to say much.
func (r Rating) Provisional() bool { return r.Glicko.Deviation > provisionalAbove }

// Rating is a newcomer's if the player has had no rated race of the kind.
func (p *Profile) Rating(kind string) Rating {
	if r, ok := p.Ratings[kind]; ok {
		return r
	}
	return Rating{Glicko: glicko.Initial}
}

func (p *Profile) race(id string) *Race {
	if i := slices.IndexFunc(p.Races, func(r Race) bool { return r.ID == id }); i >= 0 {
		return &p.Races[i]
	}
	return nil
}

// Voided reports whether the operator has taken back one of the player's last races.
func (p *Profile) Voided(raceID string) bool {
	entry := p.race(raceID)
	return entry != nil && entry.Void
}

func (p *Profile) considerBest(r Race) {
	if !r.Clean || r.Void {
		return
	}
	i := slices.IndexFunc(p.Bests, func(b Race) bool { return b.Kind == r.Kind && b.Size == r.Size && b.Difficulty == r.Difficulty })
	if i < 0 {
		p.Bests = append(p.Bests, r)
	} else if r.Time < p.Bests[i].Time {
		p.Bests[i] = r
	}
}

// Profile is empty for a player who has not raced.
func (p Players) Profile(ctx context.Context, id string) (*Profile, error) {
	profile, err := personal.Get[Profile](ctx, p.store, personal.Profile, id)
	return withMaps(profile), err
}

func (p Players) update(ctx context.Context, id string, change func(*Profile)) (*Profile, error) {
	return personal.Update(ctx, p.store, personal.Profile, id, func(profile *Profile) *Profile {
		profile = withMaps(profile)
		change(profile)
		return profile
	})
}

// withMaps makes a stored profile, or a missing one, fit to be written to.
func withMaps(p *Profile) *Profile {
	p = record.OrEmpty(p)
	if p.Ratings == nil {
		p.Ratings = map[string]Rating{}
	}
	if p.Dailies == nil {
		p.Dailies = map[string]map[int]int64{}
	}
	return p
}
