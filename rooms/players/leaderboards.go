package players

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/ranks"
	"github.com/gridrace/gridrace/rooms/store"
)

// RatingBoard names the ranked set of a kind's ratings. Sets put low scores first, so a score is
// the rating negated.
func RatingBoard(kind string) string { return "ratings:" + kind }

// scores is where the profile belongs on each leaderboard.
func (p *Profile) scores() map[string]int64 {
	scores := map[string]int64{}
	for kind, rating := range p.Ratings {
		scores[RatingBoard(kind)] = -int64(rating.Value())
		scores[StandingsBoard(kind)] = rating.standingScore()
	}
	for id, times := range p.Dailies {
		for number, time := range times {
			scores[daily.Board(id, number)] = time
		}
	}
	return scores
}

// leaderboards lists those that the race bears on.
func (r Race) leaderboards() []string {
	switch {
	case r.ranked():
		return []string{daily.Board(r.Daily.ID, r.Daily.Number)}
	case r.rated():
		return []string{RatingBoard(r.Kind), StandingsBoard(r.Kind)}
	}
	return nil
}

// publish makes some leaderboards agree with a player's profile. It reads the profile again after
// writing, so that a slow writer cannot leave an older score over a newer one.
func (p Players) publish(ctx context.Context, id string, leaderboards []string) error {
	if len(leaderboards) == 0 {
		return nil
	}
	var written map[string]int64
	for {
		scores, err := p.shownScores(ctx, id, leaderboards)
		if err != nil {
			return err
		}
		if written != nil && maps.Equal(scores, written) {
			return nil
		}
		for _, leaderboard := range leaderboards {
			if score, shown := scores[leaderboard]; shown {
				err = p.store.Rank(ctx, leaderboard, id, score)
			} else {
				err = p.store.Unrank(ctx, leaderboard, id)
			}
			if err != nil {
				return err
			}
		}
		written = scores
	}
}

// shownScores is a player's scores on some leaderboards. A program has none, nor has a banned or deleted player.
func (p Players) shownScores(ctx context.Context, id string, leaderboards []string) (map[string]int64, error) {
	account, err := p.Get(ctx, id)
	if errors.Is(err, ErrUnknown) || !account.Ranks() {
		return map[string]int64{}, nil
	}
	if err != nil {
		return nil, err
	}
	profile, err := p.Profile(ctx, id)
	if err != nil {
		return nil, err
	}
	scores := profile.scores()
	maps.DeleteFunc(scores, func(leaderboard string, _ int64) bool { return !slices.Contains(leaderboards, leaderboard) })
	return scores, nil
}

// Standing is a place on a leaderboard. Equal scores share a rank.
type Standing struct {
	Account
	Rank  int
	Score int64
}

// Top lists the head of a leaderboard, and takes off it any player who has expired. It does the same for a
// program, which only a node of the first release would have put there.
func (p Players) Top(ctx context.Context, leaderboard string, limit int) (top []Standing, err error) {
	members, err := p.store.Ranked(ctx, leaderboard, store.MaxScore, limit)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(members))
	for i, member := range members {
		ids[i] = member.Name
	}
	accounts, err := p.GetMany(ctx, ids)
	if err != nil {
		return nil, err
	}
	for i, member := range members {
		if accounts[i] == nil || accounts[i].Program() {
			if err := p.store.Unrank(ctx, leaderboard, member.Name); err != nil {
				return nil, err
			}
			continue
		}
		top = append(top, Standing{Account: *accounts[i], Score: member.Score})
	}
	lowestFirst := func(a, b Standing) int { return cmp.Compare(a.Score, b.Score) }
	ranks.Assign(top, lowestFirst, func(standing *Standing, rank int) { standing.Rank = rank })
	return top, nil
}

// Standing is one player's place on a leaderboard, or nil if they are not on it.
func (p Players) Standing(ctx context.Context, leaderboard string, a Account) (*Standing, error) {
	profile, err := p.Profile(ctx, a.ID)
	score, ok := profile.scores()[leaderboard]
	if err != nil || !ok || !a.Ranks() {
		return nil, err
	}
	better, err := p.store.Count(ctx, leaderboard, score-1)
	return &Standing{a, better + 1, score}, err
}
