package sat

import (
	"math"
	"testing"
)

type noTheory struct{}

func (noTheory) Assign(Lit) bool                      { return true }
func (noTheory) Unassign(Lit)                         {}
func (noTheory) Settle() bool                         { return true }
func (noTheory) Explain(_ Lit, _ int, cl []Lit) []Lit { return cl }

// Counting models one by one runs through restarts and rounds of forgetting, and a clause
// wrongly learned or lost changes the count.
func TestEveryModelIsFoundOnce(t *testing.T) {
	const n, ways = 6, 720 // rooks that do not attack each other
	s := New(n*n, noTheory{})
	s.schedule.reduceAt, s.schedule.reduceGap = 10, 0
	for i := range n {
		var row []Lit
		var column []Unary
		for j := range n {
			row, column = append(row, Pos(i*n+j)), append(column, Unary{Pos(j*n + i)})
		}
		s.Add(row...)
		s.Sum(t.Context(), column, 1)
	}
	found := 0
	for ; found <= ways && s.Search(t.Context(), math.MaxInt) == Model; found++ {
		var differ []Lit
		for v := range n * n {
			if s.True(Pos(v)) {
				differ = append(differ, Pos(v).Not())
			}
		}
		s.Add(differ...)
	}
	if found != ways {
		t.Errorf("found %d models, want %d", found, ways)
	}
	if s.schedule.reduceGap == 0 {
		t.Error("the search was too short to forget anything")
	}
}

func TestAClauseMayRepeatAVariable(t *testing.T) {
	s := New(2, noTheory{})
	s.Add(Pos(0).Not(), Pos(0))
	s.Add(Pos(1).Not(), Pos(1).Not())
	if s.Search(t.Context(), math.MaxInt) != Model || !s.True(Pos(0)) || s.True(Pos(1)) {
		t.Errorf("got %v, want variable 0 free and 1 false", s.trail)
	}
}
