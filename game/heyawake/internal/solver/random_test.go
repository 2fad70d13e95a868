package solver

import (
	"math/rand/v2"
	"strconv"
)

// randomRooms cuts a board into about n rectangles; with odd set, it then frays their borders.
func randomRooms(rng *rand.Rand, kind string, width, height, n int, odd bool) puzzle {
	type box struct{ x, y, w, h int }
	boxes := []box{{0, 0, width, height}}
	for range min(n, width*height) - 1 {
		b := &boxes[rng.IntN(len(boxes))]
		if other := &boxes[rng.IntN(len(boxes))]; other.w*other.h > b.w*b.h {
			b = other
		}
		rest := *b
		if b.w*b.h == 1 {
			continue
		}
		if cut := 1 + rng.IntN(b.w+b.h-2); cut < b.w {
			rest.x, rest.w, b.w = b.x+cut, b.w-cut, cut
		} else {
			cut -= b.w - 1
			rest.y, rest.h, b.h = b.y+cut, b.h-cut, cut
		}
		boxes = append(boxes, rest)
	}
	z := puzzle{Kind: kind, Width: width, Height: height, Clues: map[string]int{}}
	for range height {
		z.Rooms = append(z.Rooms, make([]int, width))
	}
	for room, b := range boxes {
		for i := range b.w * b.h {
			z.Rooms[b.y+i/b.w][b.x+i%b.w] = room
		}
	}
	for i := 0; odd && i < width*height/3; i++ {
		y, x := rng.IntN(height), rng.IntN(width)
		z.Rooms[y][x] = z.Rooms[min(y+rng.IntN(2), height-1)][min(x+rng.IntN(2), width-1)]
	}
	return z
}

// number gives each room, with the given chance, its count of black cells in shading.
func (z puzzle) number(rng *rand.Rand, shading []bool, chance float64) {
	counts := make([]int, len(shading))
	for cell, isBlack := range shading {
		if isBlack {
			counts[z.room(cell)]++
		}
	}
	for _, row := range z.Rooms {
		for _, room := range row {
			if counts[room] >= 0 && rng.Float64() < chance {
				z.Clues[strconv.Itoa(room)] = counts[room]
			}
			counts[room] = -1
		}
	}
}

// oneRoom is a board without runs whose only number is in the w by h room at column x and row y.
func oneRoom(width, height, x, y, w, h, count int) Problem {
	room := Room{Count: count}
	for i := range w * h {
		room.Cells = append(room.Cells, (y+i/w)*width+x+i%w)
	}
	return Problem{Width: width, Height: height, Rooms: []Room{room}}
}

// denseShading is the fullest of some random legal shadings to which no black cell can be added.
func denseShading(rng *rand.Rand, width, height int) (best []bool) {
	p, most := Problem{Width: width, Height: height}, 0
	for range 4 {
		shading, n := make([]bool, width*height), 0
		for _, cell := range rng.Perm(len(shading)) {
			if blacks(shading, beside(p, cell)) == 0 {
				shading[cell] = true
				shading[cell] = connected(p, shading)
				if shading[cell] {
					n++
				}
			}
		}
		if n > most {
			best, most = shading, n
		}
	}
	return best
}
