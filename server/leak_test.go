package server

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

// snoop fetches every route that a user can, and waits for all that their tab has been sent.
func (c *tab) snoop() {
	code := c.state.Code
	paths := []string{
		"/", "/r/" + code, "/watch/" + code, "/api/rooms/" + code, "/api/rooms/" + code + "/ws", "/api/replays/" + code, "/readyz", "/healthz",
		"/api/kinds", "/api/live", "/api/daily", "/api/daily/shikaku/leaderboard", "/api/ratings/shikaku", "/api/session/races",
		"/api/drills", "/api/session/times", "/api/session/techniques",
		"/api/groups",
		"/api/session/access", "/api/session/prompts", "/api/session/data",
		"/api/privacy", "/api/session/moderation", "/api/moderation/cases", "/api/moderation/actions",
	}
	for _, p := range c.state.Players {
		paths = append(paths, "/api/players/"+p.ID, "/api/players/"+p.ID+"/sprints")
	}
	for _, path := range paths {
		c.call("GET", path, nil)
	}
	c.call("POST", "/api/session", nil)
	c.send(moveMessage(999, `{"op":"undo"}`))
	c.expect("error", nil)
}

// saw reports whether any frame or reply that the user was sent holds the text.
func (u *user) saw(secret string) bool {
	return strings.Contains(strings.Join(u.received, "\n"), secret)
}

// cluesOf is the longest field of a record.
func cluesOf(record json.RawMessage) (clues string) {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(record, &fields)
	for _, v := range fields {
		if len(v) > len(clues) {
			clues = string(v)
		}
	}
	return clues
}

func TestNoFrameOrReplyLeaks(t *testing.T) {
	eachKind(t, func(t *testing.T, settings wire.Settings) {
		for _, settings.HideBoards = range []bool{false, true} {
			settings.Listed = true
			n := embeddedNode(t)
			ann, bob := n.meet(t, settings)
			code := ann.state.Code
			bobWatching, spectator := bob.watch(code), stranger(t, n.url).watch(code)
			everyone := []*tab{ann, bob, bobWatching, spectator}

			ann.send(wire.Command{Type: "start"})
			ann.await("countdown")
			n.clock.Advance(2999 * time.Millisecond)
			var early user
			for _, c := range everyone {
				c.await("countdown")
				c.snoop()
				early.received = append(early.received, c.received...)
			}
			n.clock.Advance(time.Millisecond)
			for _, c := range everyone {
				c.await("racing")
			}
			if clues := cluesOf(ann.state.Puzzle); early.saw(`"puzzle"`) || early.saw(`"board"`) || early.saw(clues) || !bob.saw(clues) {
				t.Fatalf("the puzzle showed before the start, or not after it: %q", early.received)
			}

			// Ann solves it while Bob looks on, reconnects and makes a move that changes nothing.
			solution := ann.solution()
			moves := solution.Moves()
			for i, move := range moves {
				ann.play(i+1, move)
				n.clock.Advance(100 * time.Millisecond)
				if i == len(moves)/2 {
					bob = bob.join(code)
					bob.play(1, must(game.NewPlay(bob.puzzle()).DecodeMove([]byte(`{"op":"undo"}`))))
				}
			}
			late := newUser(t, n.url, "Cy").join(code)
			for _, c := range []*tab{bob, bobWatching, spectator, late} {
				c.until(func(s wire.State) bool { return s.Players[0].Place == 1 })
				c.snoop()
			}

			secrets := []string{string(convert.JSON(solution)), `"solution"`, `"seed"`}
			for i, move := range moves {
				secrets = append(secrets, ann.boardAfter(moves[:i+1]), string(convert.JSON(move)))
			}
			for _, secret := range secrets {
				if bob.saw(secret) || settings.HideBoards && (spectator.saw(secret) || late.saw(secret)) {
					t.Errorf("%s leaked, with hideBoards %v", secret, settings.HideBoards)
				}
			}
			if solved := ann.boardAfter(moves); !settings.HideBoards && (!spectator.saw(solved) || !late.saw(solved)) {
				t.Error("spectators saw no board, so this test could not see a leak either")
			}
		}
	})
}

