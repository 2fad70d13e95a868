package access

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/namefilter"
	"github.com/gridrace/gridrace/server/internal/tokens"
)

// ScreenName refuses, as bad_name, a name that is obscene or poses as the operator. Call it for any name
// that a user chooses. Whatever stores the name checks its length, and whether it is blank.
func (c *Control) ScreenName(typed string) error {
	if c.NoNameFilter {
		return nil
	}
	if err := namefilter.Check(typed); err != nil {
		return race.Refuse("bad_name", err)
	}
	return nil
}

// Rename reads the account afresh, since a player can be banned or deleted while their socket is open.
func (c *Control) Rename(ctx context.Context, id, typed string) (string, error) {
	account, err := c.Players.Get(ctx, id)
	switch {
	case errors.Is(err, players.ErrUnknown):
		return "", tokens.ErrNoToken
	case err != nil:
		return "", err
	case account.Banned:
		return "", ErrBanned
	}
	if err := c.ScreenName(typed); err != nil {
		return "", err
	}
	return c.Rooms.Moderation().RenameSelf(ctx, id, typed)
}
