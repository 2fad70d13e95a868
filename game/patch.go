package game

// patch turns one board into another. It is valid only for a board equal to the one it was made from.
type patch = func(Board) Board

// differ is a Board that can say how it differs from another board of its puzzle. Every kind's board
// is one. Diff is not a method of Board because only Play has a use for it.
type differ interface {
	// Diff returns the patch that turns this board into target. The patch holds what differs, and
	// keeps neither board in memory.
	Diff(target Board) patch
}

// diff returns the patch that turns one board into another. For a board that is no differ, such as a
// caller's wrapper, the patch holds the whole target.
func diff(from, target Board) patch {
	if d, ok := from.(differ); ok {
		return d.Diff(target)
	}
	return func(Board) Board { return target }
}
