package ranks

import (
	"slices"
	"testing"
)

func TestRowsThatAreLevelShareARankAndKeepTheirOrder(t *testing.T) {
	type row struct {
		name       string
		time, rank int
	}
	rows := []row{{"d", 30, 0}, {"b", 20, 0}, {"a", 10, 0}, {"c", 20, 0}}
	Assign(rows, func(a, b row) int { return a.time - b.time }, func(r *row, rank int) { r.rank = rank })
	want := []row{{"a", 10, 1}, {"b", 20, 2}, {"c", 20, 2}, {"d", 30, 4}}
	if !slices.Equal(rows, want) {
		t.Errorf("got %v, want %v", rows, want)
	}
}
