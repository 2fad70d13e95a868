package events

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/players"
)

// KeepBan is for a player who is being deleted. An event notes a ban, or its end, when someone looks at it, and
// this is the last chance for those that nobody has looked at since.
func (h Hooks) KeepBan(ctx context.Context, player string) error {
	store := h.events.config.Member.Store
	records, err := entries.Of(ctx, store, []string{player})
	if err != nil || records[0] == nil {
		return err
	}
	accounts, err := players.In(store).GetMany(ctx, []string{player})
	if err != nil {
		return err
	}
	for _, entry := range records[0].Events {
		err := h.events.use(entry.Code, func(r *replica) error {
			at, err := r.log.read()
			if err != nil {
				return err
			}
			return r.noteBans(at.state, contest.People{player: r.person(accounts[0], records[0])})
		})
		if err != nil && !errors.Is(err, ErrNotFound) && !errors.Is(err, errUnreadable) {
			return err
		}
	}
	return nil
}
