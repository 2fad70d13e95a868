package players

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/rooms/internal/answers"
	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
)

// Delete removes a player and their profile. Their runs stay in replays and events, with no name.
func (p Players) Delete(ctx context.Context, id string) error {
	profile, err := p.Profile(ctx, id)
	if err != nil {
		return err
	}
	// This comes first because only the profile lists the leaderboards, so a second try could not find them without it.
	if err := p.unrank(ctx, id, profile); err != nil {
		return err
	}
	if err := answers.Forget(ctx, p.store, id); err != nil {
		return err
	}
	if err := entries.Forget(ctx, p.store, id); err != nil {
		return err
	}
	if err := p.deleteRecords(ctx, id); err != nil {
		return err
	}
	// A race that is being settled may have made a record again. Now that the account has gone, any later
	// write is taken back by its writer.
	return p.deleteRecords(ctx, id)
}

// deleteRecords unranks the profile as it was when it was deleted. Until then, publish could put it on a leaderboard.
func (p Players) deleteRecords(ctx context.Context, id string) error {
	profile, err := record.Take[Profile](ctx, p.store, personal.Profile.Key(id))
	if err != nil {
		return err
	}
	if err := p.unrank(ctx, id, record.OrEmpty(profile)); err != nil {
		return err
	}
	return personal.Forget(ctx, p.store, id)
}

// unrank takes a player off all of a profile's leaderboards, of which there is one for each daily that they solved.
func (p Players) unrank(ctx context.Context, id string, profile *Profile) error {
	const concurrency = 128 // the embedded store syncs once for those that come together
	removals, ctx := errgroup.WithContext(ctx)
	removals.SetLimit(concurrency)
	for leaderboard := range profile.scores() {
		removals.Go(func() error { return p.store.Unrank(ctx, leaderboard, id) })
	}
	return removals.Wait()
}
