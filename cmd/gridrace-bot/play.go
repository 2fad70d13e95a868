package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

// message has the fields that the bot reads of a state, an ack and an error. State.Code is also an error's code.
type message struct {
	wire.State
	N       int             `json:"n"`
	Solved  bool            `json:"solved"`
	Next    json.RawMessage `json:"next"`
	Message string          `json:"message"`
}

// raceIsOver has the codes of the errors that a move gets for coming too late.
var raceIsOver = []string{"wrong_phase", "wrong_race", "not_solving"}

// play races until the socket fails. It sends one move at a time, each once the last is acknowledged. A new
// socket's state says how many moves are stored, so going on from there resends any that was lost.
func play(ctx context.Context, socket *websocket.Conn, pace time.Duration) error {
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(8 << 20) // a state can hold fifty boards
	var (
		race        int         // the number of the race that the bot is in
		moves       []game.Move // those that solve the current puzzle
		puzzleIndex int         // a sprint has many puzzles,
		movesBefore int         // and numbers its moves through all of them
	)
	for {
		var m message
		err := wsjson.Read(ctx, socket, &m)
		if err != nil {
			return err
		}
		stored := m.N
		switch {
		case m.Type == "state" && m.Race != race && isSolving(m.State):
			race, stored, puzzleIndex, movesBefore = m.Race, m.You.N, m.You.PuzzleIndex, m.You.MovesBefore
			if puzzleIndex > 0 {
				m.Puzzle = m.You.Puzzle
			}
			moves, err = solve(ctx, m.Puzzle)
		case m.Type == "ack" && m.Next != nil:
			puzzleIndex, movesBefore = puzzleIndex+1, stored
			moves, err = solve(ctx, m.Next)
		case m.Type == "ack" && m.Solved:
			log.Print("solved race ", race)
			continue
		case m.Type == "ack":
		case m.Type == "error" && !slices.Contains(raceIsOver, m.Code):
			return errors.New(m.Message) // a new socket shows where things stand
		default:
			continue
		}
		if err != nil {
			return err
		}
		move, err := json.Marshal(moves[stored-movesBefore])
		if err != nil {
			return err
		}
		command := wire.Command{Type: "move", Race: race, N: stored + 1, Move: move, PuzzleIndex: puzzleIndex}
		// The loop reads on meanwhile, which answers the server's pings. It also notices if this write fails.
		time.AfterFunc(pace, func() { _ = wsjson.Write(ctx, socket, command) })
	}
}

func isSolving(state wire.State) bool {
	for _, player := range state.Players {
		if player.ID == state.You.ID {
			return player.Status == "solving"
		}
	}
	return false
}

// solve is the part to replace with a solver of your own. It must give the same moves each time that it is asked.
func solve(ctx context.Context, record json.RawMessage) ([]game.Move, error) {
	puzzle, err := kinds.Decode(record)
	if err != nil {
		return nil, err
	}
	_, solution := puzzle.Solve(ctx)
	if solution == nil {
		return nil, errors.New("found no solution")
	}
	return solution.Moves(), nil
}