func TestOnlyACurrentKeyOrASolveShowsBoardsAheadOfTheDelay(t *testing.T) {
	for _, hide := range []bool{false, true} {
		n := embeddedNode(t)
		host := newUser(t, n.url, "Host").organise(wire.Settings{Kind: "shikaku", BoardDelaySeconds: 60, HideBoards: hide, Listed: true})
		code := host.state.Code
		ann, bob := newUser(t, n.url, "Ann").join(code), newUser(t, n.url, "Bob").join(code)
		quitter, finisher := newUser(t, n.url, "Cy").join(code), newUser(t, n.url, "Dee").join(code)
		oldKey := host.newKey()
		revoked := stranger(t, n.url).commentate(code, oldKey)
		n.begin("start", host, ann, bob, quitter, finisher)
		key := host.newKey()
		commentator := stranger(t, n.url).commentate(code, key)
		quitter.send(wire.Command{Type: "giveup"})
		viewers := map[string]*tab{
			"the host":                 host,
			"the host's other tab":     host.watch(code),
			"a racer":                  bob,
			"a racer with the key":     bob.commentate(code, key),
			"one who gave up":          quitter,
			"a spectator":              stranger(t, n.url).watch(code),
			"a listener":               stranger(t, n.url).open(code + "/ws?watch=1&listen=1"),
			"a revoked key":            revoked,
			"a wrong key":              stranger(t, n.url).commentate(code, key[1:]),
			"a key and more":           stranger(t, n.url).commentate(code, key+strings.Repeat("A", 200)),
			"an empty key":             stranger(t, n.url).commentate(code, ""),
			"a latecomer with the key": newUser(t, n.url, "Eve").open(code + "/ws?commentary=" + key),
		}

		moves := ann.solution().Moves()
		finisher.play(1, moves...)
		n.clock.Advance(time.Second)
		ann.play(1, moves[0])
		n.clock.Advance(59*time.Second - time.Millisecond)
		viewers["a late spectator"] = stranger(t, n.url).watch(code)
		finisher.awaitBoard(ann.boardAfter(moves[:1]))
		commentator.snoop()
		if !commentator.saw(ann.boardAfter(moves)) || commentator.state.You.Key != "accepted" || !host.saw(key) {
			t.Error("the key showed no board, so this test could not see a leak either")
		}

		viewers["the commentator"], viewers["a finisher"] = commentator, finisher
		for who, c := range viewers {
			c.snoop()
			if c.user != host.user && (c.saw(key) || c.saw(oldKey)) {
				t.Errorf("%s was sent a key", who)
			}
			for i := range moves {
				if board := ann.boardAfter(moves[:i+1]); c != commentator && c != finisher && c.saw(board) {
					t.Errorf("%s saw %s early, with hideBoards %v", who, board, hide)
				}
			}
		}
		if strings.Contains(n.scrape(), key) {
			t.Error("the key is in the metrics")
		}
	}
}

func TestARatedRaceShowsNoBoardUntilItIsDecided(t *testing.T) {
	n := embeddedNode(t)
	ann, bob := n.matchUp(t, "shikaku")
	code, moves := ann.state.Code, ann.solution().Moves()
	viewers := []*tab{bob, bob.watch(code), stranger(t, n.url).watch(code), newUser(t, n.url, "Cy").join(code)}
	ann.play(1, moves[:len(moves)-1]...)
	n.clock.Advance(time.Second)
	for _, c := range viewers {
		c.snoop()
		for i := range moves {
			if board := ann.boardAfter(moves[:i+1]); c.saw(board) || c.saw(`"replay"`) {
				t.Errorf("%s saw %s, or the replay's id", c.state.You.Role, board)
			}
		}
	}
	ann.play(len(moves), moves[len(moves)-1])
	viewers[2].until(func(s wire.State) bool { return s.Players[0].Board != nil })
}

