package access

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/limits"
)

// Watching reports whether a request for a room asks for no seat.
func Watching(r *http.Request) bool {
	watch, _ := strconv.ParseBool(r.URL.Query().Get("watch"))
	return watch
}

// OpenRoom opens the room in a request's path. A room's socket and its description both make these
// checks, because a browser cannot see why a socket failed and asks for the description instead.
func (c *Control) OpenRoom(r *http.Request, caller limits.Caller, account players.Account) (conn *rooms.Conn, err error) {
	if err := c.CheckOpen(); err != nil {
		return nil, err
	}
	if err := c.Limits.Sockets.Check(caller); err != nil {
		return nil, err
	}
	err = c.LookUpRoom(caller, r.PathValue("code"), func(code string) (err error) {
		conn, err = c.Rooms.Open(r.Context(), code, rooms.Player{ID: account.ID, Name: account.Name})
		return err
	})
	if err != nil && conn != nil {
		conn.Close()
	}
	return conn, err
}

// LookUpRoom runs a look-up that shows whether a room exists, unless the caller has tried too many
// wrong codes. Every such look-up must go through it. It can refuse after a look-up that succeeded.
func (c *Control) LookUpRoom(caller limits.Caller, typed string, lookUp func(code string) error) error {
	code, ok := rooms.Canonical(typed)
	if !ok {
		return rooms.ErrNoRoom
	}
	if err := c.checkGuesses(caller, code); err != nil {
		return err
	}
	lookUpErr := lookUp(code)
	if errors.Is(lookUpErr, rooms.ErrNoRoom) {
		if err := c.Limits.Codes.Miss(caller, code); err != nil {
			return err
		}
		return lookUpErr
	}
	// Guesses that are sent together all pass the first check, so check again.
	if err := c.checkGuesses(caller, code); err != nil {
		return err
	}
	if lookUpErr == nil {
		c.Limits.Codes.Hit(caller, code)
	}
	return lookUpErr
}

// checkGuesses lets a room's own players in even when their address is past its limit. This node may
// never have seen them use the code, if they come from another node or network.
func (c *Control) checkGuesses(caller limits.Caller, code string) error {
	err := c.Limits.Codes.Check(caller, code)
	if err != nil && caller.Player != "" && c.Rooms.Expects(code, caller.Player) {
		c.Limits.Codes.Hit(caller, code)
		return nil
	}
	return err
}
