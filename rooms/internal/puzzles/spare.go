package puzzles

import "context"

// RunBehindRaces is for slow work that no race waits for. See pool.Pool.RunBehindRaces.
func (s *Supplier) RunBehindRaces(ctx context.Context, work func(context.Context) error) error {
	return s.pool.RunBehindRaces(ctx, work)
}
