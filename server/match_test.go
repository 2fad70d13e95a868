package server

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// eventually polls for what nodes do in the background.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(hangTimeout); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("waited in vain for", what)
		}
	}
}

func (u *user) seekMatch(kind string) <-chan string {
	found := make(chan string, 1)
	go func() {
		var reply wire.Code
		defer func() { found <- reply.Code }()
		u.ok("POST", "/api/match", wire.MatchRequest{Kind: kind}, &reply)
	}()
	return found
}

func (n *node) queued(u *user) bool {
	return strings.Contains(string(must(n.store.Get(u.t.Context(), "queue:shikaku"))), u.ID)
}

// matchUp pairs two users who have not raced, and waits for the reveal.
func (n *node) matchUp(t *testing.T, kind string) (ann, bob *tab) {
	a, b := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob")
	first, second := a.seekMatch(kind), b.seekMatch(kind)
	ann, bob = a.join(<-first), b.join(<-second)
	n.reveal(ann, bob)
	return ann, bob
}

func TestSimultaneousArrivalsOnTwoNodesAreAllMatched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		nodes := []*node{startNode(t, open(), Options{})}
		nodes = append(nodes, startNode(t, open(), nodes[0].options))
		answers := map[*user]<-chan string{}
		for i := range 12 {
			u := newUser(t, nodes[i%2].url, "")
			answers[u] = u.seekMatch("shikaku")
		}
		for u, answer := range answers {
			eventually(t, "a ticket", func() bool { return len(answer) > 0 || nodes[0].queued(u) })
		}
		nodes[0].clock.Advance(200 * time.Millisecond) // a node learns of another's pairings at its next poll
		rooms := map[string]int{}
		for _, answer := range answers {
			rooms[<-answer]++
		}
		for code, players := range rooms {
			if players != 2 {
				t.Errorf("room %s was given to %d players", code, players)
			}
		}
	})
}

func TestSomeoneWhoHungUpIsNotMatchedAndABotStepsIn(t *testing.T) {
	n := embeddedNode(t)
	gone, ann := newUser(t, n.url, "Gone"), newUser(t, n.url, "Ann")
	ctx, hangUp := context.WithCancel(t.Context())
	request := must(http.NewRequestWithContext(ctx, http.MethodPost, n.url+"/api/match", strings.NewReader(`{"kind":"shikaku"}`)))
	request.Header = gone.headers()
	go http.DefaultClient.Do(request) //nolint:errcheck // it never gets a reply
	eventually(t, "the ticket", func() bool { return n.queued(gone) })
	hangUp()
	eventually(t, "the ticket to go", func() bool { return !n.queued(gone) })

	found := ann.seekMatch("shikaku")
	eventually(t, "the ticket", func() bool { return n.queued(ann) })
	n.clock.Advance(10 * time.Second)
	c := ann.join(<-found)
	n.reveal(c)
	if s := c.state; s.Counts || len(s.Players) != 2 || !s.Players[1].Bot || s.Hints != "off" {
		t.Fatalf("the match is %+v", s)
	}
	n.clock.Advance(9 * time.Minute)
	c.until(func(s wire.State) bool { return s.Players[1].Place == 1 })
	c.send(wire.Command{Type: "giveup"})
	c.await("finished")
	var ratings wire.Ratings
	ann.ok("GET", "/api/ratings/shikaku", nil, &ratings)
	if ratings.Total != 0 {
		t.Errorf("a race with a bot was rated: %+v", ratings)
	}
}

func TestARatedRaceIsListedWatchedRatedAndRematched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{})
		ann, bob := n.matchUp(t, "shikaku")
		private, rival := n.meet(t, shikaku)
		n.begin("start", private, rival)

		var live wire.Live
		visitor := stranger(t, startNode(t, open(), n.options).url)
		visitor.ok("GET", "/api/live", nil, &live)
		if len(live.Races) != 1 || live.Races[0].Code != ann.state.Code || !live.Races[0].Counts || !live.Races[0].BoardsHidden {
			t.Fatalf("live: %+v", live)
		}
		visitor.watch(ann.state.Code)
		var audience wire.Audience
		ann.expect("audience", &audience)
		if audience.Count != 1 {
			t.Errorf("the audience is %d", audience.Count)
		}
		var reaction wire.Reaction
		bob.send(wire.Command{Type: "react", Reaction: "good-luck"})
		ann.expect("reaction", &reaction)
		if reaction.Player != bob.ID || reaction.Reaction != "good-luck" {
			t.Errorf("the reaction is %+v", reaction)
		}

		ann.play(1, ann.solution().Moves()...)
		bob.send(wire.Command{Type: "giveup"})
		own := func(c *tab) wire.Player {
			return c.state.Players[slices.IndexFunc(c.state.Players, func(p wire.Player) bool { return p.ID == c.ID })]
		}
		bob.until(func(wire.State) bool { return own(bob).Change != 0 })
		var ratings wire.Ratings
		var profile wire.Profile
		bob.ok("GET", "/api/ratings/shikaku", nil, &ratings)
		visitor.ok("GET", "/api/players/"+ann.ID, nil, &profile)
		if got := fmt.Sprint(own(bob).Change, ratings.Entries[0].Player.Name, ratings.You.Rank, ratings.You.Rating, profile.Races[0].Change, profile.Ratings[0].History[0].Rating); got != "-162Ann2 1338 162 1662" {
			t.Errorf("got %s", got)
		}
		n.clock.Advance(time.Second)
		live = wire.Live{}
		visitor.ok("GET", "/api/live", nil, &live)
		if len(live.Races) != 0 || live.Replay != bob.state.Replay || !slices.Equal(live.Replays, []string{live.Replay}) {
			t.Errorf("afterwards, live is %+v", live)
		}

		ann.send(wire.Command{Type: "rematch"})
		bob.send(wire.Command{Type: "rematch"})
		n.reveal(ann, bob)
		if p := own(ann); p.Rating != 1662 || p.Change != 0 || p.Wins != 1 {
			t.Errorf("in the rematch, Ann is %+v", p)
		}
	})
}

func TestARemovedPlayerCanOnlyWatch(t *testing.T) {
	ann, bob := embeddedNode(t).meet(t, shikaku)
	ann.send(wire.Command{Type: "remove", Player: bob.ID})
	bob.closedWith(wire.CloseRemoved)
	if s := bob.join(ann.state.Code).state; s.You.Role != "watcher" || len(s.Players) != 1 {
		t.Errorf("back as %+v", s)
	}
}
