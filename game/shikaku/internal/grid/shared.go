package grid

import "github.com/gridrace/gridrace/game"

// Shared is the cells of a board that lie under two or more of the rectangles.
//
// A player can stack thousands of large rectangles, so the work for each must not depend on its size.
// Each only marks its four corners, with signs such that the marks above and to the left of a cell
// add up to the number of rectangles over it. One pass over the board then takes those sums.
func Shared(bounds Rect, rects []Rect) Set {
	stride := bounds.Width() + 1
	corners := make([]int32, stride*(bounds.Height()+1))
	for _, r := range rects {
		top, bottom := corners[stride*int(r.Top):], corners[stride*int(r.Bottom):]
		top[r.Left]++
		top[r.Right]--
		bottom[r.Left]--
		bottom[r.Right]++
	}
	shared := make(Set, bounds.Height())
	var depths [game.MaxSide]int32 // how many rectangles are over each cell of the row
	for row := range shared {
		var change int32 // in depth, from the cell above
		for col := range bounds.Width() {
			change += corners[stride*row+col]
			depths[col] += change
			if depths[col] > 1 {
				shared[row] |= 1 << col
			}
		}
	}
	return shared
}
