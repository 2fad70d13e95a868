package heyawake

import (
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

// puzz.link's genres, both under the Nikoli rule. A body is the borders right of cells, the borders
// below cells, and the rooms' numbers.
const (
	plainGenre = "heyawake"
	oddGenre   = "heyawacky" // never written: pzpr 0.10 lacks it, and takes odd rooms in the plain genre
)

// borderInRoom counts rows and columns from 0, as its released message does, and the client adds 1.
// secondNumber counts them from 1, like the other errors of a diagram.
var (
	borderInRoom = reason.Define("border_in_room", "a border lies inside a room, at row {row:%d}, column {column:%d}: Gridrace plays only borders between rooms")
	clueTooLarge = reason.Define("room_clue_too_large", "the link is malformed: no room can hold {count:%d} black cells")
	secondNumber = reason.Define("room_with_two_numbers", "a room has a second number at row {row:%d}, column {column:%d}: a border is missing, or this is another genre")
)

// pairs lists the cells on either side of each place for a border, in the order of a body.
func pairs(width, height int) (across, down [][2]int) {
	for cell := range width * height {
		if cell%width < width-1 {
			across = append(across, [2]int{cell, cell + 1})
		}
		if cell/width < height-1 {
			down = append(down, [2]int{cell, cell + width})
		}
	}
	return across, down
}

func (p *puzzle) Link() string {
	g := p.grid
	if g.Rule != grid.Nikoli {
		return ""
	}
	var body []byte
	across, down := pairs(g.Width, g.Height)
	for _, part := range [][][2]int{across, down} {
		borders := make([]bool, len(part))
		for i, pair := range part {
			borders[i] = g.RoomOf[pair[0]] != g.RoomOf[pair[1]]
		}
		body = link.AppendBits(body, borders)
	}
	slots := slices.Repeat([]int{link.Empty}, len(g.Rooms))
	for room, count := range p.clues {
		slots[room] = count
		if count == grid.Any {
			slots[room] = link.Unknown
		}
	}
	return link.URL(plainGenre, g.Width, g.Height, link.AppendNumbers(body, slots))
}

// ReadLink takes rooms of any shape in either genre.
func (k kind) ReadLink(l link.Link) (game.Puzzle, error) {
	if k.rule != grid.Nikoli || l.Tatham || l.Genre != plainGenre && l.Genre != oddGenre {
		return nil, link.ErrGenre
	}
	borders := map[[2]int]bool{}
	across, down := pairs(l.Width, l.Height)
	for _, part := range [][][2]int{across, down} {
		bits, err := l.TakeBits(len(part))
		if err != nil {
			return nil, err
		}
		for i, pair := range part {
			borders[pair] = bits[i]
		}
	}
	roomOf, rooms, err := roomsWithin(l.Width, l.Height, borders)
	if err != nil {
		return nil, err
	}
	slots, _, err := l.Numbers(rooms)
	if err != nil {
		return nil, err
	}
	return k.withClues(l.Width, l.Height, roomOf, slots)
}

// ReadDiagram takes a room's number from whichever of its cells has it.
func (k kind) ReadDiagram(d diagram.Diagram) (game.Puzzle, error) {
	if k.rule != grid.Nikoli || d.Genre != diagram.Heyawake {
		return nil, link.ErrGenre
	}
	roomOf, rooms, err := roomsWithin(d.Width, d.Height, d.Borders)
	if err != nil {
		return nil, err
	}
	slots := slices.Repeat([]int{link.Empty}, rooms)
	for cell, number := range d.Numbers {
		if number == link.Empty {
			continue
		}
		room := roomOf[cell]
		if slots[room] != link.Empty {
			return nil, secondNumber.With(cell/d.Width+1, cell%d.Width+1)
		}
		slots[room] = number
	}
	return k.withClues(d.Width, d.Height, roomOf, slots)
}

// withClues makes the puzzle, given a slot for each room.
func (k kind) withClues(width, height int, roomOf, slots []int) (game.Puzzle, error) {
	clues := map[int]int{}
	for room, count := range slots {
		switch {
		case count > game.MaxSide*game.MaxSide:
			return nil, clueTooLarge.With(count)
		case count == link.Unknown:
			clues[room] = grid.Any
		case count != link.Empty:
			clues[room] = count
		}
	}
	return newPuzzle(k, width, height, roomOf, clues), nil
}

// roomsWithin finds the rooms that borders enclose. A border is named by the cells on its two sides.
func roomsWithin(width, height int, borders map[[2]int]bool) (roomOf []int, rooms int, err error) {
	neighbours := slices.Concat(pairs(width, height))
	joined := make([][]int, width*height)
	for _, pair := range neighbours {
		if a, b := pair[0], pair[1]; !borders[pair] {
			joined[a] = append(joined[a], b)
			joined[b] = append(joined[b], a)
		}
	}
	roomOf, rooms = floodRooms(joined)
	for _, pair := range neighbours {
		// The run rule would count such a border, and a record has no way to hold it.
		if cell := pair[0]; borders[pair] && roomOf[cell] == roomOf[pair[1]] {
			return nil, 0, borderInRoom.With(cell/width, cell%width)
		}
	}
	return roomOf, rooms, nil
}

// floodRooms numbers the rooms by their first cell, given the neighbours that each cell is open to.
func floodRooms(joined [][]int) (roomOf []int, rooms int) {
	roomOf = slices.Repeat([]int{-1}, len(joined))
	var flood func(cell int)
	flood = func(cell int) {
		if roomOf[cell] < 0 {
			roomOf[cell] = rooms
			for _, next := range joined[cell] {
				flood(next)
			}
		}
	}
	for cell := range roomOf {
		if roomOf[cell] < 0 {
			flood(cell)
			rooms++
		}
	}
	return roomOf, rooms
}
