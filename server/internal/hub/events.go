package hub

import (
	"net/http"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/limits"
)

var errOnlyPings = failure.BadRequest(reason.New("only_pings", "an event's socket takes only ping; its commands are HTTP requests"))

// ConnectToEvent is Connect for the socket that follows an event.
func (h *Hub) ConnectToEvent(w http.ResponseWriter, r *http.Request) {
	endHandshake, err := h.handshakes.Enter(r.Context())
	if err != nil {
		httpjson.WriteError(w, err)
		return
	}
	defer endHandshake()
	account, bearer, err := h.Access.ViewerDevice(w, r)
	if err != nil {
		httpjson.WriteError(w, err)
		return
	}
	now, caller, err := h.admitToEvent(r, account.ID)
	if err != nil {
		httpjson.WriteError(w, err)
		return
	}
	release := func() { h.release(&h.Limits.EventSockets, caller, now.View.Code) }
	sock, err := h.accept(w, r, bearer)
	if err != nil { // accept has replied
		release()
		return
	}
	sock.spectating = true // so that a crowd's standings are never written ahead of a racer's acknowledgement
	unfollow := h.follow(&follower{socket: sock, player: caller.Player}, now)
	go func() {
		(&reader{hub: h, socket: sock}).read()
		unfollow()
		sock.close()
		release()
	}()
}

// admitToEvent is admit for an event. It also returns the event as it is now.
func (h *Hub) admitToEvent(r *http.Request, player string) (now event.Snapshot, _ limits.Caller, err error) {
	caller := h.Access.Caller(r, player)
	err = h.Access.LookUpEvent(caller, r.PathValue("code"), func(code string) (err error) {
		now, err = h.Access.Rooms.Events().Get(code)
		return err
	})
	if err != nil {
		return now, caller, err
	}
	return now, caller, h.acquire(r, &h.Limits.EventSockets, caller)
}
