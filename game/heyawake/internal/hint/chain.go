package hint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game/heyawake/internal/deduce"
)

// describeRefutation puts a contradiction into words, with one sentence for each step.
func (p position) describeRefutation(subject string, r *deduce.Refutation) string {
	sentences := []string{fmt.Sprintf("Suppose %s is %s.", subject, colours[r.Assumed])}
	for i, step := range r.Chain {
		sentence := p.consequence(step)
		if step.Technique == deduce.Neighbours && restsOnLastNamed(r, i) {
			sentence = "the cells beside it are white"
		}
		if step.Technique == deduce.Run && slices.ContainsFunc(r.Chain[:i], func(s deduce.Step) bool { return s.Technique == deduce.Run }) {
			sentence = p.names(step.Black) + " is black, to avoid another " + p.line(step.Run)
		}
		if i == 0 {
			sentence = "then " + sentence
		}
		sentences = append(sentences, capital(sentence)+".")
	}
	return strings.Join(sentences, " ") + " But " + p.outcome(r.Breach) + "."
}

// restsOnLastNamed reports whether step i of a chain rests on the cell that the sentence before it made
// black, so that its own sentence can call that cell "it".
func restsOnLastNamed(r *deduce.Refutation, i int) bool {
	if i == 0 {
		return r.Chain[0].Because[0] == r.Cell
	}
	return slices.Equal(r.Chain[i].Because, r.Chain[i-1].Black)
}

func (p position) consequence(step deduce.Step) string {
	cells := slices.Concat(step.Black, step.White)
	names, is := p.names(cells), plural(len(cells), "is", "are")
	switch step.Technique {
	case deduce.Neighbours:
		return "the cells beside " + p.name(step.Because[0]) + " are white"
	case deduce.CountMet:
		return fmt.Sprintf("%s is full, so the rest of it is white", p.room(step.Room))
	case deduce.CountNeeds:
		return fmt.Sprintf("%s %s black, as %s room needs every cell left to reach %s", names, is, plural(len(cells), "its", "their"), p.number(step.Room))
	case deduce.Run:
		return fmt.Sprintf("%s is black, to avoid %s %s", names, p.whiteLine(), p.line(step.Run))
	default:
		return names + " is white, to keep the white cells joined"
	}
}

func (p position) outcome(b deduce.Breach) string {
	switch b.Fault {
	case deduce.Touching:
		return "then the black cells at " + p.names(b.Cells) + " touch"
	case deduce.TooMany:
		return "then " + p.room(b.Room) + " has too many black cells"
	case deduce.TooFew:
		return "then " + p.room(b.Room) + " has too few places left for its " + plural(p.grid.Rooms[b.Room].Count, "black cell", "black cells")
	case deduce.WhiteRun:
		return "that leaves " + p.whiteLine() + ", " + p.line(b.Cells)
	default:
		return "that closes a wall of black cells, which cuts the white cells in two"
	}
}
