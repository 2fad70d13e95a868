package crowd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

// A player makes roughly this many moves in a race.
const leastMoves, mostMoves = 20, 50

// run is one player's part in one race.
type run struct {
	race     checker.Race
	script   []json.RawMessage
	play     game.Play      // after the moves made so far
	sentAt   []time.Time    // of each move made, when it was made or last sent
	acked    []checker.Span // the moves that are known to be stored
	maxAcked int            // the greatest that len(acked) has been; a lost tail shortens acked
}

// catchUp starts on a new race, or resends the moves that the server lacks, and reports whether it resent
// any. first says that the state is a socket's first, whose stored moves are then checked.
func (v *visit) catchUp(first bool) (resending bool, err error) {
	race := checker.Race{Code: v.state.Code, Number: v.state.Race}
	you := v.state.You
	if v.run == nil || v.run.race != race {
		puzzle, err := kinds.Decode(v.state.Puzzle)
		if err != nil {
			return false, err
		}
		v.run = &run{race: race, play: game.NewPlay(puzzle)}
		v.run.script, err = writeScript(v.crowd.ctx, puzzle, v.rng)
		if err != nil {
			return false, err
		}
		v.report()
	}
	r := v.run
	made := r.script[:r.play.Count()]
	consistent := !first || v.crowd.checker.Reconnected(race, v.who.id, made, r.acked, you.Moves)
	if !consistent || you.N > len(made) {
		return false, errors.New("the server has moves that they never made")
	}
	if you.N < len(r.acked) {
		v.crowd.Missing.Add(int64(len(r.acked) - you.N))
		r.acked = r.acked[:you.N]
	}
	v.acknowledged(you.N)
	for n := you.N + 1; n <= len(made); n++ {
		v.sendMove(n)
	}
	return you.N < len(made), nil
}

// acknowledged records that the server has stored the first n moves.
func (v *visit) acknowledged(n int) {
	r := v.run
	for len(r.acked) < min(n, len(r.sentAt)) {
		r.acked = append(r.acked, checker.Span{From: r.sentAt[len(r.acked)], To: time.Now()})
		if len(r.acked) > r.maxAcked {
			r.maxAcked++
			v.crowd.Acked.Add(1)
		} else {
			v.crowd.Resent.Add(1)
		}
	}
}

// play makes the next move, online or not. A script that ends short of the solution ends in giving up.
func (v *visit) play() {
	r := v.run
	if n := r.play.Count(); n < len(r.script) {
		move, _ := r.play.DecodeMove(r.script[n]) // the rules engine wrote it
		r.play = r.play.Apply(move)
		r.sentAt = append(r.sentAt, time.Now())
		v.report()
		v.sendMove(n + 1)
	} else if !r.play.Board().Solved() {
		v.press(wire.Command{Type: "giveup", Race: r.race.Number})
	}
}

func (v *visit) sendMove(n int) {
	v.run.sentAt[n-1] = time.Now()
	v.send(wire.Command{Type: "move", N: n, Move: v.run.script[n-1], Race: v.run.race.Number})
}

// report gives the checker the player's own account of the race so far.
func (v *visit) report() {
	r := v.run
	board, _ := json.Marshal(r.play.Board()) // a kind's own boards always marshal
	v.crowd.checker.Played(r.race, v.who.id, checker.Journal{
		Moves:  r.script[:r.play.Count()],
		Acked:  slices.Clone(r.acked),
		Board:  board,
		Solved: r.play.Board().Solved(),
	})
}

// writeScript solves a puzzle in a random order, with detours through undo and redo. Every move changes
// the board, and later ones rest on the history, so one that is lost or doubled shows.
func writeScript(ctx context.Context, puzzle game.Puzzle, rng *rand.Rand) (script []json.RawMessage, err error) {
	verdict, solution := puzzle.Solve(ctx)
	if verdict != game.Unique {
		return nil, fmt.Errorf("solving the puzzle gave %q", verdict)
	}
	var steps []json.RawMessage
	for _, move := range solution.Moves() {
		data, err := json.Marshal(move)
		if err != nil {
			return nil, err
		}
		steps = append(steps, data)
	}
	early := steps[:len(steps)-1]
	rng.Shuffle(len(early), func(i, j int) { early[i], early[j] = early[j], early[i] })
	undo := json.RawMessage(`{"op":"undo"}`)
	redo := json.RawMessage(`{"op":"redo"}`)
	reset := json.RawMessage(`{"op":"reset"}`)
	length := leastMoves + rng.IntN(mostMoves-leastMoves)
	for i, step := range early {
		script = append(script, step)
		for len(script) < length*(i+1)/len(steps) {
			detours := [][]json.RawMessage{{undo, redo}, {undo, step}, {reset, undo}}
			if i > 0 {
				detours = append(detours, []json.RawMessage{undo, undo, redo, redo})
			}
			script = append(script, detours[rng.IntN(len(detours))]...)
		}
	}
	if rng.IntN(15) == 0 { // this player gives up halfway
		return script[:len(script)/2], nil
	}
	return append(script, steps[len(steps)-1]), nil
}
