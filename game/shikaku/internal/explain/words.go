package explain

import (
	"fmt"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku/internal/grid"
)

// args are the arguments of a step, in the shapes that records and moves use.
type args = map[string]any

func clueArg(clue grid.Clue) []int { return []int{clue.Row, clue.Col, clue.Number} }

func rectArg(r grid.Rect) []int { return []int{int(r.Top), int(r.Left), r.Height(), r.Width()} }

func cellArg(cell grid.Rect) game.Cell { return game.Cell{int(cell.Top), int(cell.Left)} }

// name is a clue and its place, to follow "the".
func name(clue grid.Clue) string {
	if clue.Number == grid.Any {
		return `"?" at ` + place(clue.Cell())
	}
	return fmt.Sprintf("%d at %s", clue.Number, place(clue.Cell()))
}

// place says where cells are. People count rows and columns from 1.
func place(r grid.Rect) string {
	span := func(line string, from, to uint8) string {
		if to-from == 1 {
			return fmt.Sprintf("%s %d", line, to)
		}
		return fmt.Sprintf("%ss %d to %d", line, from+1, to)
	}
	return span("row", r.Top, r.Bottom) + ", " + span("column", r.Left, r.Right)
}

// either joins words as in "a, b or c".
func either(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

func cells(count int) string {
	if count == 1 {
		return "1 cell"
	}
	return fmt.Sprintf("%d cells", count)
}
