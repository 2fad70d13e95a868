package players

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/glicko"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
)

// voidedRatings is, by race, the rating that a player had when that race was voided. A profile loses two things
// that Restore needs: that a race which moved no points had counted, and the deviation of a rating whose
// only race was voided.
type voidedRatings map[string]glicko.Rating

func (p Players) keepForRestoring(ctx context.Context, id string, profile *Profile, entry Race) error {
	rating := profile.Rating(entry.Kind)
	if entry.Void || entry.Rated == nil || !rating.counted(entry) {
		return nil
	}
	_, err := personal.Update(ctx, p.store, personal.Voided, id, func(stored *voidedRatings) *voidedRatings {
		kept := voidedRatings{}
		if stored != nil {
			maps.Copy(kept, *stored)
		}
		maps.DeleteFunc(kept, func(raceID string, _ glicko.Rating) bool { return profile.race(raceID) == nil })
		kept[entry.ID] = rating.Glicko
		return &kept
	})
	return err
}

// Restore undoes Void.
func (p Players) Restore(ctx context.Context, id, raceID string) error {
	return withRivals(id, func(player string) (Race, error) { return p.restore(ctx, player, raceID) })
}

func (p Players) restore(ctx context.Context, id, raceID string) (Race, error) {
	profile, err := p.Profile(ctx, id)
	if err != nil {
		return Race{}, err
	}
	entry := profile.race(raceID)
	if entry == nil {
		return Race{}, errNoResult
	}
	kept, err := personal.Get[voidedRatings](ctx, p.store, personal.Voided, id)
	if err != nil {
		return Race{}, err
	}
	kept = record.OrEmpty(kept)
	if _, err := p.update(ctx, id, func(profile *Profile) { profile.restore(raceID, *kept) }); err != nil {
		return Race{}, err
	}
	return *entry, p.publish(ctx, id, entry.leaderboards())
}

func (p *Profile) restore(raceID string, kept voidedRatings) {
	entry := p.race(raceID)
	if entry == nil || !entry.Void {
		return
	}
	entry.Void = false
	p.rank(*entry)
	if entry.Rated != nil {
		p.rerate(*entry, kept)
	}
	p.considerBest(*entry)
}

// rerate undoes unrate.
func (p *Profile) rerate(entry Race, kept voidedRatings) {
	points := entry.Rated.After - entry.Rated.Before.Value
	whenVoided, wasKept := kept[entry.ID] // the first release keeps nothing when it voids
	if points == 0 && !wasKept {
		return // it never counted
	}
	rating := p.Rating(entry.Kind)
	if rating.Races == 0 && wasKept {
		whenVoided.Value = rating.Glicko.Value
		rating.Glicko = whenVoided
	}
	rating.Glicko.Value += points
	rating.Races++
	rating.History = append(rating.History, Point{At: entry.At, Rating: round(entry.Rated.After)})
	slices.SortStableFunc(rating.History, func(a, b Point) int { return cmp.Compare(a.At, b.At) })
	p.Ratings[entry.Kind] = rating
}
