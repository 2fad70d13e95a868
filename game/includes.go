package game

// includer is a Board that can compare its marks with another's. Every kind's board is one.
type includer interface {
	Includes(other Board) bool
}

// Includes reports whether a board has every mark that another board of its puzzle has. Marks that
// hints take no notice of are left out. Both boards must be ones that a kind of this module gave.
func Includes(board, other Board) bool { return board.(includer).Includes(other) }
