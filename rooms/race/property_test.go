package race

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func (r *room) randomCommand(rng *rand.Rand) Command {
	p := []string{"ann", "bob", "cy", "dee"}[rng.IntN(4)]
	moves := []string{drawLeft, drawRight, drawLeft, drawRight, drawWrong, `{"op":"undo"}`, `{"op":"redo"}`, `{"op":"reset"}`, `{}`}
	move := r.move(p, moves[rng.IntN(len(moves))])
	others := []Command{
		Connect{as(p), p}, Connect{as(p), p}, Connect{as(p), p}, Disconnect{as(p)}, Leave{as(p)}, GiveUp{as(p)}, Rename{as(p), p + "!"},
		AddBot{as(p), 1 + rng.IntN(Strengths)}, Remove{as(p), fmt.Sprint("bot-", r.bots)}, React{as(p), "wow"}, Watched{p, rng.IntN(3)},
		r.start(p, false), r.start(p, true), Move{as(p), rng.IntN(5), move.Move, 0, 0},
		Configure{as(p), Settings{Kind: "shikaku", LimitSeconds: 10 + rng.IntN(300), HideBoards: rng.IntN(2) == 0, BoardDelaySeconds: rng.IntN(3)}},
		Organise{as(p), rng.IntN(2) == 0}, SetCommentary{as(p), []string{"", "key"}[rng.IntN(2)]}, End{as(p)}, HandOver{as(p), "bob"},
	}
	if i := rng.IntN(2 * len(others)); i < len(others) {
		return others[i]
	}
	return move
}

func TestRandomCommandsKeepThePromises(t *testing.T) {
	var solves, rematches int
	for seed := range uint64(30) {
		rng := rand.New(rand.NewPCG(seed, 0))
		r := lobby(t, "ann")
		var replica State // another node, which has only the log
		for range 300 {
			before := r.State
			seen := text(t, before.View("ann", 0))
			r.now += []int64{0, 1, 700, 700, -50, 4000, rng.Int64N(100 * second)}[rng.IntN(7)]
			_ = r.do(r.randomCommand(rng))

			for ; len(r.log) > 0; r.log = r.log[1:] {
				var err error
				replica, err = Fold(replica, r.log[0])
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
			if got, want := text(t, replica.View("bob", r.now)), text(t, r.View("bob", r.now)); got != want {
				t.Fatalf("seed %d: the log folds to\n%s\nnot\n%s", seed, got, want)
			}
			if text(t, before.View("ann", 0)) != seen {
				t.Fatalf("seed %d: deciding changed the state that it was given", seed)
			}
			if fault := r.fault(before); fault != "" {
				t.Fatalf("seed %d: %s in %s", seed, fault, r.summary())
			}
			if m := r.member("ann"); m != nil && m.status == Solved {
				solves++
			}
		}
		rematches += max(0, r.number-1)
	}
	if solves == 0 || rematches == 0 {
		t.Errorf("the commands reached too little: %d solves, %d rematches", solves, rematches)
	}
}

func (r *room) fault(before State) string {
	sameRace := before.number == r.number
	if sameRace && before.phase == Finished && r.phase != Finished {
		return "a finished race reopened"
	}
	if due, ok := r.Due(); ok && due <= r.now || !ok && (r.phase == Countdown || r.phase == Racing) {
		return "something is overdue, or the race can never end"
	}
	for _, m := range r.members {
		v := r.View(m.id, r.now)
		if !r.revealed() && (v.Puzzle != nil || v.Own.Board() != nil) {
			return "a puzzle shows before the reveal"
		}
		if m.status == Solving && (v.Sight != BoardsHidden || v.Players[0].Board != nil) {
			return "a racer sees boards"
		}
		if m.session != "" && r.member(r.host) == nil {
			return "there is no host"
		}
		if r.organises(&m) && (r.host != m.id || r.owner != m.id || m.solving()) {
			return "the organiser races, or is not the host"
		}
		if m.started() && m.play.Board().Solved() != (m.status == Solved) {
			return "a status disagrees with its board"
		}
		if was := before.member(m.id); sameRace && was != nil && was.started() && was.status != Solving &&
			(was.status != m.status || was.doneAt != m.doneAt || was.play.Count() != m.play.Count()) {
			return "a result changed"
		}
	}
	return ""
}
