package profiles

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/players"
)

const (
	// longestRepairWait bounds a reader's wait. The repair goes on, and has begun with the top.
	longestRepairWait = 5 * time.Second
	// restFactor is how many times as long as a repair took must pass before the next. A repair reads both
	// sets whole, and they also disagree for a moment whenever a race is being settled.
	restFactor = 20
)

// Standings keeps each kind's players.StandingsBoard complete. That set lacks whatever the first release
// has settled, before an upgrade or during one. It is safe for concurrent use.
type Standings struct {
	Players players.Players

	repairs    task.Shared[struct{}]
	nextRepair sync.Map // of real times, by kind
}

// Check repairs a kind's standings if they seem to need it. It is for just before they are read.
func (s *Standings) Check(ctx context.Context, kind string) error {
	if next, ok := s.nextRepair.Load(kind); ok && time.Now().Before(next.(time.Time)) {
		return nil
	}
	disagree, err := s.Players.StandingsDisagree(ctx, kind)
	if err != nil || !disagree {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, longestRepairWait)
	defer cancel()
	_, _ = s.repairs.Do(ctx, kind, func(ctx context.Context) (struct{}, error) { // the standings are read as they are
		began := time.Now()
		err := s.Players.RepairStandings(ctx, kind)
		if err != nil {
			slog.Warn("the ratings leaderboard is not complete yet", "kind", kind, "error", err)
		}
		if rest := restFactor * time.Since(began); rest > time.Second && ctx.Err() == nil {
			s.nextRepair.Store(kind, time.Now().Add(min(rest, time.Minute)))
		}
		return struct{}{}, err
	})
	return nil
}
