package duelist

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/store"
)

// The list is one key, and no race can start or finish without being put on it. So while that key's shard
// is down, races go on a spare list, and are moved over once it is back.
//
// The three names hash to slots 3076, 10639 and 14766: the first, second and last third of a Redis Cluster.
var spareSets = []string{"due:spare-2", "due:spare-3"}

const (
	// MoveEvery is how often a node should call MoveSpares.
	MoveEvery = 3 * time.Second
	moveBatch = 256
)

// Schedule adds a race, or changes the time at which it is due. If the list fails or is slow, it also
// tries the spare lists, and returns as soon as any of them has the race.
func (l List) Schedule(ctx context.Context, r Race, at int64) (err error) {
	untried := append([]string{Set}, spareSets...)
	results := make(chan error, len(untried))
	for unanswered := 0; unanswered > 0 || len(untried) > 0; {
		slow, stop := l.member.After(cluster.BriefWait)
		if len(untried) > 0 {
			set := untried[0]
			untried = untried[1:]
			unanswered++
			go func() { results <- l.member.Store.Rank(ctx, set, string(r), at) }()
		}
		select {
		case err = <-results:
			stop()
			if err == nil {
				return nil
			}
			unanswered--
		case <-slow:
		}
	}
	return err
}

// MoveSpares moves races from the spare lists to the list.
func (l List) MoveSpares(ctx context.Context) {
	for _, spare := range spareSets {
		_ = l.moveFrom(ctx, spare) // what is left is moved next time
	}
}

// moveFrom makes each race due at once, whatever its score. A race can finish between the read and the
// removal here, and looking at a race too early does no harm.
func (l List) moveFrom(ctx context.Context, spare string) error {
	ctx, cancel := context.WithTimeout(ctx, cluster.StoreTimeout)
	defer cancel()
	s := l.member.Store
	members, err := s.Ranked(ctx, spare, store.MaxScore, moveBatch)
	if err != nil {
		return err
	}
	for _, member := range members {
		if err := s.Rank(ctx, Set, member.Name, 0); err != nil {
			return err
		}
		if err := s.Unrank(ctx, spare, member.Name); err != nil {
			return err
		}
	}
	return nil
}
