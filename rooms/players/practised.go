package players

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/race"
)

// Practised is the numbers of the dailies that a player has solved unranked, in order, by series. It has a
// record of its own, because a profile keeps only its last races.
type Practised map[string][]int

func practisedIn(races []Race) Practised {
	found := Practised{}
	for _, r := range races {
		if r.Daily != nil && r.Status == race.Solved && !r.ranked() {
			found.add(Practised{r.Daily.ID: {r.Daily.Number}})
		}
	}
	return found
}

func (p Practised) add(other Practised) {
	for series, numbers := range other {
		all := slices.Concat(p[series], numbers)
		slices.Sort(all)
		p[series] = slices.Compact(all)
	}
}

func (p Players) keepPractised(ctx context.Context, id string, found Practised) error {
	if len(found) == 0 {
		return nil
	}
	_, err := personal.Update(ctx, p.store, personal.Practised, id, func(stored *Practised) *Practised {
		if stored == nil {
			return &found
		}
		stored.add(found)
		return stored
	})
	return err
}

// Practised also takes the player's profile, which may hold solves that the first release settled.
func (p Players) Practised(ctx context.Context, id string, profile *Profile) (Practised, error) {
	all := practisedIn(profile.Races)
	stored, err := personal.Get[Practised](ctx, p.store, personal.Practised, id)
	if stored != nil {
		all.add(*stored)
	}
	return all, err
}
