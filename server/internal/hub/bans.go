package hub

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/access"
)

// A ban is checked at a socket's handshake, and again for each further race, since a socket can stay open for many.

// banCheckTimeout is short, and a check that fails lets the player race: a hung shard must not stop a room.
const banCheckTimeout = 500 * time.Millisecond

// checkBan fails if the socket's player has been banned since it opened.
func (s *socket) checkBan() error {
	ctx, cancel := context.WithTimeout(s.ctx, banCheckTimeout)
	defer cancel()
	account, err := s.hub.Access.Players.Get(ctx, s.player)
	if err == nil && account.Banned {
		return access.ErrBanned
	}
	return nil
}

// dropIfBannedLocked looks for a ban during a countdown that someone else may have started. The client then
// connects again, and the handshake tells it why it cannot race.
func (s *socket) dropIfBannedLocked(state *rooms.Snapshot) {
	if !state.Seated || state.Phase != race.Countdown || state.Number == s.banCheckedFor {
		return
	}
	s.banCheckedFor = state.Number
	if state.First { // the handshake has just checked
		return
	}
	go func() {
		if s.checkBan() != nil {
			s.Drop(rooms.ErrResync)
		}
	}()
}
