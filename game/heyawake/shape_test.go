package heyawake

import (
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// shape counts what a player sees in some puzzles.
type shape struct {
	puzzles, symmetric int
	cells, largest     int // largest is the sum of each puzzle's largest room
	rooms              int
	singles, strips    int
	numbered, zeros    int
	irregular          int // rooms that are not rectangles
}

func (s *shape) add(p *puzzle) {
	largest := 0
	for _, room := range p.grid.Rooms {
		cells := p.locate(room.Cells)
		first, last := cells[0], cells[len(cells)-1]
		height, width := last[0]-first[0]+1, last[1]-first[1]+1
		largest = max(largest, len(cells))
		s.singles += oneIf(len(cells) == 1)
		s.strips += oneIf(height == 1 || width == 1)
		s.numbered += oneIf(room.Count != grid.Any)
		s.zeros += oneIf(room.Count == 0)
		s.irregular += oneIf(height*width != len(cells))
	}
	s.puzzles++
	s.symmetric += oneIf(symmetric(p))
	s.cells += len(p.grid.RoomOf)
	s.largest += largest
	s.rooms += len(p.grid.Rooms)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// symmetric reports whether a half turn takes every room to a room.
func symmetric(p *puzzle) bool {
	last := len(p.grid.RoomOf) - 1
	for _, room := range p.grid.Rooms {
		twin := p.grid.RoomOf[last-room.Cells[0]]
		if slices.ContainsFunc(room.Cells, func(cell int) bool { return p.grid.RoomOf[last-cell] != twin }) {
			return false
		}
	}
	return true
}

// shapeLimits is a row of the table in docs/heyawake.md. Singles and strips are in percent.
type shapeLimits struct{ largest, rooms, singles, strips int }

func limitsOf(p *puzzle) shapeLimits {
	size := p.grid.Width
	if p.grid.Rule == grid.Nikoli {
		return shapeLimits{min(3*size-6, 30), 8, 15, 40}
	}
	return map[int]shapeLimits{
		8:  {24, 7, 30, 75},
		9:  {27, 8, 25, 75},
		10: {30, 8, 25, 63},
		11: {27, 12, 15, 63},
		12: {30, 12, 15, 63},
	}[size]
}

func checkLooks(t *testing.T, p *puzzle, difficulty game.Difficulty) {
	t.Helper()
	var s shape
	s.add(p)
	limits, numbered := limitsOf(p), 70
	if difficulty == game.Easy {
		numbered = 85
	}
	for fault, found := range map[string]bool{
		"a room that is no rectangle": s.irregular > 0,
		"too large a room":            s.largest > limits.largest,
		"too few rooms":               s.rooms < limits.rooms,
		"too small a mean room":       p.grid.Rule == grid.Nikoli && 10*s.cells < min(26+2*p.grid.Width, 58)*s.rooms,
		"too many 1×1 rooms":          100*s.singles > limits.singles*s.rooms,
		"too many strips":             100*s.strips > limits.strips*s.rooms,
		"too many numbers":            100*s.numbered > numbered*s.rooms,
		"too many zeros":              4*s.zeros > s.numbered,
	} {
		if found {
			t.Errorf("%s: %+v in %s", fault, s, marshal(t, p))
		}
	}
}

func TestAQuarterOrMoreOfNikoliLayoutsAreSymmetric(t *testing.T) {
	t.Parallel()
	var s shape
	rng := seeded(1)
	for i := range 40 {
		p, _ := generated(t, Nikoli(), 8+i%2, game.Easy, rng) // only an odd size has a cell at its centre
		checkLooks(t, p, game.Easy)
		s.add(p)
	}
	if 4*s.symmetric < s.puzzles || s.symmetric == s.puzzles {
		t.Errorf("%d of %d are symmetric", s.symmetric, s.puzzles)
	}
}

// The promise of 150 different answers in 300 takes too long to test, so BenchmarkGenerate measures it.
// A generator that keeps it gives about 36 in 40.
func TestSmallThreeWhitesPuzzlesHaveManyAnswers(t *testing.T) {
	t.Parallel()
	answers, rng := map[uint64]bool{}, seeded(1)
	for range 40 {
		p, s := generated(t, ThreeWhites(), 8, game.Medium, rng)
		checkLooks(t, p, game.Medium)
		answers[game.Fingerprint(s)] = true
	}
	if len(answers) < 33 {
		t.Errorf("40 puzzles have %d different answers", len(answers))
	}
}
