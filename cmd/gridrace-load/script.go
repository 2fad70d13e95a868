package main

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// step is a move, and the progress that it leaves.
type step struct {
	move     json.RawMessage
	progress float64
}

var reset = step{move: json.RawMessage(`{"op":"reset"}`)}

// script solves a puzzle in a chosen number of moves, by resetting just short of the end until it is time.
type script struct {
	solution []step
	left     int // moves
	done     int // steps of the solution that are on the board
}

// newScript solves each puzzle only once, however many race on it.
func (w *workload) newScript(record []byte, moves int) (*script, error) {
	if known, ok := w.solutions.Load(string(record)); ok {
		solution := known.([]step)
		return &script{solution: solution, left: max(moves, len(solution))}, nil
	}
	s, err := newScript(w.ctx, record, moves)
	if err == nil {
		w.solutions.Store(string(record), s.solution)
	}
	return s, err
}

func newScript(ctx context.Context, record []byte, moves int) (*script, error) {
	puzzle, err := kinds.Decode(record)
	if err != nil {
		return nil, err
	}
	_, solution := puzzle.Solve(ctx)
	if solution == nil {
		return nil, errors.New("the server's puzzle has no solution")
	}
	s, play := new(script), game.NewPlay(puzzle)
	for _, move := range solution.Moves() {
		data, err := move.MarshalJSON()
		if err != nil {
			return nil, err
		}
		play = play.Apply(move)
		s.solution = append(s.solution, step{data, play.Board().Progress()})
	}
	s.left = max(moves, len(s.solution))
	return s, nil
}

// next returns the next move. Call it only while left is above 0.
func (s *script) next() step {
	s.left--
	lastPassIsNext := s.left == len(s.solution)
	wouldSolveEarly := s.left > 0 && s.done == len(s.solution)-1
	if lastPassIsNext || wouldSolveEarly {
		s.done = 0
		return reset
	}
	s.done++
	return s.solution[s.done-1]
}
