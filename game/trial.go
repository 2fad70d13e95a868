package game

// A trial is a line of play that can be taken back in one move. "begin" notes the board as the trial's
// base, "keep" forgets the base, and "discard" returns to it. Each is one step for undo. Trials do not nest.
const (
	begin   historyMove = "begin"
	keep    historyMove = "keep"
	discard historyMove = "discard"
)

// Trial reports whether a trial is open, and if so the board that discarding it would bring back.
func (p Play) Trial() (base Board, open bool) { return p.base, p.inTrial() }

// applyTrialMove begins, keeps or discards a trial. It changes nothing if a trial is open where none
// should be, or the other way round.
func (p Play) applyTrialMove(op historyMove) Play {
	switch {
	case op == begin && !p.inTrial():
		return p.step(position{board: p.board, base: p.board})
	case op == keep && p.inTrial():
		return p.step(position{board: p.board})
	case op == discard && p.inTrial():
		return p.step(position{board: p.base})
	}
	return p
}

// toolMove is a kind's own move that belongs to the solver's tools.
type toolMove interface {
	IsTool() bool
}

// IsTool reports whether a move uses one of the solver's tools: a trial, or Shikaku's edge marks.
// The first release cannot read these moves.
func IsTool(move Move) bool {
	switch m := move.(type) {
	case historyMove:
		return m == begin || m == keep || m == discard
	case toolMove:
		return m.IsTool()
	}
	return false
}