func TestADailyIsKeptFromThoseWhoCouldStillAttemptIt(t *testing.T) {
	n := embeddedNode(t)
	ann := n.solveDaily(newUser(t, n.url, "Ann"), time.Minute)
	replay := "/api/replays/" + ann.state.Replay
	if ann.state.Link != "" {
		t.Errorf("today's puzzle is offered for sharing as %s", ann.state.Link)
	}
	var ghost wire.Code
	ann.ok("POST", replay+"/ghost", nil, &ghost)
	ghostRace := ann.join(ghost.Code)
	ghostRace.send(`{"type":"configure","settings":{"kind":"shikaku","listed":true}}`)
	n.begin("start", ghostRace)

	bob, visitor := newUser(t, n.url, "Bob").attempt("shikaku"), stranger(t, n.url)
	keptOut := func(u *user) {
		t.Helper()
		u.fails("GET", replay, nil, 403, "spoiler", "your own attempt")
		for _, code := range []string{ann.state.Code, ghost.Code} {
			u.fails("GET", "/api/rooms/"+code+"/ws?watch=1", nil, 403, "spoiler", "your own attempt")
		}
	}
	keptOut(visitor)
	keptOut(bob.user)
	bob.fails("POST", replay+"/ghost", nil, 403, "spoiler", "your own attempt")
	bob.fails("GET", "/api/rooms/"+ghost.Code+"/ws", nil, 403, "spoiler", "your own attempt")
	bob.call("GET", "/api/players/"+ann.ID, nil)
	bob.snoop()
	if bob.saw(cluesOf(ann.state.Puzzle)) || bob.saw(ghost.Code) {
		t.Errorf("the puzzle or the ghost's room leaked: %q", bob.received)
	}

	other := wire.Code{}
	ann.ok("POST", replay+"/ghost", nil, &other)
	movedOn := ann.join(other.Code)
	n.begin("start", movedOn)
	n.solveAfter(0, movedOn)
	n.begin("rematch", movedOn)
	visitor.watch(other.Code) // on another puzzle by now

	n.begin("start", bob)
	keptOut(bob.user)
	bob.send(wire.Command{Type: "giveup"})
	bob.await("finished")
	bob.ok("GET", replay, nil, new(wire.Replay))
	bob.watch(ghost.Code)
	n.clock.Advance(day)
	visitor.ok("GET", replay, nil, new(wire.Replay))
}

func TestAPrivateRacesReplayIsOnNobodyElsesViewOfAProfile(t *testing.T) {
	n := embeddedNode(t)
	ann, visitor := n.soloRace(t, shikaku), stranger(t, n.url)
	var own, public wire.Profile
	ann.ok("GET", "/api/players/"+ann.ID, nil, &own)
	visitor.ok("GET", "/api/players/"+ann.ID, nil, &public)
	visitor.call("GET", "/api/live", nil)
	if own.Races[0].Replay != ann.state.Replay || public.Bests[0].Ms != 20_000 || visitor.saw(ann.state.Replay) {
		t.Errorf("Ann sees %+v, and a visitor %+v", own, public)
	}
}

func TestASprintShowsNobodyAPuzzleThatARacerHasYetToReach(t *testing.T) {
	for _, delay := range []int{0, 10} {
		n := embeddedNode(t)
		host := newUser(t, n.url, "Host").organise(wire.Settings{Kind: "shikaku", Sprint: true, Listed: true, BoardDelaySeconds: delay})
		code := host.state.Code
		annTab, bob, quitter := newUser(t, n.url, "Ann").join(code), newUser(t, n.url, "Bob").join(code), newUser(t, n.url, "Cy").join(code)
		key := host.newKey()
		commentator := stranger(t, n.url).commentate(code, key)
		n.begin("start", host, annTab, bob, quitter)
		quitter.send(wire.Command{Type: "giveup"})
		viewers := map[string]*tab{
			"the host":             host,
			"a racer":              bob,
			"a racer with the key": bob.commentate(code, key),
			"one who gave up":      quitter,
			"a spectator":          stranger(t, n.url).watch(code),
		}
		ann := sprinting(annTab)
		ann.score(2)
		n.clock.Advance(time.Minute)
		viewers["a latecomer"] = newUser(t, n.url, "Dee").join(code)
		for who, c := range viewers {
			c.snoop()
			if c.saw(cluesOf(ann.puzzles[1])) || c.saw(cluesOf(ann.puzzles[2])) || !c.saw(`"score":2`) {
				t.Errorf("%s saw a later puzzle, or not the score, with a delay of %d", who, delay)
			}
		}
		commentator.snoop()
		if !commentator.saw(cluesOf(ann.puzzles[2])) {
			t.Error("the commentator saw no later puzzle, so this test could not see a leak either")
		}

		ann.snoop()
		early := user{received: append(ann.received, commentator.received...)}
		ann.score(1)
		if early.saw(cluesOf(ann.puzzles[3])) {
			t.Error("a puzzle was sent before anyone had reached it")
		}
	}
}
