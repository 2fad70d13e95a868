package batch

import (
	"strings"

	"github.com/gridrace/gridrace/game/kinds"
)

// gatherer collects the lines of the forms that take many, such as a plain grid. Those have no mark
// at their end, so they are read when a one-line puzzle or the input's end is reached.
type gatherer struct {
	texts   []string
	numbers []int // of each text's line
	size    int   // of the texts, in bytes
}

// lineOverhead is what a line costs beside its text, so that empty lines count toward the limit too.
const lineOverhead = 32

// add takes the next line, and returns the lines that are ready.
func (g *gatherer) add(l line) []line {
	if l.err != nil || l.tooLong || g.standsAlone(l) {
		return append(g.flush(), l)
	}
	if len(g.texts) == 0 && l.isEmpty() {
		return nil
	}
	text := l.raw
	if text == "" {
		text = strings.ReplaceAll(string(l.text), "\n", " ") // the joiner made this line
	}
	g.hold(text, l.number)
	if g.size > maxLine {
		return g.flushAllButLast()
	}
	return nil
}

// standsAlone leaves a broken link or record with the lines before it, if there are any: it may be
// a line of a file's metadata.
func (g *gatherer) standsAlone(l line) bool {
	return kinds.StandsAlone(string(l.text)) && (len(g.texts) == 0 || isPuzzle(l))
}

func (g *gatherer) hold(text string, number int) {
	g.texts = append(g.texts, text)
	g.numbers = append(g.numbers, number)
	g.size += len(text) + lineOverhead
}

// flush returns a line for each puzzle that is held, numbered after its first.
func (g *gatherer) flush() []line {
	var ready []line
	for _, parsed := range kinds.ParseAll(g.texts) {
		ready = append(ready, line{number: g.numbers[parsed.Line], parsed: &parsed})
	}
	*g = gatherer{}
	return ready
}

// flushAllButLast keeps the last puzzle's lines, since more of them may follow.
func (g *gatherer) flushAllButLast() []line {
	held := *g
	ready := g.flush()
	if len(ready) < 2 {
		return ready
	}
	last := len(ready) - 1
	for i := ready[last].parsed.Line; i < len(held.texts); i++ {
		g.hold(held.texts[i], held.numbers[i])
	}
	return ready[:last]
}
