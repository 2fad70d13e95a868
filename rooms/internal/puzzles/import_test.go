package puzzles

import (
	"context"
	"errors"
	"testing"
)

func TestImportedPuzzlesWaitForASlotAtTheSolver(t *testing.T) {
	s := New(nil) // importing needs no store
	for range cap(s.solverSlots) {
		s.solverSlots <- struct{}{}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Import(cancelled, "3x2:2d4"); !errors.Is(err, ErrBusy) {
		t.Errorf("with every slot taken: %v", err)
	}
	<-s.solverSlots
	if _, err := s.Import(t.Context(), "3x2:2d4"); err != nil {
		t.Errorf("with a slot free: %v", err)
	}
}
