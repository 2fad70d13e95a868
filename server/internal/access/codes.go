package access

import (
	"errors"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/server/internal/limits"
)

// codeKind is what differs between the codes of rooms, those of events and the invites of groups.
type codeKind struct {
	canonical func(typed string) (code string, ok bool)
	notFound  error
	expects   func(code, player string) bool
}

// LookUpRoom runs a look-up that shows whether a room exists, unless the caller has tried too many
// wrong codes. Every such look-up must go through it. It can refuse after a look-up that succeeded.
func (c *Control) LookUpRoom(caller limits.Caller, typed string, lookUp func(code string) error) error {
	return c.lookUp(codeKind{rooms.Canonical, rooms.ErrNoRoom, c.Rooms.Expects}, caller, typed, lookUp)
}

// LookUpEvent is LookUpRoom for an event.
func (c *Control) LookUpEvent(caller limits.Caller, typed string, lookUp func(code string) error) error {
	return c.lookUp(codeKind{rooms.CanonicalEvent, rooms.ErrNoEvent, c.Rooms.Events().Expects}, caller, typed, lookUp)
}

// LookUpInvite is LookUpRoom for a group's invite. A member has no need of it, so nobody is let past the limit.
func (c *Control) LookUpInvite(caller limits.Caller, typed string, lookUp func(invite string) error) error {
	expectsNobody := func(_, _ string) bool { return false }
	return c.lookUp(codeKind{rooms.CanonicalInvite, rooms.ErrNoInvite, expectsNobody}, caller, typed, lookUp)
}

func (c *Control) lookUp(kind codeKind, caller limits.Caller, typed string, lookUp func(code string) error) error {
	code, ok := kind.canonical(typed)
	if !ok {
		return kind.notFound
	}
	if err := c.checkGuesses(kind, caller, code); err != nil {
		return err
	}
	lookUpErr := lookUp(code)
	if errors.Is(lookUpErr, kind.notFound) {
		if err := c.Limits.Codes.Miss(caller, code); err != nil {
			return err
		}
		return lookUpErr
	}
	// Guesses that are sent together all pass the first check, so check again.
	if err := c.checkGuesses(kind, caller, code); err != nil {
		return err
	}
	if lookUpErr == nil {
		c.Limits.Codes.Hit(caller, code)
	}
	return lookUpErr
}

// checkGuesses lets a room's or an event's own players in even when their address is past its limit. This
// node may never have seen them use the code, if they come from another node or network.
func (c *Control) checkGuesses(kind codeKind, caller limits.Caller, code string) error {
	err := c.Limits.Codes.Check(caller, code)
	if err != nil && caller.Player != "" && kind.expects(code, caller.Player) {
		c.Limits.Codes.Hit(caller, code)
		return nil
	}
	return err
}
