package pool

import "context"

// RunBehindRaces runs other slow work on the generators' cores, in turns, and never ahead of a puzzle that a
// race is waiting for. Like a generator, work must call its context's Err often, on one goroutine only.
func (p *Pool) RunBehindRaces(ctx context.Context, work func(context.Context) error) error {
	return p.cores.run(ctx, requested, work)
}
