package players

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/rooms/store"
)

// StandingsBoard names the ranked set of a kind's ratings in which the provisional ones come last.
// RatingBoard is kept beside it, because the first release reads a rating from that set's score.
func StandingsBoard(kind string) string { return "standings:" + kind }

// provisionalOffset is added to the score of a provisional rating. It is far beyond any rating.
const provisionalOffset = 1_000_000

func (r Rating) standingScore() int64 {
	score := -int64(r.Value())
	if r.Provisional() {
		score += provisionalOffset
	}
	return score
}

// ParseStanding reads a score of a StandingsBoard.
func ParseStanding(score int64) (rating int, provisional bool) {
	provisional = score > provisionalOffset/2
	if provisional {
		score -= provisionalOffset
	}
	return int(-score), provisional
}

// StandingsDisagree is a quick check for ratings that the first release wrote, which are on the RatingBoard
// alone. It compares the two sets' sizes, and their first members.
func (p Players) StandingsDisagree(ctx context.Context, kind string) (bool, error) {
	const head = 100
	ratings, standings, err := p.readBoth(ctx, kind, head)
	if err != nil {
		return false, err
	}
	if len(ratings) < head || len(standings) < head {
		return len(disagreeing(ratings, standings)) > 0, nil
	}
	shown := ratingsByPlayer(standings)
	for _, member := range ratings {
		if rating, ok := shown[member.Name]; ok && rating != int(-member.Score) {
			return true, nil
		}
	}
	rated, err := p.store.Count(ctx, RatingBoard(kind), store.MaxScore)
	if err != nil {
		return false, err
	}
	standing, err := p.store.Count(ctx, StandingsBoard(kind), store.MaxScore)
	return rated != standing, err
}

// RepairStandings publishes again every player on whom a kind's two sets disagree, the best first.
func (p Players) RepairStandings(ctx context.Context, kind string) error {
	const everyone, concurrency = 1<<31 - 1, 16
	ratings, standings, err := p.readBoth(ctx, kind, everyone)
	if err != nil {
		return err
	}
	var repairs errgroup.Group
	repairs.SetLimit(concurrency)
	for _, id := range disagreeing(ratings, standings) {
		if ctx.Err() != nil {
			break
		}
		repairs.Go(func() error { return p.publish(ctx, id, []string{RatingBoard(kind), StandingsBoard(kind)}) })
	}
	return repairs.Wait()
}

func (p Players) readBoth(ctx context.Context, kind string, limit int) (ratings, standings []store.Member, err error) {
	ratings, err = p.store.Ranked(ctx, RatingBoard(kind), store.MaxScore, limit)
	if err != nil {
		return nil, nil, err
	}
	standings, err = p.store.Ranked(ctx, StandingsBoard(kind), store.MaxScore, limit)
	return ratings, standings, err
}

func ratingsByPlayer(standings []store.Member) map[string]int {
	ratings := map[string]int{}
	for _, member := range standings {
		ratings[member.Name], _ = ParseStanding(member.Score)
	}
	return ratings
}

// disagreeing lists the players who are in only one of two whole sets, or have another rating in each.
func disagreeing(ratings, standings []store.Member) (ids []string) {
	shown := ratingsByPlayer(standings)
	for _, member := range ratings {
		if rating, ok := shown[member.Name]; !ok || rating != int(-member.Score) {
			ids = append(ids, member.Name)
		}
		delete(shown, member.Name)
	}
	for id := range shown {
		ids = append(ids, id)
	}
	return ids
}
