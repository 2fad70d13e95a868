package upgrade

import (
	"fmt"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	start   = `{"type":"start"}`
	rematch = `{"type":"rematch"}`
	giveUp  = `{"type":"giveup"}`
	askHint = `{"type":"hint"}`

	undo = `{"op":"undo"}`
	redo = `{"op":"redo"}`
)

// solution waits for the puzzle, and returns the moves that solve it.
func (s *socket) solution() []string {
	s.t.Helper()
	s.awaitPhase("racing")
	puzzle, err := kinds.Decode(s.state.Puzzle)
	check(s.t, err)
	_, solution := puzzle.Solve(s.t.Context())
	if solution == nil {
		s.t.Fatalf("%s has a puzzle with no solution: %s", s, s.state.Puzzle)
	}
	var moves []string
	for _, move := range solution.Moves() {
		data, err := move.MarshalJSON()
		check(s.t, err)
		moves = append(moves, string(data))
	}
	return moves
}

// play waits for the puzzle, makes each move in turn, and returns the last acknowledgement.
func (s *socket) play(moves ...string) wire.Ack {
	s.t.Helper()
	s.awaitPhase("racing")
	var ack wire.Ack
	for _, move := range moves {
		s.send(fmt.Sprintf(`{"type":"move","n":%d,"move":%s}`, s.moves+1, move))
		ack = decode[wire.Ack](s.t, s.next("ack"))
	}
	return ack
}

// playOpening makes the solution's first two moves, and undoes the second.
func (s *socket) playOpening() {
	s.t.Helper()
	solution := s.solution()
	s.play(solution[0], solution[1], undo)
}

// remainingMoves solve the puzzle from an empty board, or from the board after playOpening. The
// latter begin with a redo, so they work only if the server has kept the undo history too.
func (s *socket) remainingMoves() []string {
	s.t.Helper()
	solution := s.solution()
	if s.moves == 0 {
		return solution
	}
	return append([]string{redo}, solution[2:]...)
}

func (s *socket) solve() {
	s.t.Helper()
	if ack := s.play(s.remainingMoves()...); !ack.Solved {
		s.t.Fatalf("%s played the whole solution, and got %+v", s, ack)
	}
}

// almostSolve gives up before the last move. That decides a race by play alone, whereas the order
// of two solves depends on each one's round trip.
func (s *socket) almostSolve() {
	s.t.Helper()
	moves := s.remainingMoves()
	s.play(moves[:len(moves)-1]...)
	s.send(giveUp)
}

func (s *socket) takeHint() {
	s.t.Helper()
	s.awaitPhase("racing")
	s.send(askHint)
	s.next("hint")
}

// addBot seats the room's first bot.
func (s *socket) addBot(strength int) {
	s.t.Helper()
	s.send(fmt.Sprintf(`{"type":"bot","strength":%d}`, strength))
	s.await("the bot", func() bool { return s.seat(firstBot).Bot })
}

// firstBot is the id of the first bot that a room seats.
const firstBot = "bot-1"

// awaitBotMove waits for a move of the room's first bot, unless it has none left to make.
func (s *socket) awaitBotMove() {
	s.t.Helper()
	s.await("a move of the bot", func() bool {
		_, moved := s.lanes[firstBot]
		return moved || s.seat(firstBot).Status == "solved"
	})
}

// awaitProgress waits until the socket has heard that a rival has made headway.
func (s *socket) awaitProgress(rival player) {
	s.t.Helper()
	s.await(rival.name+"'s progress", func() bool {
		return s.lanes[rival.id].Progress > 0 || s.seat(rival.id).Progress > 0
	})
}
