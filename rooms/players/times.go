package players

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/internal/personal"
)

// A profile keeps its last races, and one best time for each kind, size and difficulty. Fair times that are about
// to leave it are copied to a record of their own, so a player with fewer races costs settling nothing.
const (
	// copiedAhead is how many of a full profile's oldest races are copied. Each is copied many times before it
	// leaves, which makes up for a failed write, and for races that the first release settles.
	copiedAhead = 20
	// keptTimes is how many times of each kind, size and difficulty outlast the profile, beside the fastest.
	keptTimes = 10
)

// FairTime is a solve of a generated puzzle that was new to the player. It had no hint, was not too fast, and is
// not void. Its JSON is a stored format.
type FairTime struct {
	Race       string          `json:"race"`
	At         int64           `json:"at"`
	Kind       string          `json:"kind"`
	Size       int             `json:"size"`
	Difficulty game.Difficulty `json:"difficulty"`
	Time       int64           `json:"time"`
}

// Comparable reports whether two times are of one kind, size and difficulty.
func (t FairTime) Comparable(other FairTime) bool {
	return t.Kind == other.Kind && t.Size == other.Size && t.Difficulty == other.Difficulty
}

// FairTimes lists those of a player's profile, and those kept from before it. The earliest is first.
func (p Players) FairTimes(ctx context.Context, id string) ([]FairTime, error) {
	profile, err := p.Profile(ctx, id)
	if err != nil {
		return nil, err
	}
	kept, err := personal.Get[[]FairTime](ctx, p.store, personal.Times, id)
	if err != nil {
		return nil, err
	}
	return withTimesOf(kept, slices.Concat(profile.Bests, profile.Races)), nil
}

// withTimesOf brings kept times, which may be nil, up to date with some races. Of two races with one id, the
// later in the list counts.
func withTimesOf(kept *[]FairTime, races []Race) []FairTime {
	byRace := map[string]FairTime{}
	if kept != nil {
		for _, t := range *kept {
			byRace[t.Race] = t
		}
	}
	for _, r := range races {
		delete(byRace, r.ID)
		if r.Clean && !r.Void && r.Size > 0 {
			byRace[r.ID] = FairTime{Race: r.ID, At: r.At, Kind: r.Kind, Size: r.Size, Difficulty: r.Difficulty, Time: r.Time}
		}
	}
	return slices.SortedFunc(maps.Values(byRace), func(a, b FairTime) int {
		return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Race, b.Race))
	})
}

// leaving lists the races that the next ones may push out of the profile: the oldest, and the best times that
// are older still.
func (p *Profile) leaving() []Race {
	if len(p.Races) < keptRaces {
		return nil
	}
	oldBests := slices.DeleteFunc(slices.Clone(p.Bests), func(best Race) bool { return p.race(best.ID) != nil })
	return slices.Concat(oldBests, p.Races[keptRaces-copiedAhead:])
}

func (p Players) keepTimes(ctx context.Context, id string, profile *Profile, leaving []Race) error {
	if len(leaving) == 0 {
		return nil
	}
	_, err := personal.Update(ctx, p.store, personal.Times, id, func(kept *[]FairTime) *[]FairTime {
		times := pruneTimes(withTimesOf(kept, leaving), profile)
		if len(times) == 0 {
			return nil
		}
		return &times
	})
	return err
}

// pruneTimes keeps the latest and the fastest of the times that have left the profile. Those still in it could
// yet be voided, so they are all kept, and displace no other.
func pruneTimes(times []FairTime, profile *Profile) []FairTime {
	left := slices.DeleteFunc(slices.Clone(times), func(t FairTime) bool { return profile.race(t.Race) != nil })
	dropped := map[string]bool{}
	for len(left) > 0 {
		first := left[0]
		group := slices.DeleteFunc(slices.Clone(left), func(t FairTime) bool { return !first.Comparable(t) })
		fastest := slices.MinFunc(group, func(a, b FairTime) int { return cmp.Compare(a.Time, b.Time) })
		for _, t := range group[:max(0, len(group)-keptTimes)] {
			dropped[t.Race] = t != fastest
		}
		left = slices.DeleteFunc(left, first.Comparable)
	}
	return slices.DeleteFunc(times, func(t FairTime) bool { return dropped[t.Race] })
}
