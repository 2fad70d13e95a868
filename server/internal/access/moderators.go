package access

import (
	"net/http"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/failure"
)

var errNotModerator = failure.New(http.StatusForbidden, "not_moderator",
	reason.New("not_moderator", "this is for the moderators whom the operator has appointed"))

// Moderator is Player for a request that only a moderator may make.
func (c *Control) Moderator(w http.ResponseWriter, r *http.Request) (players.Account, error) {
	account, err := c.Player(w, r)
	if err != nil {
		return account, err
	}
	appointed, err := c.Rooms.Moderation().IsModerator(r.Context(), account.ID)
	if err == nil && !appointed {
		return account, errNotModerator
	}
	return account, err
}
