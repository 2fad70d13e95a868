package hint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game"
)

// The client words the same steps in web/src/kinds/heyawake/hint-sentences.ts, and a test there holds
// the two to the same English.

// sentence words a step from its published data alone. It names cells by row and column and never by how
// they are drawn, so that it is as true in a hint's whole text as in its own step.
func sentence(s game.Step) string {
	so := fmt.Sprintf("%s %s %s.", names(s.Cells), plural(len(s.Cells), "is", "are"), s.Args["to"])
	switch s.Technique {
	case "beside":
		return capital(names(s.Cells)) + plural(len(s.Cells),
			" is beside a black cell, so it is white.", " are each beside a black cell, so they are white.")
	case "room-full":
		if len(s.Evidence) == 0 {
			return capital(room(s)) + " takes no black cells, so " + so
		}
		return capital(room(s)) + " has all its black cells, so " + so
	case "count":
		if len(s.Evidence) == 0 {
			return capital(room(s)) + " has no other cell, so " + so
		}
		return capital(room(s)) + " needs every cell that is not white, so " + so
	case "run":
		return fmt.Sprintf("%s cannot all be white, because %s. The others are white, so %s", capital(line(s)), runRule(s), so)
	case "stock-room":
		return "In " + room(s) + ", " + stockReasons[s.Args["shape"]] + ". So " + so
	case "way-out":
		return "The white cell at " + name(s.Args["from"].(game.Cell)) + " has only one way to join the others, so " + so
	case "cut":
		return "Shading " + names(s.Cells) + " would cut the white cells in two" + wall(s) + ". So it is white."
	case "way":
		return way(s)
	case "patterns":
		return patterns(s, so)
	case "suppose":
		return "Suppose that " + so
	case "contradiction":
		return "That breaks a rule, so " + so
	case game.Reveal:
		return "No short line of reasoning turned up here, so this comes from the solution: " + so
	case game.Mistake:
		if s.Args["mark"] == "dot" {
			return "So the dot at " + names(s.Cells) + " is a mistake. Clear it."
		}
		return "So the black cell at " + names(s.Cells) + " is a mistake. Clear it."
	}
	if s.Args["supposed"] == true {
		return "But then " + brokenRule(s) + "."
	}
	return capital(brokenRule(s)) + "."
}

var stockReasons = map[any]string{
	"strip":  "the black cells fit without touching only in every other cell, from end to end",
	"square": "the black cells fit without touching only at the corners and the centre",
	"corner": "the black cells lie on a diagonal, and the other diagonal would shut in the board’s corner",
	"edge":   "the black cells make a V, and the other V would shut a white cell in against the board’s edge",
}

func brokenRule(s game.Step) string {
	switch s.Technique {
	case "touching":
		return blackCells(s.Cells) + " share an edge"
	case "too-many":
		return room(s) + " has too many black cells: " + names(s.Cells)
	case "too-few":
		return room(s) + " has too few places left, with " + names(s.Cells) + " white"
	case "white-run":
		return line(s) + " are all white, and " + runRule(s)
	default:
		return blackCells(s.Cells) + plural(len(s.Cells), " cuts", " cut") + " the white cells in two"
	}
}

func wall(s game.Step) string {
	switch {
	case len(s.Evidence) == 0:
		return ", on a board this narrow"
	case s.Args["edge"] == true:
		return ", with the board’s edge and " + blackCells(s.Evidence)
	}
	return ", with " + blackCells(s.Evidence)
}

func way(s game.Step) string {
	index := s.Args["way"].(int)
	if index == 0 {
		return waysLeft(s) + ". Way 1 shades " + names(s.Cells) + "."
	}
	return fmt.Sprintf("Way %d shades %s.", index+1, names(s.Cells))
}

func patterns(s game.Step, so string) string {
	switch {
	case s.Args["ways"] == 1:
		return waysLeft(s) + ". So " + so
	case s.Args["shown"] == true:
		return "In every way, " + so
	}
	return waysLeft(s) + ". In every way, " + so
}

var bans = map[string]string{
	"touching":  "black cells touching",
	"white-run": "too long a white line",
	"cut-off":   "cutting white cells off",
}

func waysLeft(s game.Step) string {
	var without []string
	for _, rule := range s.Args["without"].([]string) {
		without = append(without, bans[rule])
	}
	ways := s.Args["ways"].(int)
	return fmt.Sprintf("%s can be finished in %d %s without %s", capital(room(s)), ways, plural(ways, "way", "ways"), list(without, "or"))
}

func runRule(s game.Step) string {
	if s.Args["rule"] == "nikoli" {
		return "a white line may not cross two room borders"
	}
	return "three whites in a line may not cross a room border"
}

// room names a room by its number and its first cell, where the number is printed.
func room(s game.Step) string {
	return fmt.Sprintf("the room numbered %d at %s", s.Args["number"], name(s.Args["room"].(game.Cell)))
}

// line names the cells of a run.
func line(s game.Step) string {
	first, last := s.Args["first"].(game.Cell), s.Args["last"].(game.Cell)
	if first[0] == last[0] {
		return span("column", first[1], last[1]) + " of " + span("row", first[0], last[0])
	}
	return span("row", first[0], last[0]) + " of " + span("column", first[1], last[1])
}

// span counts rows and columns from 1, as people do.
func span(unit string, first, last int) string {
	if first == last {
		return fmt.Sprintf("%s %d", unit, first+1)
	}
	return fmt.Sprintf("%ss %d to %d", unit, first+1, last+1)
}

func name(cell game.Cell) string { return fmt.Sprintf("row %d column %d", cell[0]+1, cell[1]+1) }

// maxNamed is the most cells that a sentence names one by one. It gives the count and bounds of more.
const maxNamed = 5

func names(cells []game.Cell) string {
	if len(cells) > maxNamed {
		return fmt.Sprintf("%d cells %s", len(cells), within(cells))
	}
	named := make([]string, len(cells))
	for i, cell := range cells {
		named[i] = name(cell)
	}
	return list(named, "and")
}

func blackCells(cells []game.Cell) string {
	if len(cells) > maxNamed {
		return fmt.Sprintf("%d black cells %s", len(cells), within(cells))
	}
	return plural(len(cells), "the black cell at ", "the black cells at ") + names(cells)
}

// within gives the bounds of cells that are in row order.
func within(cells []game.Cell) string {
	byColumn := func(a, b game.Cell) int { return a[1] - b[1] }
	rows := span("row", cells[0][0], cells[len(cells)-1][0])
	columns := span("column", slices.MinFunc(cells, byColumn)[1], slices.MaxFunc(cells, byColumn)[1])
	return "in " + rows + " and " + columns
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
