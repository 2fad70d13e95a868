package rooms

import (
	"github.com/gridrace/gridrace/rooms/internal/dailies"
	"github.com/gridrace/gridrace/rooms/internal/events"
	"github.com/gridrace/gridrace/rooms/internal/groups"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/internal/replays"
)

// A node's methods fail with a *race.Refusal, with one of the errors here, or with an error that
// wraps the store's or the context's. Anything else is a fault in the server or in its stored data.
var (
	// ErrNoRoom means that no room has the code, or that the room has expired.
	ErrNoRoom = live.ErrNoRoom
	// ErrUnreadable means that a room's log is damaged, or was written by a later release.
	ErrUnreadable = live.ErrUnreadable
	// ErrBusy means that too many puzzles are being solved at once.
	ErrBusy = puzzles.ErrBusy
	// ErrNoDaily means that a series does not exist, or has no puzzle of that number yet.
	ErrNoDaily = dailies.ErrNotFound
	// ErrSpoiler keeps today's daily from someone who could still attempt it.
	ErrSpoiler = dailies.ErrSpoiler
	// ErrNoEvent means that no event has the code.
	ErrNoEvent = events.ErrNotFound
	// ErrNoGroup means that no group has the id, or that the caller is not one of its members.
	ErrNoGroup = groups.ErrNotFound
	// ErrNoInvite means that an invite is no group's, or no longer.
	ErrNoInvite = groups.ErrNoInvite
	// ErrNoReplay means that no finished race has the id, or that its replay has expired.
	ErrNoReplay = replays.ErrNotFound
)

// Why a room drops a connection.
var (
	// ErrTakenOver means that another connection of the same player took the seat.
	ErrTakenOver = live.ErrTakenOver
	// ErrLeft follows the connection's own race.Leave.
	ErrLeft = live.ErrLeft
	// ErrRemoved means that the host removed the player.
	ErrRemoved = live.ErrRemoved
	// ErrResync asks the client to connect again, and to take the room as it then finds it.
	ErrResync = live.ErrResync
)
