package heyawake

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

func (p *puzzle) MarshalJSON() ([]byte, error) {
	g := p.grid
	return json.Marshal(struct {
		Kind   string      `json:"kind"`
		Width  int         `json:"width"`
		Height int         `json:"height"`
		Rooms  [][]int     `json:"rooms"`
		Clues  map[int]int `json:"clues"`
	}{p.kind.name, g.Width, g.Height, slices.Collect(slices.Chunk(g.RoomOf, g.Width)), p.clues})
}

// record is a puzzle record as read. Its pointers tell a null from a 0.
type record struct {
	Kind   string          `json:"kind"`
	Width  int             `json:"width"`
	Height int             `json:"height"`
	Rooms  [][]*int        `json:"rooms"`
	Clues  map[string]*int `json:"clues"`
}

// fieldShapes says what each field of a record holds, for errors.
var fieldShapes = map[string]string{
	"":       "a puzzle record is a JSON object",
	"kind":   `"kind" is a string`,
	"width":  `"width" is a whole number`,
	"height": `"height" is a whole number`,
	"rooms":  `"rooms" is a list of rows of whole numbers, such as [[0,1],[0,1]]`,
	"clues":  `"clues" maps rooms to whole numbers, such as {"0":2}`,
}

func (k kind) Decode(data []byte) (game.Puzzle, error) {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && fieldShapes[mismatch.Field] != "" {
			return nil, errors.New(fieldShapes[mismatch.Field])
		}
		return nil, fmt.Errorf("the record is not valid JSON: %w", err)
	}
	if !strings.EqualFold(r.Kind, k.name) {
		return nil, fmt.Errorf("the record's kind is %.40q, not %q", r.Kind, k.name)
	}
	if min(r.Width, r.Height) < 1 || max(r.Width, r.Height) > game.MaxSide {
		return nil, fmt.Errorf("width and height are 1 to %d, not %d and %d", game.MaxSide, r.Width, r.Height)
	}
	labels, err := r.labels()
	if err != nil {
		return nil, err
	}
	clues, err := r.clues(labels)
	if err != nil {
		return nil, err
	}
	return newPuzzle(k, r.Width, r.Height, labels, clues), nil
}

// labels gives each cell's room as the record names it.
func (r record) labels() ([]int, error) {
	if len(r.Rooms) != r.Height {
		return nil, fmt.Errorf(`"rooms" has %d rows, but the height is %d`, len(r.Rooms), r.Height)
	}
	labels := make([]int, 0, r.Width*r.Height)
	for row, line := range r.Rooms {
		if len(line) != r.Width {
			return nil, fmt.Errorf(`row %d of "rooms" has %d cells, but the width is %d`, row, len(line), r.Width)
		}
		for col, label := range line {
			if label == nil || *label < 0 {
				return nil, fmt.Errorf("the room of cell [%d,%d] must be a number from 0 up", row, col)
			}
			labels = append(labels, *label)
		}
	}
	seen := map[int]bool{}
	for _, region := range grid.Regions(r.Width, labels) {
		first := region[0]
		if seen[labels[first]] {
			return nil, fmt.Errorf("room %d is in pieces: cell [%d,%d] is not joined to its first cell", labels[first], first/r.Width, first%r.Width)
		}
		seen[labels[first]] = true
	}
	return labels, nil
}

// clues gives the clues by label. A number too large for its room is well formed: such a puzzle
// has no solution.
func (r record) clues(labels []int) (map[int]int, error) {
	const most = game.MaxSide * game.MaxSide
	clues := map[int]int{}
	for _, key := range slices.Sorted(maps.Keys(r.Clues)) {
		label, err := strconv.Atoi(key)
		if err != nil || strconv.Itoa(label) != key || !slices.Contains(labels, label) {
			return nil, fmt.Errorf("there is a clue for room %.40q, but no such room", key)
		}
		count := r.Clues[key]
		if count == nil || *count < grid.Any || *count > most {
			return nil, fmt.Errorf(`the clue of room %d must be 0 to %d, or -1 for a "?"`, label, most)
		}
		clues[label] = *count
	}
	return clues, nil
}
