package server

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

func (n *node) soloRace(t *testing.T, settings wire.Settings) *tab {
	u := newUser(t, n.url, "Ann")
	ann := u.join(u.createRoom(settings))
	n.begin("start", ann)
	n.solveAfter(20*time.Second, ann)
	return ann
}

func TestAReplayIsReviewedAndItsGhostIsRaced(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		eachKind(t, func(t *testing.T, settings wire.Settings) {
			n := startNode(t, open(), Options{})
			ann, bob := n.soloRace(t, settings), newUser(t, n.url, "Bob")
			path := "/api/replays/" + ann.state.Replay
			var replay wire.Replay
			stranger(t, n.url).ok("GET", path, nil, &replay)
			run := replay.Runs[0]
			if run.Player != ann.Identity || run.Ms != 20_000 || run.Mistake != nil || run.Moves[len(run.Moves)-1].Progress != 1 ||
				len(run.Stalls) != 1 || run.Stalls[0].LengthMs != 20_000 || run.Stalls[0].Hint.Text == "" {
				t.Fatalf("the run is %+v", run)
			}

			var room wire.Code
			bob.fails("POST", path+"/ghost", wire.GhostRequest{Run: 1}, 400, "bad_request", "run")
			bob.ok("POST", path+"/ghost", nil, &room)
			c := bob.join(room.Code)
			n.begin("start", c)
			n.solveAfter(21*time.Second, c)
			if p := c.state.Players; !bytes.Equal(c.state.Puzzle, replay.Puzzle) || fmt.Sprint(p[0].Place, p[1].Name, p[1].Ghost, p[1].Place, p[1].Ms) != "2Anntrue 1 20000" {
				t.Fatalf("the ghost race is %+v", c.state)
			}
			n.begin("rematch", c)
			if len(c.state.Players) != 1 {
				t.Errorf("the ghost stayed for another puzzle: %+v", c.state.Players)
			}
		})
	})
}

func TestReplaysExpireIfSoConfigured(t *testing.T) {
	n := startNode(t, storetest.Embedded(t), Options{Options: rooms.Options{ReplayRetention: time.Millisecond}})
	ann := n.soloRace(t, shikaku)
	eventually(t, "the replay to go", func() bool { return ann.call("GET", "/api/replays/"+ann.state.Replay, nil).status == 404 })
	var profile wire.Profile
	ann.ok("GET", "/api/players/"+ann.ID, nil, &profile)
	if len(profile.Races) != 1 {
		t.Errorf("the race was never settled: %+v", profile)
	}
}

func TestADeletedPlayerLeavesNoName(t *testing.T) {
	n := embeddedNode(t)
	ann, visitor := n.soloRace(t, shikaku), stranger(t, n.url)
	ann.ok("DELETE", "/api/session", nil, new(struct{}))
	ann.fails("POST", "/api/rooms", shikaku, 401, "unauthorized", "token")
	visitor.fails("GET", "/api/players/"+ann.ID, nil, 404, "no_player", "player")
	visitor.ok("GET", "/api/replays/"+ann.state.Replay, nil, new(wire.Replay))
	if visitor.saw(`"Ann"`) {
		t.Errorf("the replay is %s", visitor.received)
	}
}

func TestATransferLinkWorksOnce(t *testing.T) {
	n := embeddedNode(t)
	ann, phone := newUser(t, n.url, "Ann"), stranger(t, n.url)
	var transfer wire.Transfer
	var session wire.Session
	ann.ok("POST", "/api/session/transfer", nil, &transfer)
	cookie := must(http.ParseSetCookie(phone.ok("POST", "/api/session/claim", transfer, &session).Get("Set-Cookie")))
	phone.fails("POST", "/api/session/claim", transfer, 404, "no_transfer", "used")
	phone.header.Set("Cookie", cookie.Name+"="+cookie.Value)
	phone.ok("POST", "/api/session", nil, &session)
	if session.Player != ann.Identity {
		t.Errorf("the phone is %+v", session)
	}
}

func TestABannedPlayerCanOnlyWatch(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	if err := players.In(n.store).Ban(t.Context(), bob.ID, true); err != nil {
		t.Fatal(err)
	}
	bob.refused(wire.Command{Type: "rename", Name: "Rude"}, "banned")
	for _, path := range []string{"/api/rooms", "/api/match", "/api/daily/shikaku"} {
		bob.fails("POST", path, shikaku, 403, "banned", "watch")
	}
	bob.fails("GET", "/api/rooms/"+ann.state.Code+"/ws", nil, 403, "banned", "watch")
	bob.watch(ann.state.Code)
}
