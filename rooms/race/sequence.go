package race

import (
	"encoding/json"
	"errors"
	"math"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
)

// A race of a scored mode has a sequence of puzzles: State.puzzle, and then State.later. Each racer goes through
// it at their own pace. A later puzzle leaves the state only with a Play that has reached it.

var (
	wrongPuzzle       = reason.Define("wrong_puzzle", "that move was meant for the puzzle with index {meant:%d}, and you are on {current:%d}")
	errNotASprint     = Refuse("bad_settings", reason.New("not_a_sprint", "a room is made for sprints or for single puzzles, and cannot change"))
	errNoBotsHere     = Refuse("bad_request", reason.New("no_bots_in_sprint", "bots do not sprint"))
	errBringsNoPuzzle = Refuse("bad_settings", reason.New("sprint_with_puzzle", "a sprint's puzzles are generated, so it cannot be given one"))
)

// hasSequence reports whether the current race has more than one puzzle.
func (s State) hasSequence() bool { return len(s.later) > 0 }

// puzzleAt is nil beyond the end of the sequence.
func (s State) puzzleAt(index int) game.Puzzle {
	switch {
	case index == 0:
		return s.puzzle
	case index <= len(s.later):
		return s.later[index-1]
	}
	return nil
}

// afterSolving returns the events that follow the move which completes a member's board.
func (s State) afterSolving(m *member, credit int64) []event {
	switch {
	case !s.hasSequence():
		return []event{solved{player: m.id, credit: credit}}
	case m.score < len(s.later):
		return []event{scored{player: m.id}}
	}
	return []event{scored{player: m.id}, solved{player: m.id}}
}

// scored counts a solved puzzle of a sequence, and gives the racer the next if there is one.
type scored struct{ player string }

func (e scored) stored() storedEvent { return storedEvent{Type: "scored", Player: e.player} }

func (e scored) apply(s *State, at int64) error {
	m := s.member(e.player)
	if m == nil || !m.solving() || s.puzzleAt(m.score) == nil {
		return errors.New("the player has no puzzle to score")
	}
	m.score++
	m.scoredAt = at
	m.progress = 0
	if next := s.puzzleAt(m.score); next != nil {
		m.play = m.play.Next(next)
	}
	return nil
}

// Advance takes a play whose board is solved on to its next puzzle, if it has one. Later are the puzzles
// after the first.
func Advance(play game.Play, later []game.Puzzle) game.Play {
	if index := play.PuzzleIndex(); index < len(later) && play.Board().Solved() {
		return play.Next(later[index])
	}
	return play
}

// SequenceProgress is how far along its lane a racer is drawn. Each puzzle covers a tenth of the way that is
// left, so both a score of 3 and a score of 20 can be seen to move.
func SequenceProgress(score int, boardProgress float64) float64 {
	return 1 - math.Pow(0.9, float64(score)+boardProgress)
}

// Tally is a racer's standing in a sequence.
type Tally struct {
	Score int   // the puzzles that they have solved
	Time  int64 // when they solved the last of those, since the reveal
}

// tally is nil unless the race has a sequence.
func (s State) tally(m *member) *Tally {
	if !s.hasSequence() || !m.started() {
		return nil
	}
	t := &Tally{Score: m.score}
	if m.score > 0 {
		t.Time = s.time(m)
	}
	return t
}

// puzzleOf is the puzzle to show with a play's board, or nil if the race has only the one.
func (s State) puzzleOf(shown game.Play) game.Puzzle {
	if !s.hasSequence() {
		return nil
	}
	return shown.Puzzle()
}

// progress is from 0 to 1, through the race's one puzzle or through its sequence.
func (s State) progress(m *member) float64 {
	if s.hasSequence() {
		return SequenceProgress(m.score, m.progress)
	}
	return m.progress
}

// reached lists the later puzzles that any racer has had.
func (s State) reached() []game.Puzzle {
	furthest := 0
	for i := range s.members {
		furthest = max(furthest, s.members[i].play.PuzzleIndex())
	}
	return s.later[:furthest]
}

func encodePuzzles(puzzles []game.Puzzle) (records []json.RawMessage, err error) {
	for _, puzzle := range puzzles {
		record, err := puzzle.MarshalJSON()
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// DecodePuzzles reads stored records, such as Result.Later.
func DecodePuzzles(records []json.RawMessage) (puzzles []game.Puzzle, err error) {
	for _, record := range records {
		puzzle, err := kinds.Decode(record)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}
