package main

import (
	"bytes"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server"
	"github.com/gridrace/gridrace/server/wire"
)

func TestAnEventIsPlayedAndItsStandingsAreChecked(t *testing.T) {
	t.Parallel()
	hurried := clock.NewManual(time.Now())
	go func() { // so that the countdowns pass quickly
		for sleep(t.Context(), 10*time.Millisecond) == nil {
			hurried.Advance(200 * time.Millisecond)
		}
	}()
	node := must(server.New(t.Context(), storetest.Embedded(t), server.Options{NoRateLimits: true, Options: rooms.Options{Clock: hurried}}))
	web := httptest.NewServer(node)
	defer web.Close()
	defer node.Close()
	var out bytes.Buffer
	b := &bench{out: &out, url: web.URL, kind: "shikaku", players: 20, window: 200 * time.Millisecond, targets: []target{{name: remote}}}
	if err := b.event(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"| ends by itself | 4 |", "| ended by the organiser |", "The standings agree"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
}

func TestWrongStandingsAreCaught(t *testing.T) {
	round := newEventRound(1, false)
	round.noteSolve("ann")
	round.noteSolve("bob")
	round.noteResult("ROOM", []byte(`{"players":[{"id":"ann","ms":900},{"id":"bob","ms":800},{"id":"cat"}]}`))
	check := func(points ...int) error {
		var rows []wire.Standing
		for i, id := range []string{"ann", "bob", "cat"}[:len(points)] {
			rows = append(rows, wire.Standing{Player: wire.Identity{ID: id}, Points: points[i]})
		}
		return checkStandings(rows, 3, []*eventRound{round})
	}
	if err := check(2, 3, 0); err != nil {
		t.Error(err)
	}
	for _, wrong := range [][]int{{3, 2, 0}, {4, 3, 0}, {0, 3, 0}, {2, 3, 1}, {2, 3}} {
		if check(wrong...) == nil {
			t.Errorf("the points %v passed", wrong)
		}
	}
}
