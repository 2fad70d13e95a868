package upgrade

import (
	"bytes"
	"net/http"
	"testing"

	"github.com/gridrace/gridrace/server/wire"
)

// wantToSeeMoves has both players open, and waits until each has heard of the other's moves.
func wantToSeeMoves(r *room) {
	r.host().playOpening()
	r.guest().playOpening()
	r.host().awaitProgress(r.guest().player)
	r.guest().awaitProgress(r.host().player)
}

func TestTwoReleasesShareAPrivateRace(t *testing.T) {
	eachWay(t, func(t *testing.T, c cluster) {
		r := c.enter(c.first.newRoom(c.ann, `{"kind":"shikaku","hintSeconds":5}`))
		ann, bob := r.host(), r.guest()
		ann.send(start)
		wantToSeeMoves(r)
		bob.takeHint()
		ann.solve()
		bob.solve()
		ann.awaitSettled()
		bob.awaitSettled()

		// The puzzle has one solution, and both drew it in the same order.
		own := ann.state.You.Board
		seenByAnn := ann.seat(c.bob.id).Board
		seenByBob := bob.seat(c.ann.id).Board
		if len(own) == 0 || !bytes.Equal(seenByAnn, own) || !bytes.Equal(seenByBob, own) {
			t.Errorf("both solved it as %s, but see each other's boards as %s and %s", own, seenByAnn, seenByBob)
		}
		c.wantSameResult(t, r)
	})
}

func TestTwoReleasesShareARatedMatchAndSettleItOnce(t *testing.T) {
	eachWay(t, func(t *testing.T, c cluster) {
		r := c.enter(newMatch(c.first, c.ann, c.second, c.bob))
		wantToSeeMoves(r)
		r.finish()
		c.wantSameResult(t, r)

		// A newcomer's first rated race is worth 162 points.
		for _, n := range []*node{c.first, c.second} {
			n.wantRating(c.ann, 1662, 1)
			n.wantRating(c.bob, 1338, 1)
		}
	})
}

func TestOneReleaseFinishesTheRaceOfTheOther(t *testing.T) {
	eachWay(t, func(_ *testing.T, c cluster) {
		r := c.first.enter(newMatch(c.first, c.ann, c.first, c.bob), c.ann, c.bob)
		wantToSeeMoves(r)
		c.first.process.Kill()

		r.joinAll(c.second)
		r.finish()
		c.second.wantRating(c.ann, 1662, 1)
		c.second.wantRating(c.bob, 1338, 1)
	})
}

// Nobody opens the room on the second node, which can therefore know of it only from the due-list.
func TestOneReleaseSettlesTheAbandonedRaceOfTheOther(t *testing.T) {
	eachWay(t, func(t *testing.T, c cluster) {
		ann := c.first.join(c.ann, c.first.newRoom(c.ann, `{"kind":"shikaku","limitSeconds":10}`))
		ann.send(start)
		ann.await("the start", func() bool { return ann.state.Race == 1 })
		c.first.process.Kill()

		eventually(t, "the race to be settled", func() bool { return len(c.second.profile(c.ann).Races) > 0 })
		races := c.second.profile(c.ann).Races
		if len(races) != 1 || races[0].Status != "unfinished" {
			t.Fatalf("Ann's races are %+v, want one that is unfinished", races)
		}
		path := "/api/replays/" + races[0].Replay
		eventually(t, "the replay", func() bool { return c.second.send(request{line: "GET " + path}).status == http.StatusOK })
		if got := get[wire.Replay](c.second, c.ann, path).ElapsedMs; got != 10_000 {
			t.Errorf("the race took %d ms, want its limit of 10 s", got)
		}
	})
}

func TestARenameOnOneReleaseShowsOnBoth(t *testing.T) {
	eachWay(t, func(t *testing.T, c cluster) {
		r := c.enter(newMatch(c.first, c.ann, c.second, c.bob))
		r.finish()
		wantName := func(want string) {
			t.Helper()
			for _, n := range []*node{c.first, c.second} {
				for place, got := range namesOf(n, c.ann, r.host().state.Replay) {
					if got != want {
						t.Errorf("on %s, Ann's name in the %s is %q, want %q", n.program.name, place, got, want)
					}
				}
			}
		}

		r.host().send(`{"type":"rename","name":"By socket"}`)
		for _, s := range r.sockets {
			s.await("the new name", func() bool { return s.seat(c.ann.id).Name == "By socket" })
		}
		wantName("By socket")
		call[wire.Session](c.second, c.ann, "PATCH /api/session", `{"name":"By request"}`)
		wantName("By request")
		c.first.admin("rename", c.ann.id, "By operator")
		wantName("By operator")
		c.first.wantRating(c.ann, 1662, 1)
	})
}

// namesOf is what a node calls a player, by where it does so.
func namesOf(n *node, p player, replay string) map[string]string {
	names := map[string]string{
		"session": call[wire.Session](n, p, "POST /api/session", "").Player.Name,
		"profile": n.profile(p).Player.Name,
		"ratings": "",
		"replay":  "",
	}
	for _, entry := range get[wire.Ratings](n, stranger, "/api/ratings/shikaku").Entries {
		if entry.Player.ID == p.id {
			names["ratings"] = entry.Player.Name
		}
	}
	for _, run := range get[wire.Replay](n, stranger, "/api/replays/"+replay).Runs {
		if run.Player.ID == p.id {
			names["replay"] = run.Player.Name
		}
	}
	return names
}
