package players

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/answers"
	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/personal"
)

// maxSettlingRaces is how many of a player's latest races a deletion expects to be settled again meanwhile.
// If an older one puts them back on a leaderboard, Top never shows that entry.
const maxSettlingRaces = 3

// Delete removes a player and their profile. Their runs stay in replays and events, with no name.
func (p Players) Delete(ctx context.Context, id string) error {
	profile, err := p.Profile(ctx, id)
	if err != nil {
		return err
	}
	for leaderboard := range profile.scores() {
		if err := p.store.Unrank(ctx, leaderboard, id); err != nil {
			return err
		}
	}
	if err := answers.Forget(ctx, p.store, id); err != nil {
		return err
	}
	if err := entries.Forget(ctx, p.store, id); err != nil {
		return err
	}
	if err := personal.Forget(ctx, p.store, id); err != nil {
		return err
	}
	return p.deleteLateWrites(ctx, id, profile)
}

// deleteLateWrites removes what the settling of a race has written during a deletion. Now that the account has
// gone, any later write is taken back by its writer.
func (p Players) deleteLateWrites(ctx context.Context, id string, deleted *Profile) error {
	rewritten, err := p.Profile(ctx, id)
	if err != nil {
		return err
	}
	latest := deleted.Races[:min(len(deleted.Races), maxSettlingRaces)]
	for _, entry := range slices.Concat(latest, rewritten.Races) {
		if err := p.publish(ctx, id, entry.leaderboards()); err != nil {
			return err
		}
	}
	return personal.Forget(ctx, p.store, id)
}
