package hint

import (
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
	"github.com/gridrace/gridrace/game/heyawake/internal/grid"
)

// techniques names the steps that a hint can be.
var techniques = map[deduce.Technique]struct {
	name  string
	level game.Difficulty
}{
	deduce.CountNeeds:        {"count", game.Easy},
	deduce.Run:               {"run", game.Easy},
	deduce.Stock:             {"stock-room", game.Easy},
	deduce.WayOut:            {"way-out", game.Easy},
	deduce.Cut:               {"cut", game.Medium},
	deduce.Patterns:          {"patterns", game.Medium},
	deduce.Contradiction:     {"contradiction", game.Hard},
	deduce.LongContradiction: {"contradiction", game.Expert},
}

// maxLeadIns is how many white cells a hint may settle in passing on its way to a black one.
const maxLeadIns = 2

// hintFor makes a hint of a plan's first step. The exception is a count or a run that follows one or two
// cells kept white for connectivity: that plan is short enough for one hint, which saves the player another.
func (p position) hintFor(steps []deduce.Step) Hint {
	leadIns, step := steps[:len(steps)-1], steps[len(steps)-1]
	if len(leadIns) > maxLeadIns || step.Technique > deduce.Run ||
		slices.ContainsFunc(leadIns, func(s deduce.Step) bool { return s.Technique > deduce.Cut }) {
		leadIns, step = nil, steps[0]
	}
	h := Hint{Cells: step.Black, To: deduce.Black, Evidence: p.evidence(step)}
	if len(step.Black) == 0 {
		h.Cells = step.White
		h.To = deduce.White
	}
	hardest := step.Technique
	for _, lead := range leadIns {
		hardest = max(hardest, lead.Technique)
		h.Evidence = append(h.Evidence, lead.Because...)
		h.Text += p.leadIn(lead)
	}
	h.Technique = techniques[hardest].name
	h.Level = techniques[hardest].level
	h.Text += p.explain(step, h)
	return h
}

func (p position) leadIn(step deduce.Step) string {
	why := "it is the only way out for the white cell beside it"
	if step.Technique == deduce.Cut {
		why = "shading it would close a wall of marked black cells and cut the white cells in two"
	}
	return capital(p.names(step.White)) + " stays white: " + why + ". "
}

func (p position) explain(step deduce.Step, h Hint) string {
	outlined := "the outlined " + plural(len(h.Cells), "cell is ", "cells are ") + colours[h.To] + "."
	switch step.Technique {
	case deduce.CountNeeds:
		return p.count(step) + ", so " + outlined + p.impliedWhiteNote(step.Because)
	case deduce.Run:
		return fmt.Sprintf("%s. The %s marked cells %s are white, so %s%s",
			p.runRule(), cardinal(len(step.Because)), p.line(step.Run), outlined, p.impliedWhiteNote(step.Because))
	case deduce.Stock:
		return p.stock(p.grid.Rooms[step.Room]) + ". So " + outlined
	case deduce.WayOut:
		return "All white cells must join up, and the marked white cell has only one way out, so " + outlined
	case deduce.Cut:
		return capital(p.wall(append(slices.Clone(step.Because), step.White...))) +
			"shading the outlined cell would cut the white cells in two, so it is white."
	case deduce.Patterns:
		return p.patterns(step, outlined)
	default:
		return p.describeRefutation("the outlined cell", step.Refutation) + " So " + outlined + p.impliedWhiteNote(h.Evidence)
	}
}

func (p position) count(step deduce.Step) string {
	room := p.grid.Rooms[step.Room]
	if len(room.Cells) == 1 {
		return "This room is a single cell numbered 1"
	}
	return fmt.Sprintf("The room numbered %d needs %s and has just %s left", room.Count,
		p.wanted(step.Room), plural(len(step.Black), "one place", cardinal(len(step.Black))+" places"))
}

// wanted is the black cells that a room lacks, such as "one more black cell".
func (p position) wanted(room int) string {
	n, more := p.missing(room), ""
	if n < p.grid.Rooms[room].Count {
		more = " more"
	}
	return cardinal(n) + more + plural(n, " black cell", " black cells")
}

func (p position) stock(room grid.Room) string {
	first, last, width := room.Cells[0], room.Cells[len(room.Cells)-1], p.grid.Width
	short := min(last/width-first/width, last%width-first%width) + 1
	count := capital(blackCells(room.Count))
	switch {
	case short == 1:
		return fmt.Sprintf("%s can share a strip of %s without touching only by taking every other cell, from end to end", count, cardinal(len(room.Cells)))
	case short == 3:
		return count + " fit in a 3×3 room without touching only at its corners and centre"
	case room.Count == 2:
		return count + " in a 2×2 room lie on a diagonal. The other diagonal would shut in the board's corner"
	default:
		return count + " in a 2×3 room make a V. Turned the other way it would shut a white cell in against the board's edge"
	}
}

func (p position) patterns(step deduce.Step, outlined string) string {
	bans := []string{"two black cells touching"}
	for fault, ban := range []string{deduce.WhiteRun: "leaving " + p.whiteLine(), deduce.CutOff: "cutting white cells off"} {
		if slices.ContainsFunc(step.Obstacles, func(b deduce.Breach) bool { return int(b.Fault) == fault }) {
			bans = append(bans, ban)
		}
	}
	if p.missing(step.Room) == 1 && len(bans) > 1 {
		bans = bans[1:]
	}
	text := fmt.Sprintf("The room numbered %s needs %s. Without %s, ", p.number(step.Room), p.wanted(step.Room), list(bans, "or"))
	if ways := len(step.Patterns); ways > 1 {
		text += fmt.Sprintf("there are %s ways to place %s, and in %s ", cardinal(ways), plural(p.missing(step.Room), "it", "them"), plural(ways-1, "both", "all of them"))
	} else {
		text += "there is only one way to place " + plural(p.missing(step.Room), "it", "them") + ", so "
	}
	return text + outlined + p.impliedWhiteNote(p.evidence(step))
}
