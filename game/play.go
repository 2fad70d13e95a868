package game

import (
	"encoding/json"
	"errors"
	"slices"
)

// Play is one player's work on a puzzle: the board, every move so far, and what undo and redo
// would bring back. It is a value: Apply returns a new Play that shares history with the old one.
//
// It holds one board, and a second during a trial. Each step of its history is only a difference
// between boards, so its memory is linear in the moves, and undo and redo cost no more than a move.
type Play struct {
	position
	puzzle       Puzzle
	past, future *stack[change]
	moves        *stack[Move]
	count        int
	ends         *stack[int] // the count at the end of each earlier puzzle; see Next
}

// stack is an immutable linked list, newest first.
type stack[T any] struct {
	top  T
	rest *stack[T]
}

func (s *stack[T]) push(v T) *stack[T] { return &stack[T]{v, s} }

// historyMove is a move that every kind has.
type historyMove string

const (
	undo  historyMove = "undo"
	redo  historyMove = "redo"
	reset historyMove = "reset"
)

// historyMoves has every historyMove, by its canonical spelling.
var historyMoves = map[string]Move{
	undo.spelling():    undo,
	redo.spelling():    redo,
	reset.spelling():   reset,
	begin.spelling():   begin,
	keep.spelling():    keep,
	discard.spelling(): discard,
}

func (m historyMove) spelling() string { return `{"op":"` + string(m) + `"}` }

func (m historyMove) MarshalJSON() ([]byte, error) { return []byte(m.spelling()), nil }

// NewPlay starts on the puzzle's empty board.
func NewPlay(p Puzzle) Play { return Play{puzzle: p, position: position{board: p.Empty()}} }

// Board is the board as it stands.
func (p Play) Board() Board { return p.board }

// Count is the number of moves applied.
func (p Play) Count() int { return p.count }

// Moves lists the moves applied, oldest first.
func (p Play) Moves() []Move {
	moves := make([]Move, 0, p.count)
	for s := p.moves; s != nil; s = s.rest {
		moves = append(moves, s.top)
	}
	slices.Reverse(moves)
	return moves
}

// DecodeMove reads undo, redo, reset, a trial's begin, keep or discard, or one of the puzzle's own moves.
func (p Play) DecodeMove(data []byte) (Move, error) {
	if op, ok := historyMoves[string(data)]; ok {
		return op, nil
	}
	move, err := p.puzzle.DecodeMove(data)
	if err == nil {
		return move, nil
	}
	var head struct {
		Op historyMove `json:"op"`
	}
	if json.Unmarshal(data, &head) != nil || head.Op == "" {
		return nil, errors.New(`a move is an object with an "op", such as {"op":"undo"}`)
	}
	if op, ok := historyMoves[head.Op.spelling()]; ok {
		return op, nil
	}
	return nil, err
}

// Apply plays a move. A move that changes nothing, such as an undo with nothing to undo, is still
// counted. But it adds no step to undo, and leaves the steps to redo as they are.
func (p Play) Apply(move Move) Play {
	p.moves = p.moves.push(move)
	p.count++
	op, _ := move.(historyMove)
	switch op {
	case undo:
		if p.past != nil {
			previous := p.past.top.apply(p.position)
			p.past = p.past.rest
			p.future = p.future.push(previous.changeTo(p.position))
			p.position = previous
		}
	case redo:
		if p.future != nil {
			next := p.future.top.apply(p.position)
			p.future = p.future.rest
			p.past = p.past.push(next.changeTo(p.position))
			p.position = next
		}
	case reset:
		// A reset also ends a trial. If a discard could then fill the board again, each further reset
		// would add a whole board to the history.
		if !p.board.Blank() || p.inTrial() {
			return p.step(position{board: p.puzzle.Empty()})
		}
	case begin, keep, discard:
		return p.applyTrialMove(op)
	default:
		if next, changed := p.board.Apply(move); changed {
			return p.step(position{board: next, base: p.base})
		}
	}
	return p
}

// step moves to a new position as one step for undo. Nothing is then left to redo.
func (p Play) step(next position) Play {
	p.past = p.past.push(next.changeTo(p.position))
	p.position = next
	p.future = nil
	return p
}
