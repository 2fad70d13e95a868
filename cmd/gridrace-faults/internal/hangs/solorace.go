package hangs

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

// countdown is the time from a race's start to its reveal.
const countdown = 3 * time.Second

// soloRace is one player's race in a room of their own. Unlike the crowd, the player never reconnects.
type soloRace struct {
	player         client.Client
	playerID, code string

	socket      *websocket.Conn
	slowestStep time.Duration // of joining, starting, the reveal and finishing
}

// run joins the room, starts a race and solves it.
func (r *soloRace) run(ctx context.Context) (err error) {
	dialCtx, cancel := context.WithTimeout(ctx, stepWithin)
	defer cancel()
	r.socket, err = r.player.Dial(dialCtx, r.code, false)
	if err != nil {
		return fmt.Errorf("joining %s: %w", r.code, err)
	}
	defer r.socket.CloseNow() //nolint:errcheck // nothing more is sent
	if _, err := r.step(ctx, "lobby", 0); err != nil {
		return err
	}
	if _, err := r.step(ctx, "countdown", 0, wire.Command{Type: "start"}); err != nil {
		return err
	}
	revealed, err := r.step(ctx, "racing", countdown)
	if err != nil {
		return err
	}
	moves, err := solve(ctx, revealed.Puzzle)
	if err != nil {
		return err
	}
	_, err = r.step(ctx, "finished", 0, moves...)
	return err
}

// step sends commands, and reads until the room is in a phase. That is due after wait.
func (r *soloRace) step(ctx context.Context, phase wire.Phase, wait time.Duration, commands ...wire.Command) (wire.State, error) {
	due := time.Now().Add(wait)
	ctx, cancel := context.WithDeadline(ctx, due.Add(stepWithin))
	defer cancel()
	for _, command := range commands {
		if err := wsjson.Write(ctx, r.socket, command); err != nil {
			return wire.State{}, err
		}
	}
	for {
		_, message, err := r.socket.Read(ctx)
		if err != nil {
			return wire.State{}, fmt.Errorf("waiting for the phase %q in %s: %w", phase, r.code, err)
		}
		var state wire.State
		_ = json.Unmarshal(message, &state) // other messages need not fit
		if state.Type == "state" && state.Phase == phase {
			r.slowestStep = max(r.slowestStep, time.Since(due))
			return state, nil
		}
	}
}

// solve gives the commands that solve a puzzle.
func solve(ctx context.Context, record json.RawMessage) (moves []wire.Command, err error) {
	puzzle, err := kinds.Decode(record)
	if err != nil {
		return nil, err
	}
	_, solution := puzzle.Solve(ctx)
	if solution == nil {
		return nil, fmt.Errorf("found no solution of %s", record)
	}
	for i, move := range solution.Moves() {
		data, err := json.Marshal(move)
		if err != nil {
			return nil, err
		}
		moves = append(moves, wire.Command{Type: "move", N: i + 1, Move: data})
	}
	return moves, nil
}
