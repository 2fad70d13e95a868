package diagram

import "github.com/gridrace/gridrace/game/reason"

// Why a diagram cannot be read, in any form. Rows and columns count from 1, as a person counts
// them in a file.
var (
	OtherGenre = reason.Define("other_genre", "this is a {genre:%.40q} puzzle: another genre, which Gridrace does not play")
	BadCell    = reason.Define("grid_bad_cell", "the grid has {text:%.20q} at row {row:%d}, column {column:%d}, which is neither a whole number nor a blank")
	RowLength  = reason.Define("grid_row_length", "row {row:%d} of the grid has {cells:%d} cells, where {width:%d} were expected: give every cell a number or a mark such as a dot")
	ErrNoSize  = reason.New("file_without_size", "the file is cut short or malformed: it does not give the board's size")
	ErrNoRooms = reason.New("heyawake_without_rooms", "this Heyawake has no rooms: a grid of numbers alone cannot show them")

	rowCount = reason.Define("grid_row_count", "the file is cut short or malformed: a grid has {rows:%d} rows, where its size says {height:%d}")
	wrongSum = reason.Define("grid_wrong_sum", "the numbers add up to {sum:%d}, but those of a {width:%d}×{height:%d} Shikaku add up to {cells:%d}: "+
		"a number is wrong, a blank row or column is missing, or this is another genre")
)
