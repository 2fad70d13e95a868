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

// position is all that undo and redo bring back.
type position struct {
	board Board
	base  Board // the board on which the open trial began; nil if none is open
}

func (p position) inTrial() bool { return p.base != nil }

// change turns a position into one that is a single step away. It keeps no board in memory.
type change struct {
	board   patch
	inTrial bool
	// base turns the resulting board into its trial's base. It is set only if the step enters a trial,
	// since a step within a trial leaves the base as it is.
	base patch
}

// changeTo returns the change that turns this position into target.
func (p position) changeTo(target position) change {
	c := change{board: diff(p.board, target.board), inTrial: target.inTrial()}
	if target.inTrial() && !p.inTrial() {
		c.base = diff(target.board, target.base)
	}
	return c
}

func (c change) apply(from position) position {
	next := position{board: c.board(from.board)}
	switch {
	case c.base != nil:
		next.base = c.base(next.board)
	case c.inTrial:
		next.base = from.base
	}
	return next
}
