package kinds_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game/internal/corpus"
	"github.com/gridrace/gridrace/game/kinds"
)

const (
	jankoShikaku  = "puzzle sikaku\nrows 2\ncols 3\nproblem\n2 - -\n- - 4\n"
	jankoHeyawake = "puzzle Heyawake\nrows 2\ncols 3\nproblem\n? - -\n- - 1\nareas\na b b\na b b\n"
	pzprShikaku   = "pzprv3\nshikaku\n2\n3\n2 . . \n. . 4 \n1 -1 \n1 0 \n0 0 0 \n"
	pzprHeyawake  = "pzprv3\nheyawake\n2\n3\n2\n0 1 1 \n0 1 1 \n- 1 . \n. . . \n# + . \n. . . \n"
	pzprInfo      = "\ninfo:{\n \"metadata\": {\n  \"author\": \"Ann }\"\n },\n \"history\": {\n  \"datas\": [\n   [\"BS,2,1,0,1\"],\n   [\"BS,2,3,0,1\"]\n  ]\n }\n}"
)

func pzprLink(file, space string) string {
	return "https://puzz.link/p?" + strings.NewReplacer("\n", "/", " ", space, "#", "%23").Replace(file)
}

// files lists other ways to write each record.
var files = map[string][]string{
	smallRecord: {
		jankoShikaku,
		"begin\nauthor Ann\nnovel key\n" + jankoShikaku + "solution\n1 2 2\n1 2 2\nmoves\naa,1;\nba,2;\nend\n",
		"<script>\n[begin]\n[setup]\nrows 2\ncols 3\n\n[problem]\n2 - -\n- - 4\n\n[end]\n</script>",
		strings.ReplaceAll(jankoShikaku, "\n", "\r\n\r\n"),
		pzprShikaku,
		"\ufeff" + strings.ReplaceAll(pzprShikaku+pzprInfo, "\n", "\r\n"),
		pzprShikaku + strings.Replace(pzprInfo, "[\n", "[\n"+strings.Repeat("[],\n", 1000), 1),
		"Try this:\npzprv3.1\nshikaku\n2\n3\n2 . .\n. . 4",
		pzprShikaku + "TrialData(1)\n2 . . \n. . 4 \n0 0 \n0 0 \n0 0 0 \n" + pzprInfo,
		pzprLink(pzprShikaku, "%20"),
		"(" + pzprLink(pzprShikaku, "_") + ") is nice",
		"see ?pzprv3/shikaku/2/3/2 . ./. . 4 and tell me",
		"[puzz.link/p?pzprv3/shikaku/2…](" + pzprLink(pzprShikaku, "%20") + ")",
		"https://out.example/?to=" + url.QueryEscape(pzprLink(pzprShikaku, "%20")),
		"?" + url.PathEscape(pzprShikaku),
		`{"kind":"SHIKAKU","width":3.0,"height":2e0,"clues":[[0.0,-0.0,2.00],[1,2,4.0]],"note":"1.0\""}`,
	},
	roomsRecord: {
		jankoHeyawake,
		strings.TrimPrefix(jankoHeyawake, "puzzle Heyawake\n"),
		jankoHeyawake + "solution\nx - -\n- - x\n",
		pzprHeyawake,
		pzprLink(pzprHeyawake, "%20"),
		`{"kind":"Heyawake-Nikoli","width":3.0,"height":2.0,"rooms":[[0.0,1.0,1.0],[0,1,1]],"clues":{"0.0":-1.0,"1":1.0}}`,
	},
	unknownRecord: {strings.Replace(pzprShikaku, "2 . .", "- . .", 1)},

	`{"kind":"heyawake-nikoli","width":3,"height":1,"rooms":[[0,1,2]],"clues":{"2":0}}`: {
		"puzzle heyawake\nrows 1\ncols 3\nproblem\n- - 0\nareas\n1 2 1",
	},
}

func TestOtherProgramsFilesAreRead(t *testing.T) {
	for record, texts := range files {
		for _, text := range texts {
			checkParses(t, text, record)
		}
	}
}

func TestABrokenFileIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ file, old, with, want string }{
		{jankoShikaku, "sikaku", "nurikabe", `other_genre{"genre":"nurikabe"}`},
		{jankoShikaku, "rows", "variant torus\nrows", `file_variant{"variant":"torus"}`},
		{jankoShikaku, "cols 3\n", "", `file_without_size`},
		{jankoShikaku, "cols 3", "cols 51", `board_too_large`},
		{jankoShikaku, "rows 2", "rows 1", `grid_row_count{"height":1,"rows":2}`},
		{jankoShikaku, "- - 4\n", "", `grid_row_count{"height":2,"rows":1}`},
		{jankoShikaku, "- - 4", "- 4", `grid_row_length{"cells":2,"row":2,"width":3}`},
		{jankoShikaku, "- - 4", "- z 4", `grid_bad_cell{"column":2,"row":2,"text":"z"}`},
		{jankoShikaku, "- - 4", "- 0 4", `zero_clue`},
		{jankoShikaku, "4\n", "4\n" + jankoHeyawake, `several_puzzles`},
		{jankoHeyawake, "areas\na b b\na b b\n", "", `heyawake_without_rooms`},
		{jankoHeyawake, "? - -", "? 1 -", `room_with_two_numbers{"column":3,"row":2}`},
		{pzprShikaku + pzprInfo, "shikaku", "nurikabe", `other_genre{"genre":"nurikabe"}`},
		{pzprShikaku, "2\n3\n", "0\n3\n", `board_without_cells`},
		{pzprShikaku, "2\n3\n", "", `file_without_size`},
		{pzprShikaku, "2\n3\n", "3\n2\n", `grid_row_length`},
		{pzprHeyawake, ". . . \n# + . \n. . . \n", "", `grid_row_count`},
		{pzprShikaku, "pzprv3", pzprHeyawake + "pzprv3", `several_puzzles`},
		{pzprLink(pzprShikaku, "_"), "https", pzprLink(pzprHeyawake, "_") + " https", `several_puzzles`},
		{smallRecord, "4]", "4.5]", `invalid`},
		{smallRecord, `"width":3`, `"width":"3.0"`, `invalid`},
	} {
		checkRefuses(t, strings.Replace(c.file, c.old, c.with, 1), c.want)
	}
}

func TestEachPuzzleInAFileIsReadInOrder(t *testing.T) {
	parts := []struct{ text, record string }{
		{"Monday\n" + edgedGrid, edgedRecord},
		{"\n" + edgedGrid, edgedRecord},
		{"4 3\n" + edgedGrid, edgedRecord},
		{"3\n4\n" + edgedGrid, edgedRecord},
		{"Tuesday,,\n?,,\n,,4\nSolution\n1,2,2\n1,2,2\n", unknownRecord},
		{smallLink + "\n", smallRecord},
		{"oops\n", "null"},
		{"shikaku/3/2/2j\n", "null"},
		{pzprHeyawake, roomsRecord},
		{pzprShikaku + pzprInfo + "\n", smallRecord},
		{jankoHeyawake, roomsRecord},
		{jankoShikaku, smallRecord},
		{"\n2 . .\n. . 5\n", "null"},
		{"\n" + edgedGrid, edgedRecord},
	}
	var text string
	var want, got []string
	for _, part := range parts {
		body := strings.TrimLeft(part.text, "\n")
		text += strings.TrimSuffix(part.text, body)
		want = append(want, fmt.Sprintln(strings.Count(text, "\n"), part.record))
		text += body
	}
	for _, parsed := range kinds.ParseAll(strings.Split(text, "\n")) {
		got = append(got, fmt.Sprintln(parsed.Line, string(marshal(t, parsed.Puzzle))))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPublishedFilesMeanTheirPuzzles(t *testing.T) {
	for name := range strings.FieldsSeq("grid-dashes grid-zeros janko-heyawake penpa-heyawake penpa-shikaku pzprv3-heyawake pzprv3-shikaku") {
		want, err := kinds.Decode(corpus.Read(t, "formats/"+name+".json"))
		if err != nil {
			t.Fatal(err)
		}
		checkParses(t, string(corpus.Read(t, "formats/"+name+".txt")), string(marshal(t, want)))
	}
}

// FuzzParseFiles starts from the forms that take many lines. It also checks that ParseAll goes
// through the lines in order.
func FuzzParseFiles(f *testing.F) {
	for _, examples := range []map[string][]string{grids, files} {
		for _, texts := range examples {
			for _, text := range texts {
				f.Add(text)
			}
		}
	}
	for text := range badGrids {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if puzzle, err := kinds.Parse(text); err == nil {
			checkRoundTrip(t, puzzle)
		}
		lines := strings.Split(text, "\n")
		previous := -1
		for _, parsed := range kinds.ParseAll(lines) {
			if parsed.Line <= previous || parsed.Line >= len(lines) || (parsed.Err == nil) == (parsed.Puzzle == nil) {
				t.Fatalf("got %+v after line %d", parsed, previous)
			}
			previous = parsed.Line
		}
	})
}
