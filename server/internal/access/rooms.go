package access

import (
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
