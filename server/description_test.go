package server

import (
	"bytes"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/apitest"
	"github.com/gridrace/gridrace/server/internal/routes"
	"github.com/gridrace/gridrace/server/wire"
)

// described checks the traffic of every test in this package.
var described = sync.OnceValue(func() *apitest.Checker { return must(apitest.New(routes.OpenAPI, routes.SocketSchema)) })

// coveringRun fails a run of all the tests if it leaves part of the descriptions unchecked.
type coveringRun struct{ *testing.M }

func (m coveringRun) Run() int {
	status := m.M.Run()
	for _, filter := range []string{"test.run", "test.skip", "test.list"} {
		if flag.Lookup(filter).Value.String() != "" {
			return status
		}
	}
	if unseen := described().Unseen(); status == 0 && len(unseen) > 0 {
		fmt.Println("FAIL: no test checks these against their descriptions:", strings.Join(unseen, ", "))
		return 1
	}
	return status
}

var wildcard = regexp.MustCompile(`\{.*?\}`)

func allRoutes() (all []routes.Route) {
	for _, resource := range routes.All(new(api.API), nil) {
		all = append(all, resource.Routes...)
	}
	return all
}

func TestTheDescriptionsAreServed(t *testing.T) {
	t.Parallel()
	u := stranger(t, embeddedNode(t).url)
	for path, want := range map[string][]byte{"/api/openapi.json": routes.OpenAPI, "/api/socket-schema.json": routes.SocketSchema} {
		if r := u.call("GET", path, nil); r.status != http.StatusOK || !bytes.Equal(r.body, want) {
			t.Errorf("%s gave %d %.80s", path, r.status, r.body)
		}
	}
}

func TestJustTheOperationsThatAskForATokenNeedOne(t *testing.T) {
	t.Parallel()
	u := stranger(t, embeddedNode(t).url)
	for _, route := range allRoutes() {
		method, pattern := route.MethodAndPath()
		path := wildcard.ReplaceAllString(pattern, "1")
		if route.ID == "connectToRoom" {
			path += "?watch=1" // its token is optional because of this
		}
		asks := described().NeedsToken(httptest.NewRequest(method, path, nil))
		if status := u.call(method, path, nil).status; asks != (status == http.StatusUnauthorized) {
			t.Errorf("%s gave %d without a token", route.Pattern, status)
		}
	}
}

// The schemas of puzzles, boards and moves are written out, so a new kind fails here until it has its own.
func TestEveryKindsFormatsAreDescribed(t *testing.T) {
	t.Parallel()
	otherMoves := map[string][]string{
		"shikaku":  {`{"op":"erase","cell":[0,0]}`, `{"op":"edges","right":[[0,0]],"to":"line"}`, `{"op":"edges","below":[[0,0]],"to":"none"}`},
		"heyawake": {`{"op":"set","cells":[[0,0]],"to":"dot"}`, `{"op":"set","cells":[[0,0]],"to":"white"}`},
	}
	n := embeddedNode(t)
	for _, kind := range kinds.All() {
		ann := newUser(t, n.url, "Ann")
		code := ann.createRoom(wire.Settings{Kind: kind.Info().Name, Size: kind.Info().MinSize})
		c := ann.join(code)
		n.begin("start", c)
		moves := []string{string(encoded(c.solution().Moves()[0]))}
		moves = append(moves, otherMoves[kind.Info().Name]...)
		for _, op := range []string{"undo", "redo", "begin", "keep", "discard"} {
			moves = append(moves, `{"op":"`+op+`"}`)
		}
		for i, move := range moves {
			c.send(moveMessage(i+1, move))
			c.expect("ack", nil)
		}
		if stored := ann.join(code).state.You.Moves; len(stored) != len(moves) {
			t.Errorf("%s has the moves %s", kind.Info().Name, stored)
		}
	}
}

func TestAHostReactsSitsOutAndHandsOverAsDescribed(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	for _, reaction := range []string{"hello", "good-luck", "wow", "oops", "well-played", "thanks"} {
		ann.send(wire.Command{Type: "react", Reaction: reaction})
		ann.expect("reaction", nil)
		n.clock.Advance(2 * time.Second)
	}
	ann.send(wire.Command{Type: "organise", On: true})
	bob.until(func(s wire.State) bool { return s.Organiser != nil })
	ann.send(wire.Command{Type: "host", Player: bob.ID})
	bob.until(func(s wire.State) bool { return s.Host == bob.ID })
}

func TestAnEventsSocketAndKeyAreAsDescribed(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 0, rounds(1))
	c := e.follow(e.organiser)
	c.send(wire.Command{Type: "ping"})
	c.expect("pong", nil)

	e.do(e.organiser, "POST", "/commentary", nil)
	e.do(e.organiser, "DELETE", "/commentary", nil)
	if key := e.seenBy(e.organiser).You.Commentary; key != "" {
		t.Errorf("the revoked key is still %q", key)
	}
}
