package players

import (
	"context"
	"errors"
	"slices"
	"strings"
)

var errNoResult = errors.New("that race is not among the player's last 200")

// Void takes back what a race did for a player and, if it was rated, for their rivals.
func (p Players) Void(ctx context.Context, id, raceID string) error {
	return withRivals(id, func(player string) (Race, error) { return p.void(ctx, player, raceID) })
}

// withRivals changes a race for a player, and then for each of their rated rivals who still lists it.
func withRivals(id string, change func(player string) (Race, error)) error {
	changed, err := change(id)
	if err != nil || changed.Rated == nil {
		return err
	}
	for rival := range strings.FieldsSeq(changed.Rated.Rival) {
		if _, err := change(rival); err != nil && !errors.Is(err, errNoResult) {
			return err
		}
	}
	return nil
}

func (p Players) void(ctx context.Context, id, raceID string) (Race, error) {
	profile, err := p.Profile(ctx, id)
	if err != nil {
		return Race{}, err
	}
	entry := profile.race(raceID)
	if entry == nil {
		return Race{}, errNoResult
	}
	if err := p.keepForRestoring(ctx, id, profile, *entry); err != nil {
		return Race{}, err
	}
	if _, err := p.update(ctx, id, func(profile *Profile) { profile.void(raceID) }); err != nil {
		return Race{}, err
	}
	return *entry, p.publish(ctx, id, entry.leaderboards())
}

func (p *Profile) void(raceID string) {
	entry := p.race(raceID)
	if entry == nil || entry.Void {
		return
	}
	entry.Void = true
	if entry.ranked() {
		delete(p.Dailies[entry.Daily.ID], entry.Daily.Number)
	}
	if entry.Rated != nil {
		p.unrate(*entry)
	}
	p.Bests = slices.DeleteFunc(p.Bests, func(best Race) bool { return best.ID == raceID })
	for _, r := range p.Races { // the next best time takes its place
		p.considerBest(r)
	}
}

// unrate takes back the points that a race gave or cost.
func (p *Profile) unrate(entry Race) {
	rating := p.Rating(entry.Kind)
	if !rating.counted(entry) {
		return
	}
	rating.Glicko.Value -= entry.Rated.After - entry.Rated.Before.Value
	rating.History = slices.DeleteFunc(rating.History, entry.isPoint)
	rating.Races--
	if rating.Races > 0 {
		p.Ratings[entry.Kind] = rating
	} else {
		delete(p.Ratings, entry.Kind)
	}
}

// counted is false for a rated race that was unearned, and so left the rating as it was.
func (r Rating) counted(entry Race) bool {
	return entry.Rated.After != entry.Rated.Before.Value || slices.ContainsFunc(r.History, entry.isPoint)
}

func (r Race) isPoint(point Point) bool { return point.At == r.At }
