package upgrade

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"

	"github.com/gridrace/gridrace/server/wire"
)

// resume plays every room of a history to its end, and checks what a snapshot cannot show. The
// players must be connected to the node.
func (h *history) resume(n *node) {
	h.lobby.host().send(start)
	h.ghost.host().send(start)
	newcomer := n.newPlayer("Fay")
	newAttempt := n.enter(n.newAttempt(newcomer), newcomer)
	newAttempt.host().send(start)

	h.heyawake.host().awaitBotMove()
	for _, r := range []*room{h.series, h.match, h.heyawake, h.attempt, h.lobby, h.ghost, newAttempt} {
		r.finish()
	}

	daily := h.solvedDaily.host().state.Puzzle
	if got := newAttempt.host().state.Puzzle; !bytes.Equal(got, daily) {
		n.t.Errorf("the day's puzzle was %s, and is now %s", daily, got)
	}
	imported := h.imported.host().state.Puzzle
	if got := h.lobby.host().state.Puzzle; !bytes.Equal(got, imported) {
		n.t.Errorf("the lobby was made with the puzzle %s, and raced %s", imported, got)
	}
	if got := h.series.host().state.Champion; got != h.ann.id {
		n.t.Errorf("Ann has won two races of three, but the champion is %q", got)
	}
	h.checkLeaderboard(n)
	h.checkRatings(n)
	h.checkGhost(n)
	h.checkTransfer(n)
}

func (h *history) checkLeaderboard(n *node) {
	var names []string
	for _, entry := range get[wire.Leaderboard](n, stranger, "/api/daily/shikaku/leaderboard").Entries {
		names = append(names, entry.Player.Name)
	}
	slices.Sort(names) // their order depends on the clock
	if want := []string{"Ann", "Bob", "Fay"}; !slices.Equal(names, want) {
		n.t.Errorf("the daily's leaderboard has %q, want %q", names, want)
	}
}

// checkRatings rests on the deviation that the first race left, which no reply shows.
func (h *history) checkRatings(n *node) {
	n.wantRating(h.ann, 1720, 2)
	n.wantRating(h.bob, 1280, 2)
}

func (h *history) checkGhost(n *node) {
	runs := get[wire.Replay](n, h.bob, "/api/replays/"+h.ghost.host().state.Replay).Runs
	i := slices.IndexFunc(runs, func(run wire.Run) bool { return run.Ghost })
	if i < 0 || runs[i].Ms != h.ghostRun.Ms || !reflect.DeepEqual(runs[i].Moves, h.ghostRun.Moves) {
		n.t.Errorf("the ghost should have run %+v, but the runs are %+v", h.ghostRun, runs)
	}
}

func (h *history) checkTransfer(n *node) {
	got := call[wire.Session](n, stranger, "POST /api/session/claim", fmt.Sprintf(`{"secret":%q}`, h.transfer)).Player
	if got.ID != h.cat.id || got.Name != h.cat.name {
		n.t.Errorf("%s's transfer link gives %+v", h.cat.name, got)
	}
}
