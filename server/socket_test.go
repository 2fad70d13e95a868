package server

import (
	"context"
	"testing"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/pages"
	"github.com/gridrace/gridrace/server/wire"
	"github.com/gridrace/gridrace/web"
)

func TestAStateNamesTheClientsBuildAndItsOwnViewer(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	eve := newUser(t, n.url, "Eve").watch(ann.state.Code)
	n.begin("start", ann, bob, eve)
	for _, c := range []*tab{ann, bob, eve} {
		if s := c.state; s.Build != pages.Build(web.Files()) || s.Build == "" || s.You.ID != c.ID || (s.Players[0].Board != nil) != (c == eve) {
			t.Errorf("%s was sent %+v", c.Name, s)
		}
	}
}

func TestClosingTheServerTellsSocketsToReconnect(t *testing.T) {
	n := embeddedNode(t)
	u := newUser(t, n.url, "Ann")
	ann := u.join(u.createRoom(shikaku))
	ann.send(wire.Command{Type: "ping"})
	ann.expect("pong", nil)
	go n.Close()
	ann.closedWith(websocket.StatusServiceRestart)
	u.fails("GET", "/readyz", nil, 503, "unavailable", "stopping")
}

// stalling is a store whose due-list, which only a start writes to, waits to be let through.
type stalling struct {
	store.Store
	through chan struct{}
}

func (s stalling) Rank(ctx context.Context, set, member string, score int64) error {
	<-s.through
	return s.Store.Rank(ctx, set, member, score)
}

func TestPingsAreAnsweredWhileAStartIsSlow(t *testing.T) {
	s := stalling{storetest.Embedded(t), make(chan struct{})}
	u := newUser(t, startNode(t, s, Options{}).url, "Ann")
	ann := u.join(u.createRoom(shikaku))
	ann.send(wire.Command{Type: "start"})
	ann.send(wire.Command{Type: "ping"})
	ann.expect("pong", nil)
	close(s.through)
	ann.await("countdown")
}
