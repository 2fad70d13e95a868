package kinds_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// drawn is a puzzle as the tests write it out. A blank is "".
type drawn struct {
	genre, record  string
	width, height  int
	numbers, rooms [][]string
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func draw(t testing.TB, puzzle game.Puzzle) drawn {
	record := marshal(t, puzzle)
	var fields struct {
		Rooms [][]int
		Clues json.RawMessage
	}
	var cellClues [][3]int
	var roomClues map[int]int
	if json.Unmarshal(record, &fields) != nil || json.Unmarshal(fields.Clues, &cellClues) != nil && json.Unmarshal(fields.Clues, &roomClues) != nil {
		t.Fatalf("cannot draw %s", record)
	}
	d := drawn{genre: strings.TrimSuffix(puzzle.Kind().Info().Name, "-nikoli"), record: string(record)}
	d.width, d.height = puzzle.Size()
	for range d.height {
		d.numbers = append(d.numbers, make([]string, d.width))
	}
	for _, clue := range cellClues {
		d.numbers[clue[0]][clue[1]] = strings.Replace(strconv.Itoa(clue[2]), "-1", "?", 1)
	}
	for y, row := range fields.Rooms {
		d.rooms = append(d.rooms, nil)
		for x, room := range row {
			d.rooms[y] = append(d.rooms[y], strconv.Itoa(room))
			if count, ok := roomClues[room]; ok {
				d.numbers[y][x] = strconv.Itoa(count)
				delete(roomClues, room)
			}
		}
	}
	return d
}

// randomShikaku cuts a board into rectangles. Unlike the generator's, such boards can be narrow or large,
// and can have blank edges and a "?".
func randomShikaku(t testing.TB, rng *rand.Rand, width, height int, unknowns bool) drawn {
	clues := [][3]int{}
	var cut func(row, col, height, width int)
	cut = func(row, col, height, width int) {
		switch {
		case height*width <= 1+rng.IntN(14):
			clues = append(clues, [3]int{row + rng.IntN(height), col + rng.IntN(width), height * width})
		case height > width:
			at := 1 + rng.IntN(height-1)
			cut(row, col, at, width)
			cut(row+at, col, height-at, width)
		default:
			at := 1 + rng.IntN(width-1)
			cut(row, col, height, at)
			cut(row, col+at, height, width-at)
		}
	}
	cut(0, 0, height, width)
	if unknowns {
		clues[rng.IntN(len(clues))][2] = -1
	}
	puzzle, err := kinds.Decode(marshal(t, map[string]any{"kind": "shikaku", "width": width, "height": height, "clues": clues}))
	if err != nil {
		t.Fatal(err)
	}
	return draw(t, puzzle)
}

func spaced(rows [][]string, blank string) (text string) {
	for _, row := range rows {
		for _, cell := range row {
			if cell == "" {
				cell = blank
			}
			text += cell + " "
		}
		text += "\n"
	}
	return text
}

func (d drawn) janko() string {
	text := fmt.Sprintf("begin\npuzzle %s\nrows %d\ncols %d\nproblem\n%s", d.genre, d.height, d.width, spaced(d.numbers, "-"))
	if d.rooms != nil {
		text += "areas\n" + spaced(d.rooms, "")
	}
	return text + "end\n"
}

func (d drawn) pzprv3() string {
	text := fmt.Sprintf("pzprv3\n%s\n%d\n%d\n", d.genre, d.height, d.width)
	marks := strings.Repeat(strings.Repeat("-1 ", d.width-1)+"\n", d.height) + strings.Repeat(strings.Repeat("-1 ", d.width)+"\n", d.height-1)
	if d.rooms != nil {
		text += fmt.Sprintln(len(slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.rooms...)))))) + spaced(d.rooms, "")
		marks = strings.Repeat(strings.Repeat("+ ", d.width)+"\n", d.height)
	}
	return text + strings.ReplaceAll(spaced(d.numbers, "."), "?", "-") + marks
}

func (d drawn) penpa() string {
	stride := d.width + 4
	corners := stride * (d.height + 4)
	var numbers, edges, steps []string
	previous := 0
	for y, row := range d.numbers {
		for x, number := range row {
			point := (y+2)*stride + x + 2
			steps = append(steps, strconv.Itoa(point-previous))
			previous = point
			if number != "" {
				numbers = append(numbers, fmt.Sprintf(`"%d":[%q,1,"1"]`, point, number))
			}
			if d.rooms != nil && x+1 < d.width && d.rooms[y][x] != d.rooms[y][x+1] {
				edges = append(edges, fmt.Sprintf(`"%d,%d":2`, corners+point-stride, corners+point))
			}
			if d.rooms != nil && y+1 < d.height && d.rooms[y][x] != d.rooms[y+1][x] {
				edges = append(edges, fmt.Sprintf(`"%d,%d":2`, corners+point-1, corners+point))
			}
		}
	}
	problem := "zN:{" + strings.Join(numbers, ",") + "},zE:{" + strings.Join(edges, ",") + "}"
	return penpaLink(penpaText(fmt.Sprintf("%d,%d", d.width, d.height), problem, "["+strings.Join(steps, ",")+"]"))
}

