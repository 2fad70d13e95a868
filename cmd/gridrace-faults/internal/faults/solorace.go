package faults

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

// soloRace is one player's race in a room of their own, which a spectator follows on another node. Unlike
// the crowd, they never reconnect.
type soloRace struct {
	player, spectator client.Client
	playerID, code    string

	sockets     []*websocket.Conn // the player's, and then the spectator's
	slowestStep time.Duration     // of joining, starting, the reveal and finishing
}

// run joins the room, starts a race and solves it.
func (r *soloRace) run(ctx context.Context) error {
	defer func() {
		for _, socket := range r.sockets {
			_ = socket.CloseNow()
		}
	}()
	if err := r.join(ctx, r.player, false); err != nil {
		return err
	}
	if err := r.join(ctx, r.spectator, true); err != nil {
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

// join opens a socket, and reads until it is shown the lobby.
func (r *soloRace) join(ctx context.Context, visitor client.Client, watch bool) error {
	began := time.Now()
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	socket, err := visitor.Dial(ctx, r.code, watch)
	if err != nil {
		return fmt.Errorf("joining %s: %w", r.code, err)
	}
	r.sockets = append(r.sockets, socket)
	_, err = r.awaitPhase(ctx, socket, "lobby")
	r.slowestStep = max(r.slowestStep, time.Since(began))
	return err
}

// step sends the player's commands, and reads until both sockets are shown a phase. That is due after
// wait. It returns the player's state.
func (r *soloRace) step(ctx context.Context, phase wire.Phase, wait time.Duration, commands ...wire.Command) (wire.State, error) {
	due := time.Now().Add(wait)
	ctx, cancel := context.WithDeadline(ctx, due.Add(stepTimeout))
	defer cancel()
	player, spectator := r.sockets[0], r.sockets[1]
	for _, command := range commands {
		if err := wsjson.Write(ctx, player, command); err != nil {
			return wire.State{}, err
		}
	}
	state, err := r.awaitPhase(ctx, player, phase)
	if err != nil {
		return wire.State{}, err
	}
	_, err = r.awaitPhase(ctx, spectator, phase)
	r.slowestStep = max(r.slowestStep, time.Since(due))
	return state, err
}

func (r *soloRace) awaitPhase(ctx context.Context, socket *websocket.Conn, phase wire.Phase) (wire.State, error) {
	for {
		_, message, err := socket.Read(ctx)
		if err != nil {
			return wire.State{}, fmt.Errorf("waiting for the phase %q in %s: %w", phase, r.code, err)
		}
		var state wire.State
		_ = json.Unmarshal(message, &state) // other messages need not fit
		if state.Type == "state" && state.Phase == phase {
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
