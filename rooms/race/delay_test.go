package race

import (
	"math/rand/v2"
	"testing"

	"github.com/gridrace/gridrace/game"
)

var delayed = Settings{Kind: "shikaku", BoardDelaySeconds: 30}

func racingWith(t *testing.T, settings Settings, players ...string) *room {
	r := lobby(t, players...)
	r.must(Configure{as(players[0]), settings})
	r.must(r.start(players[0], false))
	r.wait(countdown)
	return r
}

func TestASpectatorSeesEachBoardExactlyAsItStoodOneDelayAgo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	r := racingWith(t, delayed, "ann", "bob")
	type past struct {
		at    int64
		board game.Board
	}
	history := []past{{0, r.Own("ann").Board()}}
	moves := []string{drawLeft, drawWrong, `{"op":"undo"}`, `{"op":"redo"}`, `{"op":"reset"}`, beginTrial, `{"op":"discard"}`}
	var replica State // a node that has had no spectator so far
	for range 200 {
		r.wait([]int64{0, 1, 999, 1000, 10 * second}[rng.IntN(5)])
		if rng.IntN(3) > 0 {
			r.must(r.move("ann", moves[rng.IntN(len(moves))]))
			history = append(history, past{r.now, r.Own("ann").Board()})
		}
		for ; len(r.log) > 0; r.log = r.log[1:] {
			replica = mustFold(t, replica, r.log[0])
		}
		r.State = r.ReleaseBoards(r.now)

		for len(history) > 1 && history[1].at <= r.now-30*second {
			history = history[1:]
		}
		for _, s := range []State{r.State, replica.ReleaseBoards(r.now)} {
			if got, want := text(t, s.View("", r.now).Players[0].Board), text(t, history[0].board); got != want {
				t.Fatalf("at %d a spectator sees %s, not %s", r.now, got, want)
			}
			if at, ok := s.NextRelease(); ok != (len(history) > 1) || ok && at != history[1].at+30*second {
				t.Fatalf("at %d the next release is at %d, %v", r.now, at, ok)
			}
		}
	}
}

func TestADelayedMoveShowsInProgressAtOnceAndOnTheBoardLater(t *testing.T) {
	r := racingWith(t, delayed, "ann", "bob")
	before := r.State
	r.must(r.move("ann", drawLeft))
	made := r.ReleaseBoards(r.now + 30*second - 1)
	if lanes := made.Lanes("", before); len(lanes) != 1 || lanes[0].Progress == 0 || lanes[0].Board != nil {
		t.Errorf("the move shows as %+v", lanes)
	}
	released := made.ReleaseBoards(r.now + 30*second)
	if lanes := released.Lanes("", made); len(lanes) != 1 || text(t, lanes[0].Board) != text(t, r.Own("ann").Board()) {
		t.Errorf("its release shows as %+v", lanes)
	}
	if lanes := released.Lanes("bob", made); lanes != nil || made.ReleasedMoves() != 0 {
		t.Errorf("a racer is told %+v, or the release changed the state that it was given", lanes)
	}
}

func TestEachViewersSightOfTheBoards(t *testing.T) {
	const hidden, late, live = BoardsHidden, BoardsDelayed, BoardsLive
	for _, hide := range []bool{false, true} {
		settings, spectator := delayed, late
		if hide {
			settings.HideBoards, spectator = true, hidden
		}
		r := racingWith(t, settings, "solving", "solved", "gave up")
		r.must(KeyCommentary{"key"}, GiveUp{as("gave up")})
		r.connect("waiting")
		r.solve("solved")
		sights := map[Viewer]Sight{
			{}: spectator, {ID: "gave up"}: spectator, {ID: "waiting"}: spectator, {Key: "ke"}: spectator, {Key: "key!"}: spectator,
			{ID: "solving"}: hidden, {ID: "solving", Key: "key"}: hidden,
			{ID: "solved"}: live, {Key: "key"}: live, {ID: "gave up", Key: "key"}: live,
		}
		boards := map[Sight]game.Board{late: r.puzzle.Empty(), live: r.Own("solved").Board()}
		viewOf := r.ViewsWithKeys(r.now)
		for viewer, want := range sights {
			if v := viewOf(viewer); v.Sight != want || text(t, v.Players[1].Board) != text(t, boards[want]) {
				t.Errorf("with hideBoards %v, %+v has sight %d and sees %s", hide, viewer, v.Sight, text(t, v.Players[1].Board))
			}
		}
		r.must(KeyCommentary{})
		if r.SightOf(Viewer{Key: "key"}) != spectator || r.SightOf(Viewer{}) != spectator {
			t.Error("a revoked key, or none, opens the boards")
		}
		r.must(GiveUp{as("solving")})
		if _, holding := r.NextRelease(); holding || !r.SeesBoards("") {
			t.Error("boards are held back after the finish")
		}
	}
}

func TestACountdownTellsWhetherSpectatorsWillSeeBoards(t *testing.T) {
	matchCountdown := func(invited ...string) *room {
		r := match(t, invited...)
		r.connect(invited...)
		r.must(r.start("", false))
		return r
	}
	privateCountdown := func(settings Settings) *room {
		r := lobby(t, "ann", "bob")
		r.must(Configure{as("ann"), settings})
		r.must(r.start("ann", false))
		return r
	}
	for name, c := range map[string]struct {
		room   *room
		hidden bool
	}{
		"a rated match":       {matchCountdown("ann", "bob"), true},
		"a match with a bot":  {matchCountdown("ann"), false},
		"hidden by the host":  {privateCountdown(Settings{Kind: "shikaku", HideBoards: true}), true},
		"delayed by the host": {privateCountdown(delayed), false},
		"a sprint of two":     {sprintCountdown(t, Settings{}, "ann", "bob"), true},
		"a sprint alone":      {sprintCountdown(t, Settings{}, "ann"), false},
	} {
		before := c.room.View("", c.room.now)
		c.room.wait(countdown)
		after := c.room.View("", c.room.now)
		if before.Phase != Countdown || before.HidesBoards != c.hidden || after.HidesBoards != c.hidden {
			t.Errorf("%s: HidesBoards is %v in the phase %s, and then %v", name, before.HidesBoards, before.Phase, after.HidesBoards)
		}
		if (after.Sight == BoardsHidden) != c.hidden {
			t.Errorf("%s: a spectator has sight %d", name, after.Sight)
		}
	}
}

func TestADelayIsRefusedOutOfRangeOrUnderTheFirstRules(t *testing.T) {
	r := lobby(t, "ann")
	for _, seconds := range []int{-1, 601} {
		r.refuses(Configure{as("ann"), Settings{Kind: "shikaku", BoardDelaySeconds: seconds}}, "bad_settings")
	}
	r.must(Configure{as("ann"), Settings{Kind: "shikaku", BoardDelaySeconds: 600}})

	lobbyUnder(t, firstFormat, "ann").refuses(Configure{as("ann"), delayed}, "bad_settings")
	(&room{t: t}).refuses(Create{Player: "ann", Settings: delayed, Format: firstFormat}, "bad_settings")
}
