package server

import (
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

func TestNoPlayerMeetsARecentAnswerAgain(t *testing.T) {
	const races = 60 // chance would repeat several of so few answers
	n := startNode(t, storetest.Embedded(t), Options{NoRateLimits: true})
	regular := newUser(t, n.url, "Ann")
	raceOf := map[uint64]int{}
	for number := 1; number <= races; number++ {
		stranger := newUser(t, n.url, "Bob")
		code := stranger.createRoom(wire.Settings{Kind: "shikaku", Size: 5, Difficulty: "hard"})
		host, guest := stranger.join(code), regular.join(code)
		n.begin("start", host, guest)
		answer := game.Fingerprint(guest.solution())
		if raceOf[answer] != 0 {
			t.Errorf("race %d has the answer of race %d", number, raceOf[answer])
		}
		raceOf[answer] = number
		for _, player := range []*tab{host, guest} {
			player.send(`{"type":"leave"}`)
			player.closedWith(wire.CloseLeft)
		}
	}
}

func TestARatedThreeWhitesRaceIsTenByTen(t *testing.T) {
	ann, _ := embeddedNode(t).matchUp(t, "heyawake")
	if width, height := ann.puzzle().Size(); width != 10 || height != 10 {
		t.Errorf("the puzzle is %d×%d", width, height)
	}
}
