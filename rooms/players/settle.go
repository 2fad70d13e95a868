package players

import (
	"context"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/rooms/race"
)

// Settle enters a race in its players' profiles and on the leaderboards. A profile that lists the
// same result is not changed again, so it counts once however often, and on however many nodes, this
// runs. If one player's profile fails, the others are still settled.
func (p Players) Settle(ctx context.Context, result *race.Result) (changes []race.RatingChange, err error) {
	var errs []error
	for _, run := range result.Runs {
		if run.Scripted() {
			continue
		}
		rated, err := p.settleRun(ctx, result, run)
		errs = append(errs, err)
		if rated != nil {
			changes = append(changes, race.RatingChange{Player: run.Player, Before: round(rated.Before.Value), After: round(rated.After)})
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return changes, nil
}

// settleRun returns what the race did to the player's rating, if anything.
func (p Players) settleRun(ctx context.Context, result *race.Result, run race.Run) (*Rated, error) {
	_, err := p.Get(ctx, run.Player)
	if errors.Is(err, ErrUnknown) { // they have deleted themselves
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	entry := entryFor(result, run)
	games, err := p.ratedGames(ctx, entry, run, result)
	if err != nil {
		return nil, err
	}
	leaderboards := entry.leaderboards()
	var practised Practised
	var leaving []Race
	var settledBefore bool
	profile, err := p.update(ctx, run.Player, func(profile *Profile) {
		earlier := profile.race(entry.ID)
		settledBefore = earlier != nil
		// A result that this one replaces may have been on a leaderboard, where this one is not.
		if settledBefore && len(leaderboards) == 0 {
			leaderboards = earlier.leaderboards()
		}
		// Entering this race may drop the oldest, so any daily that it practised is noted first.
		practised = practisedIn(append([]Race{entry}, profile.Races...))
		leaving = profile.leaving()
		if result.Interim && settledBefore { // an interim result can arrive after the final one
			return
		}
		profile.enter(entry, games)
	})
	if err != nil {
		return nil, err
	}
	if err := p.keepPractised(ctx, run.Player, practised); err != nil {
		return nil, err
	}
	if err := p.keepTimes(ctx, run.Player, profile, leaving); err != nil {
		return nil, err
	}
	// A result that this one replaces may have had an ending, where this one has none.
	if ending := EndingOf(result, run); ending != "" || settledBefore && !result.Interim {
		if err := p.keepEnding(ctx, run.Player, profile, entry.ID, ending); err != nil {
			return nil, err
		}
	}
	var rated *Rated
	if entered := profile.race(entry.ID); entered != nil {
		rated = entered.Rated
	}
	return rated, p.publish(ctx, run.Player, leaderboards)
}

func entryFor(result *race.Result, run race.Run) Race {
	entry := Race{
		ID:     result.ID,
		At:     result.StartedAt,
		Mode:   result.Mode,
		Kind:   result.Settings.Kind,
		Daily:  result.Daily,
		Racers: len(result.Runs),
		Status: run.Status,
		Place:  run.Place,
		Time:   run.Time,
		Counts: result.Counts && !run.TooFast,
	}
	// The first rules know nothing of programs, and so may have counted a race that had one.
	if slices.ContainsFunc(result.Runs, func(r race.Run) bool { return race.IsProgram(r.Player) }) {
		entry.Counts = false
	}
	if !result.Imported {
		entry.Size = result.Settings.Size
		entry.Difficulty = result.Settings.Difficulty
	}
	// A puzzle that the room was made with may have been seen before, unless it is a ranked daily.
	unseen := !result.Brought || result.Counts
	entry.Clean = run.Status == race.Solved && unseen && len(run.Hints) == 0 && !run.TooFast && !result.Mode.Scored()
	return entry
}

// enter adds a race to the profile, unless it is there already with the same outcome.
func (p *Profile) enter(entry Race, games []ratedGame) {
	if earlier := p.race(entry.ID); earlier != nil {
		confirmsInterimLoss := earlier.Status == race.Solving && entry.Counts && lostAll(games)
		if confirmsInterimLoss {
			p.complete(earlier, entry)
			return
		}
		if earlier.Void || earlier.sameOutcome(entry) {
			return
		}
		p.withdraw(*earlier)
	}
	if p.countedLongAgo(entry) {
		return
	}
	if len(games) > 0 {
		entry.Rated = p.rate(entry, games)
	}
	p.rank(entry)
	p.considerBest(entry)
	p.Races = slices.Insert(p.Races, 0, entry)
	p.Races = p.Races[:min(len(p.Races), keptRaces)]
}

// rank keeps the time of a race that has a place on its daily's leaderboard.
func (p *Profile) rank(entry Race) {
	if !entry.ranked() {
		return
	}
	if p.Dailies[entry.Daily.ID] == nil {
		p.Dailies[entry.Daily.ID] = map[int]int64{}
	}
	p.Dailies[entry.Daily.ID][entry.Daily.Number] = entry.Time
}

// countedLongAgo recognises a rated race that has dropped off the list of races by its point in the rating's
// history. After an outage, a race can be settled again that much later.
func (p *Profile) countedLongAgo(entry Race) bool {
	if len(p.Races) < keptRaces || entry.At > p.Races[keptRaces-1].At {
		return false
	}
	return slices.ContainsFunc(p.Rating(entry.Kind).History, func(point Point) bool { return point.At == entry.At })
}

func lostAll(games []ratedGame) bool {
	return !slices.ContainsFunc(games, func(game ratedGame) bool { return game.Score > 0 })
}

// complete says how a race ended that the player was rated for while they played on.
func (p *Profile) complete(interim *Race, final Race) {
	final.Rated = interim.Rated
	final.Void = interim.Void
	*interim = final
	p.considerBest(final)
}

func (r Race) sameOutcome(other Race) bool {
	return r.Status == other.Status && r.Place == other.Place && r.Time == other.Time && r.Counts == other.Counts
}

// withdraw removes a result that a failover undid, so that the race's second finish can take its place.
func (p *Profile) withdraw(entry Race) {
	wasLatestRated := entry.Rated != nil && p.Rating(entry.Kind).Glicko.Value == entry.Rated.After
	p.void(entry.ID)
	if rating, ok := p.Ratings[entry.Kind]; ok && wasLatestRated {
		rating.Glicko = entry.Rated.Before // voiding gives back only the points, not the deviation
		p.Ratings[entry.Kind] = rating
	}
	p.Races = slices.DeleteFunc(p.Races, func(r Race) bool { return r.ID == entry.ID })
}
