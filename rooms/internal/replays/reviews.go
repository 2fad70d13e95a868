package replays

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/replay"
)

// A review solves the puzzle and plays every move again. So it is worked out when a replay is first read,
// and stored for all nodes.
const (
	// reviewVersion must be raised when a release reviews differently, so that stored reviews are redone.
	reviewVersion = 1
	// reviewTTL is short because a review is as large as its replay, and most are read only just after the race.
	reviewTTL = time.Hour
	// partialReviewTTL is for a review that ran out of time before it had all its hints.
	partialReviewTTL = 10 * time.Minute
)

func reviewKey(id string) string { return "review:" + id }

// fingerprint tells a race's result from another with the same id, which a failover can cause.
func fingerprint(result *race.Result) string {
	var text strings.Builder
	fmt.Fprint(&text, "v", reviewVersion)
	for _, run := range result.Runs {
		fmt.Fprint(&text, " ", len(run.Moves), "@", run.Ended)
	}
	return text.String()
}

// reviews returns a review of each run. Those who ask at once share the slice, and must not change it.
func (rs *Replays) reviews(ctx context.Context, result *race.Result, puzzle game.Puzzle) ([]replay.Review, error) {
	want := fingerprint(result)
	return rs.reviewing.Do(ctx, result.ID+" "+want, func(ctx context.Context) ([]replay.Review, error) {
		stored, _ := record.Get[storedReviews](ctx, rs.Store, reviewKey(result.ID)) // or else it is worked out again
		if stored != nil && stored.Of == want && len(stored.Runs) == len(result.Runs) {
			if reviews, err := stored.decode(puzzle); err == nil {
				return reviews, nil
			}
		}
		reviews, ttl, err := rs.review(ctx, result, puzzle)
		if err != nil {
			return nil, err
		}
		encoded, err := encodeReviews(want, reviews)
		if err != nil {
			return nil, err
		}
		_ = put(ctx, rs, result, reviewKey(result.ID), ttl, encoded) // or else the next reader tries
		return reviews, nil
	})
}

// review works out the reviews, and how long they are worth keeping.
func (rs *Replays) review(ctx context.Context, result *race.Result, puzzle game.Puzzle) (reviews []replay.Review, ttl time.Duration, err error) {
	ttl = reviewTTL
	if rs.Retention != 0 {
		ttl = min(ttl, rs.Retention)
	}
	err = rs.Puzzles.WithSolution(ctx, puzzle, result.Imported, func(ctx context.Context, solution game.Solution) error {
		for _, run := range result.Runs {
			review, err := replay.Of(ctx, puzzle, solution, run)
			if err != nil {
				return err
			}
			reviews = append(reviews, review)
		}
		if ctx.Err() != nil {
			ttl = min(ttl, partialReviewTTL)
		}
		return nil
	})
	return reviews, ttl, err
}
