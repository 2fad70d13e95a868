package heyawake

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/proofcheck"
)

// sampleHint is a hint with its puzzle and board, all as a client gets them.
type sampleHint struct {
	record, board []byte
	level         game.Difficulty
	proofcheck.Hint
}

func publish(t *testing.T, b *board, h game.Hint) sampleHint {
	t.Helper()
	sample := sampleHint{record: []byte(marshal(t, b.puzzle)), board: []byte(marshal(t, b)), level: h.Level}
	if err := json.Unmarshal([]byte(marshal(t, h)), &sample.Hint); err != nil {
		t.Fatal(err)
	}
	return sample
}

func (s sampleHint) check() error {
	if err := proofcheck.Steps(s.record, s.board, s.Hint); err != nil {
		return err
	}
	return proofcheck.Summary(s.Hint)
}

// randomPuzzle has rooms of any shape. Its numbers are read off one of its shadings, and it may have others.
func randomPuzzle(t *testing.T, rng *rand.Rand, maxSide int) solution {
	t.Helper()
	for {
		p, _ := scribble(rng, maxSide)
		_, found := p.Solve(t.Context())
		if found == nil {
			continue
		}
		shaded, clues := found.(solution).black, map[int]int{}
		for _, index := range rng.Perm(len(p.grid.Rooms))[rng.IntN(2):] {
			cells := slices.Clone(p.grid.Rooms[index].Cells)
			clues[index] = len(slices.DeleteFunc(cells, func(cell int) bool { return !shaded[cell] }))
		}
		return solution{newPuzzle(p.kind, p.grid.Width, p.grid.Height, p.grid.RoomOf, clues), shaded}
	}
}

// sampleHints visits the hints that finish the lessons, generated puzzles of both kinds, the same with a
// number missing so that they need longer chains, and odd ones. Each starts from a board with mistakes.
func sampleHints(t *testing.T, puzzles int, visit func(sampleHint)) {
	t.Helper()
	rng := seeded(3)
	follow := func(b *board, s solution) {
		followHints(t, b, s, func(b *board, h game.Hint) { visit(publish(t, b, h)) })
	}
	for _, l := range lessons {
		follow(l.board(), nearestSolution(t, l.board()))
	}
	for i := range puzzles {
		p, s := generated(t, kinds[i%2], 8, []game.Difficulty{game.Easy, game.Medium, game.Hard}[i%3], rng)
		for _, share := range []float64{0, 0.05, 0.1, 0.2, 0.4, 0.8} {
			follow(scattered(s, share, rng), s)
			clues := maps.Clone(p.clues)
			delete(clues, slices.Sorted(maps.Keys(clues))[rng.IntN(len(clues))])
			harder := solution{newPuzzle(p.kind, 8, 8, p.grid.RoomOf, clues), s.black}
			follow(scattered(harder, share, rng), harder)
		}
		for range 10 {
			odd := randomPuzzle(t, rng, 6)
			follow(scattered(odd, 0.3, rng), odd)
		}
	}
}

func TestEveryHintProvesItsMove(t *testing.T) {
	boards, seen := 0, map[string]bool{}
	sampleHints(t, 18, func(s sampleHint) {
		if err := s.check(); err != nil {
			t.Fatalf("%v\n%s\n%s\n%s", err, s.Text, s.board, s.record)
		}
		boards++
		seen[string(s.level)] = true
		for _, step := range s.Steps {
			seen[step.Technique] = true
		}
	})
	t.Logf("%d boards", boards)
	if boards < 3000 {
		t.Errorf("only %d boards were checked", boards)
	}
	const wanted = "easy medium hard expert beside room-full count run stock-room way-out cut way patterns " +
		"suppose touching too-many too-few white-run cut-off contradiction mistake reveal"
	for name := range strings.FieldsSeq(wanted) {
		if !seen[name] {
			t.Errorf("no hint had %s", name)
		}
	}
}

func TestTheCheckerRejectsAProofWithAStepRemoved(t *testing.T) {
	rejected := 0
	sampleHints(t, 3, func(s sampleHint) {
		for i, step := range s.Steps {
			// Such a step can be spare: another wrong mark says the same, or the room's ways leave the cell white anyway.
			maybeSpare := s.Technique == game.Mistake || s.Technique == "patterns"
			if maybeSpare && step.Args.To != "" && i < len(s.Steps)-1 {
				continue
			}
			shorter := s.Hint
			shorter.Steps = slices.Delete(slices.Clone(s.Steps), i, i+1)
			if proofcheck.Steps(s.record, s.board, shorter) == nil {
				t.Fatalf("step %d is not missed: %s\n%s\n%s", i+1, s.Text, s.board, s.record)
			}
			rejected++
		}
	})
	if rejected < 1000 {
		t.Errorf("only %d proofs were tried", rejected)
	}
}

func TestTheCheckerRejectsAStepThatDisagreesWithItsSentence(t *testing.T) {
	b := lesson{kind: Nikoli(), rooms: "aaaaaaaaaaa bbbbbbbbbbb bbbbbbbbbbb", numbers: "a6", marks: strings.Repeat(".", 33)}.board()
	_, s := b.puzzle.Solve(t.Context())
	h, err := b.Hint(t.Context(), s)
	if err != nil || publish(t, b, h).check() != nil {
		t.Fatalf("%q, %v", h.Text, err)
	}
	for right, wrong := range map[string]string{"6 cells": "5 cells", "1 to 11": "1 to 10", "numbered 6": "numbered 5", "are black": "are white"} {
		sample := publish(t, b, h)
		sample.Steps[0].Text = strings.Replace(h.Text, right, wrong, 1)
		if proofcheck.Steps(sample.record, sample.board, sample.Hint) == nil {
			t.Errorf("%q passed", sample.Steps[0].Text)
		}
	}
}

// vastRoom is a largest board of one numbered room, with every cell marked except the last black one.
func vastRoom(dots bool) (*board, solution) {
	const side = game.MaxSide
	shaded, number := make([]bool, side*side), 0
	for cell := range shaded {
		shaded[cell] = (cell/side+2*(cell%side))%5 == 0
		if shaded[cell] {
			number++
		}
	}
	s := solution{newPuzzle(Nikoli().(kind), side, side, make([]int, side*side), map[int]int{0: number}), shaded}
	b := s.puzzle.Empty().(*board)
	for cell, isBlack := range shaded {
		if isBlack {
			b.marks[cell] = black
		} else if dots {
			b.marks[cell] = dot
		}
	}
	last := s.cells()[number-1]
	b.marks[last] = white
	return b, s
}

func TestAHintAboutAVastRoomStaysWithinItsSize(t *testing.T) {
	// Without dots, the proof must also say why each of 2,000 cells is white.
	for dots, technique := range map[bool]string{true: "count", false: game.Reveal} {
		b, s := vastRoom(dots)
		h, err := b.Hint(t.Context(), s)
		if size := len(marshal(t, h)); err != nil || h.Technique != technique || size > 64<<10 {
			t.Errorf("with dots %t: a %s of %d bytes, %v", dots, h.Technique, size, err)
		}
	}
}