// grid writes a plain grid in a random style. sure is false if the style may leave the board's edges in doubt.
func (d drawn) grid(rng *rand.Rand) (text string, sure bool) {
	separator := pick(rng, ",", ", ", ";", "\t", "|", " | ", " ", "   ", "")
	blank := pick(rng, ".", "-", "_", "0", "x", "X", "*", "·", "□")
	quote, suffix, trailing := "", "", ""
	if separator == "" && slices.ContainsFunc(slices.Concat(d.numbers...), func(cell string) bool { return len(cell) > 1 }) {
		separator = " "
	}
	if separator != "" {
		quote, suffix, trailing = pick(rng, "", "", `"`), pick(rng, "", "", ".0"), pick(rng, "", "", separator)
	}
	if strings.Trim(separator, " ") != "" {
		blank = pick(rng, blank, "")
	}
	lines := pick(rng, nil, nil, []string{""}, []string{"Shikaku 12"}, []string{"My puzzle, by Ann", ""}, []string{"# easy"})
	sizes := []string{fmt.Sprint(d.width, " ", d.height), fmt.Sprint(d.height, "x", d.width), fmt.Sprint(d.height, "\n", d.width)}
	if rng.IntN(2) == 0 {
		lines = append(lines, pick(rng, sizes...))
	}
	for _, row := range d.numbers {
		fields := slices.Clone(row)
		for x, cell := range row {
			if cell == "" {
				cell = blank
			} else if cell != "?" {
				cell += suffix
			}
			fields[x] = quote + cell + quote
		}
		leading := ""
		if strings.Contains(trailing, "|") {
			leading = "|"
		}
		lines = append(lines, leading+strings.Join(fields, separator)+trailing)
	}
	text = pick(rng, "", "\ufeff") + strings.Join(lines, "\n") + pick(rng, "", "\n", "\n\n")
	mayBeSize := d.numbers[0][0] == strconv.Itoa(d.width) && d.height > d.width
	sure = blank != "" || !strings.Contains(text, "?") && !mayBeSize
	return strings.ReplaceAll(text, "\n", pick(rng, "\n", "\r\n", "\r")), sure
}

func TestAGridInAnyStyleIsItsPuzzleOrIsCalledAmbiguous(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 4))
	for range 500 {
		d := randomShikaku(t, rng, 3+rng.IntN(7), 3+rng.IntN(7), rng.IntN(4) == 0)
		text, sure := d.grid(rng)
		if _, err := kinds.Parse(text); sure || err == nil || !strings.Contains(err.Error(), "ambiguous") {
			checkParses(t, text, d.record)
		}
	}
}

func TestGeneratedPuzzlesSurviveEveryFormAloneAndTogether(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 2))
	var file string
	var want []string
	for _, name := range []string{"shikaku", "heyawake-nikoli"} {
		kind, err := kinds.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(8) {
			puzzle, _ := sample(t, kind, seed)
			d := draw(t, puzzle)
			texts := []string{d.janko(), d.pzprv3(), pzprLink(d.pzprv3(), pick(rng, "%20", "_")), d.penpa()}
			for d.rooms == nil && len(texts) < 10 {
				text, _ := d.grid(rng)
				texts = append(texts, text)
			}
			rng.Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
			for _, text := range texts {
				checkParses(t, text, d.record)
				file += strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text) + "\n\n"
				want = append(want, d.record)
			}
		}
	}
	lines := strings.Split(file, "\n")
	all := kinds.ParseAll(lines)
	for i, parsed := range all {
		if i >= len(want) || string(marshal(t, parsed.Puzzle)) != want[i] {
			t.Fatalf("puzzle %d: got %s, %v from %q", i, marshal(t, parsed.Puzzle), parsed.Err, lines[parsed.Line:min(parsed.Line+14, len(lines))])
		}
	}
	if len(all) != len(want) {
		t.Errorf("read %d of %d puzzles", len(all), len(want))
	}
}

// The room form sends at most this many bytes of JSON text; docs/limits.md has the limit on a request.
const formLimit = 63_000

func TestTheLargestBoardFitsTheRoomFormInEveryForm(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 3))
	shikaku := randomShikaku(t, rng, game.MaxSide, game.MaxSide, false)
	// Each cell is a room with a number, which is the most that any form can have to say.
	rooms, clues := make([][]int, game.MaxSide), map[int]int{}
	for cell := range game.MaxSide * game.MaxSide {
		rooms[cell/game.MaxSide] = append(rooms[cell/game.MaxSide], cell)
		clues[cell] = rng.IntN(2)
	}
	puzzle, err := kinds.Decode(marshal(t, map[string]any{"kind": "heyawake-nikoli", "width": game.MaxSide, "height": game.MaxSide, "rooms": rooms, "clues": clues}))
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range []drawn{shikaku, draw(t, puzzle)} {
		texts := []string{d.record, d.janko(), d.pzprv3(), pzprLink(d.pzprv3(), "%20"), d.penpa()}
		if d.rooms == nil {
			texts = append(texts, strings.NewReplacer(" \n", "\"\r\n", " ", `", "`).Replace(spaced(d.numbers, "0.0")))
		}
		for _, text := range texts {
			checkParses(t, text, d.record)
			if size := len(marshal(t, text)); size > formLimit {
				t.Errorf("%.60q takes %d bytes", text, size)
			}
		}
	}
}
