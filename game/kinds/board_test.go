package kinds_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
)

// checkBoard checks what package game promises of every board.
func checkBoard(t *testing.T, puzzle game.Puzzle, board game.Board) {
	t.Helper()
	marks, progress := marshal(t, board), board.Progress()
	faults := slices.AppendSeq(slices.Collect(board.Violations()), board.Unmet())
	if board.Solved() != (len(faults) == 0) || board.Solved() != (progress == 1) || !(progress >= 0 && progress <= 1) {
		t.Fatalf("%s: solved %v, progress %v, faults %v", marks, board.Solved(), progress, faults)
	}
	if board.Blank() != bytes.Equal(marks, marshal(t, puzzle.Empty())) || board.Blank() && !board.Solved() && progress != 0 {
		t.Fatalf("%s: blank %v, progress %v", marks, board.Blank(), progress)
	}
	width, height := puzzle.Size()
	for _, fault := range faults {
		last := -1
		for _, cell := range fault.Cells {
			at := cell[0]*width + cell[1]
			if at <= last || cell[0] >= height || cell[1] < 0 || cell[1] >= width {
				t.Fatalf("%s: cells off the board or out of order in %v", marks, fault)
			}
			last = at
		}
		if fault.Rule == "" || last < 0 {
			t.Fatalf("%s: incomplete %v", marks, fault)
		}
	}
	again := slices.AppendSeq(slices.Collect(board.Violations()), board.Unmet())
	if !bytes.Equal(marshal(t, faults), marshal(t, again)) {
		t.Fatalf("%s: judged as %v, then as %v", marks, faults, again)
	}
	board.Violations()(stopAtOnce(t))
	board.Unmet()(stopAtOnce(t))
}

func stopAtOnce(t *testing.T) func(game.Violation) bool {
	stopped := false
	return func(game.Violation) bool {
		if stopped {
			t.Error("an iterator went on after being told to stop")
		}
		stopped = true
		return false
	}
}

// checkMove checks what package game promises of every move, and returns the board after it.
func checkMove(t *testing.T, puzzle game.Puzzle, board game.Board, move game.Move) game.Board {
	t.Helper()
	form, before := marshal(t, move), marshal(t, board)
	read, err := puzzle.DecodeMove(form)
	if err != nil || !bytes.Equal(marshal(t, read), form) {
		t.Fatalf("%s came back as %s, %v", form, marshal(t, read), err)
	}
	next, changed := board.Apply(move)
	twin, _ := board.Apply(read)
	after := marshal(t, next)
	if changed == bytes.Equal(before, after) || !bytes.Equal(after, marshal(t, twin)) {
		t.Fatalf("%s took %s to %s, changed %v; decoded, to %s", form, before, after, changed, marshal(t, twin))
	}
	if !bytes.Equal(before, marshal(t, board)) {
		t.Fatalf("%s altered the board it was applied to", form)
	}
	checkBoard(t, puzzle, next)
	return next
}

// otherMoves are the forms of move that no solution needs. A kind refuses those of other kinds.
var otherMoves = []string{
	`{"op":"erase","cell":[0,0]}`,
	`{"op":"set","cells":[[0,0],[0,0],[0,0]],"to":"dot"}`,
	`{"op":"set","cells":[[0,0],[0,0],[0,0]],"to":"white"}`,
}

func TestBoardsKeepTheirPromisesUnderRandomPlay(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		rng := rand.New(rand.NewPCG(1, 1))
		puzzle, solution := sample(t, kind, 1)
		right, size, wrong := solution.Moves(), kind.Info().MinSize, 0
		for round := range 12 {
			board := puzzle.Empty()
			checkBoard(t, puzzle, board)
			for _, move := range right[:len(right)*(round%3)/2] {
				board = checkMove(t, puzzle, board, move)
			}
			for range 60 {
				form := marshal(t, right[rng.IntN(len(right))])
				if rng.IntN(2) == 0 {
					form = []byte(otherMoves[rng.IntN(len(otherMoves))])
				}
				form = numberPattern.ReplaceAllFunc(form, func([]byte) []byte { return []byte(strconv.Itoa(rng.IntN(size))) })
				if move, err := puzzle.DecodeMove(form); err == nil {
					board = checkMove(t, puzzle, board, move)
				}
			}
			wrong += len(slices.Collect(board.Violations()))
		}
		if wrong == 0 {
			t.Error("random play never broke a rule")
		}
	})
}

func TestMalformedMovesAreRefused(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		puzzle, solution := sample(t, kind, 1)
		move := solution.Moves()[0]
		offBoard := numberPattern.ReplaceAllString(string(marshal(t, move)), strconv.Itoa(kind.Info().MinSize))
		for _, form := range append(spoiled(t, move), offBoard, `{"op":"undo"}`) {
			if _, err := puzzle.DecodeMove([]byte(form)); err == nil {
				t.Errorf("accepted %s", form)
			}
		}
	})
}

// A Play keeps differences between boards. This holds it to a model that keeps every board whole.
func TestUndoAndRedoBringBackTheSameBoardsUnderRandomPlay(t *testing.T) {
	forEachKind(t, func(t *testing.T, kind game.Kind) {
		rng := rand.New(rand.NewPCG(2, 2))
		puzzle, solution := sample(t, kind, 1)
		forms := append(slices.Clone(otherMoves),
			`{"op":"edges","right":[[0,0]],"below":[[0,0]],"to":"line"}`, `{"op":"edges","right":[[0,0]],"to":"none"}`)
		for _, move := range solution.Moves()[:3] {
			forms = append(forms, string(marshal(t, move)))
		}
		play := game.NewPlay(puzzle)
		type position struct{ board, base game.Board } // the base is nil outside a trial
		history, at := []position{{board: puzzle.Empty()}}, 0
		step := func(next position, changed bool) {
			if changed {
				at++
				history = append(history[:at], next)
			}
		}
		ops := strings.Fields("undo undo undo undo undo undo redo redo redo redo reset begin begin keep discard")
		for range 3000 {
			form := forms[rng.IntN(len(forms))]
			form = numberPattern.ReplaceAllStringFunc(form, func(string) string { return strconv.Itoa(rng.IntN(4)) })
			if rng.IntN(3) == 0 {
				form = `{"op":"` + ops[rng.IntN(len(ops))] + `"}`
			}
			move, err := play.DecodeMove([]byte(form))
			if err != nil {
				continue
			}
			now := history[at]
			switch form {
			case `{"op":"undo"}`:
				at = max(at-1, 0)
			case `{"op":"redo"}`:
				at = min(at+1, len(history)-1)
			case `{"op":"reset"}`:
				step(position{board: puzzle.Empty()}, !now.board.Blank() || now.base != nil)
			case `{"op":"begin"}`:
				step(position{now.board, now.board}, now.base == nil)
			case `{"op":"keep"}`:
				step(position{board: now.board}, now.base != nil)
			case `{"op":"discard"}`:
				step(position{board: now.base}, now.base != nil)
			default:
				next, changed := now.board.Apply(move)
				step(position{next, now.base}, changed)
			}
			play = play.Apply(move)
			base, _ := play.Trial()
			got := []any{play.Board(), play.Board().Progress(), play.Board().Blank(), base}
			want := []any{history[at].board, history[at].board.Progress(), history[at].board.Blank(), history[at].base}
			if !bytes.Equal(marshal(t, got), marshal(t, want)) {
				t.Fatalf("move %d, %s: got %s, want %s", play.Count(), form, marshal(t, got), marshal(t, want))
			}
		}
	})
}
