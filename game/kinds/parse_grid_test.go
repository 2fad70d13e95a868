package kinds_test

import (
	"strings"
	"testing"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
)

const (
	// edgedRecord is the hard case for a grid: its first row and its last column are blank.
	edgedRecord   = `{"kind":"shikaku","width":4,"height":3,"clues":[[1,0,3],[1,2,6],[2,1,3]]}`
	edgedGrid     = ". . . .\n3 . 6 .\n. 3 . .\n"
	unknownRecord = `{"kind":"shikaku","width":3,"height":2,"clues":[[0,0,-1],[1,2,4]]}`
	tensRecord    = `{"kind":"shikaku","width":6,"height":2,"clues":[[0,0,10],[1,5,2]]}`
)

// grids lists ways to write each record as a plain grid.
var grids = map[string][]string{
	edgedRecord: {
		edgedGrid,
		"....\n3.6.\n.3..",
		"----\n3-6-\n-3--",
		"0000\n3060\n0300",
		"4 3\n0000\n3060\n0300",
		"3\n4\n- - - -\n3 - 6 -\n- 3 - -",
		"4x3\n\n_ _ _ _\n3 _ 6 _\n_ 3 _ _\n\n\n",
		"  x   x   x   x\n  3   x   6   x\n  x   3   x   x",
		"* * * *\r\r\n3 * 6 *\r\r\n* 3 * *\r\r\n",
		"・　・　・　・\n３　・　６　・\n・　３　・　・",
		"-1 -1 -1 -1\n3 -1 6 -1\n-1 3 -1 -1",
		"? ? ? ?\n3 ? 6 ?\n? 3 ? ?",
		"….\n3.6.\n.3..",

		",,,\n3,,6,\n,3,,",
		"||||\n3||6||\n|3|||",
		",,,,\n3,,6,,\n,3,,,\n",
		"\ufeffsep=;\r\n;;;\r\n3;;6;\r\n;3;;\r\n",
		"sep=:\n:::\n3::6:\n:3::",
		"\n\n\t\t\t\n3\t\t6\t\n\t3\t\t\n\n",
		"\t\t\t\n3\t\t6\t\n\t3",
		`"","","",""` + "\n" + `"3","","6",""` + "\n" + `"","3","",""`,
		`". . . ."` + "\n" + `"3 . 6 ."` + "\n" + `". 3 . ."`,
		"0,0;0,0;0,0;0,0\n3,0;0,0;6,0;0,0\n0,0;3,0;0,0;0,0",
		"nan,nan,nan,nan\n3.0,nan,6.000e+00,nan\nnan,3.0,nan,nan",
		".,.,.,.,\n3,.,6,.\n.,3,.,.,,",
		",,,,,\n,.,.,.,.,\n,3,.,6,.,\n,.,3,.,.,\n,,,,,",
		"Tuesday,,,\n4,3,,\n,,,\n3,,6,\n,3,,",
		",0,1,2,3\n0,,,,\n1,3,,6,\n2,,3,,",
		"   A B C D\n1  . . . .\n2  3 . 6 .\n3  . 3 . .",

		"| | | | |\n|---|---|---|---|\n|3| |6| |\n| |3| | |",
		"+-+-+-+-+\n| | | | |\n+-+-+-+-+\n|3| |6| |\n+-+-+-+-+\n| |3| | |\n+-+-+-+-+",
		"┌─┬─┬─┬─┐\n│ │ │ │ │\n│3│ │6│ │\n│ │3│ │ │\n└─┴─┴─┴─┘",
		". . | . .\n3 . | 6 .\n---------\n. 3 | . .",
		"[[0,0,0,0],[3,0,6,0],[0,3,0,0]]",
		"grid = [[0, 0, 0, 0], [3, 0, 6, 0], [0, 3, 0, 0]]",
		"((0, 0, 0, 0), (3, 0, 6, 0), (0, 3, 0, 0))",
		"array([[0, 0, 0, 0],\n       [3, 0, 6, 0],\n       [0, 3, 0, 0]], dtype=int8)",
		"[\n [\n  0,\n  0,\n  0,\n  0\n ],\n [\n  3,\n  0,\n  6,\n  0\n ],\n [\n  0,\n  3,\n  0,\n  0\n ]\n]",
		"[[0 0\n  0 0]\n [3 0\n  6 0]\n [0 3\n  0 0]]",
		"[0 0 0 0;\n 3 0 6 0;\n 0 3 0 0]",
		"[[0,0,0,0],[3,0,\n6,0],[0,3,0,0]]",
		"[0,0,0,0],[3,0,6,0],[0,3,0,0]",
		"- [0, 0, 0, 0]\n- [3, 0, 6, 0]\n- [0, 3, 0, 0]",
		"<NA> <NA> <NA> <NA>\n3 <NA> 6 <NA>\n<NA> 3 <NA> <NA>",
		"[ ][ ][ ][ ]\n[3][ ][6][ ]\n[ ][3][ ][ ]",
		"> . . . .\n> 3 . 6 .\n> . 3 . .",
		"Row 1: . . . .\nRow 2: 3 . 6 .\nRow 3: . 3 . .",
		"[0 0 0 0; 3 0 6 0; 0 3 0 0]",
		"0,0,0,0;3,0,6,0;0,3,0,0;",
		". . . . / 3 . 6 . / . 3 . .",
		"..../3.6./.3..",
		"['....', '3.6.', '.3..']",
		"| | | | |\n|---|---|---|---|\n| | | | |\n|3| |6| |\n| |3| | |",
		"|A|B|C|D|\n|:-:|:-:|:-:|:-:|\n| | | | |\n|3| |6| |\n| |3| | |",
		"| | | | |\n| - | - | - | - |\n|.|.|.|.|\n|3|.|6|.|\n|.|3|.|.|",
		"|-|-|-|-|\n|3|-|6|-|\n|-|3|-|-|",
		"3\n\n4\n\n- - - -\n\n3 - 6 -\n\n- 3 - -",
		"2024\n" + edgedGrid,
		"1.\n" + edgedGrid,
		"0000\n\n3060\n\n0300",
		"grid = [\n  [0, 0, 0, 0],\n  [3, 0, 6, 0],\n  [0, 3, 0, 0]\n]",

		"Shikaku 4x3:\n" + edgedGrid,
		"Puzzle 12\n=========\n\n" + edgedGrid + "\nBy Ann, 2024",
		"#12\n" + edgedGrid,
		"2024-05-01\n" + edgedGrid,
		"No. 1 - easy\nsize 4 3\n" + edgedGrid,
		"四角に切れ 1\n" + edgedGrid,
		"```\n" + edgedGrid + "```",
		edgedGrid + "Solution:\n1 2 3 3\n1 2 3 3\n1 2 3 3",
		edgedGrid + "\n1 2 3 3\n1 2 3 3\n1 2 3 3",
		edgedGrid + "\nA B C C\nA B C C\nA B C C",
	},
	unknownRecord: {"? . .\n. . 4", "?..\n..4", "?,,\n,,4", "3 2\n?,,,\n,,4,", "|?| | |\n| | |4|", "?,.,.,\n.,.,4,"},
	`{"kind":"shikaku","width":3,"height":3,"clues":[[0,0,4],[2,0,1],[2,1,1],[2,2,3]]}`: {"4□□\n□□□\n113"},
	tensRecord: {"10 . . . . .\n . . . . . 2", "10\n,,,,,2", "6\t2\n10\t\t\t\t\t\n\t\t\t\t\t2"},

	`{"kind":"shikaku","width":2,"height":2,"clues":[[0,0,2],[0,1,2]]}`: {"2 2\n. .", "2 2\n2 2\n. .", "2\n22\n00"},
	`{"kind":"shikaku","width":3,"height":1,"clues":[[0,0,2],[0,2,1]]}`: {"2 . 1", "3 1\n2.1"},
	`{"kind":"shikaku","width":3,"height":3,"clues":[[0,0,3],[2,2,6]]}`: {"3\n\n,,6", "3,,\n,,\n,,6"},

	// A first row that counts up is not always a row of labels.
	`{"kind":"shikaku","width":4,"height":4,"clues":[[0,0,1],[0,1,2],[0,2,3],[0,3,4],[1,0,3],[3,1,3]]}`: {"1 1 2 3 4\n2 3 . . .\n3 . . . .\n4 . 3 . ."},

	// Each row could be a year.
	`{"kind":"shikaku","width":4,"height":2,"clues":[[0,0,2],[0,2,2],[1,0,2],[1,2,2]]}`: {"2020\n\n2020"},

	// A spreadsheet saves no blank last row or column, but the size shows them.
	`{"kind":"shikaku","width":3,"height":3,"clues":[[0,0,3],[1,1,6]]}`: {"3,3\n3,\n,6", "Shikaku 3x3,\n3,\n,6"},
}

func TestAGridIsReadHoweverItIsWritten(t *testing.T) {
	for record, texts := range grids {
		for _, text := range texts {
			checkParses(t, text, record)
		}
	}
}

// badGrids maps text to the start of its reason and arguments.
var badGrids = map[string]string{
	"2 . .\n. . 5":                         `grid_wrong_sum{"cells":6,"height":2,"sum":7,"width":3}`,
	",,\n3,,6\n,3,":                        `grid_wrong_sum{"cells":9,"height":3,"sum":12,"width":3}`,
	"3 2\n2 . .\n. . 5":                    `grid_wrong_sum{"cells":6,`,
	"? . .\n. . 6":                         `grid_wrong_sum`,
	". . . .\n3 . 6\n. 3 . .":              `grid_row_length{"cells":3,"row":2,"width":4}`,
	",,,\n3,,6,\n,,3,,\n,,,":               `grid_row_length`,
	"2\t\n\t\t\t6\n\t\t\t\n\t4\t\t":        `grid_row_length{"cells":2,"row":1,"width":4}`,
	"10.....\n.....2":                      `grid_row_length`,
	"2    \n    4":                         `grid_wrong_sum`,
	". . . .\n3 . b .\n. 3 . .":            `grid_bad_cell{"column":3,"row":2,"text":"b"}`,
	". . . .\n3 . seven .\n. 3 . .":        `grid_bad_cell{"column":3,"row":2,"text":"seven"}`,
	"2 . q\n? . .\n. . 4":                  `grid_bad_cell{"column":3,"row":1,"text":"q"}`,
	"2,,\n,,4.5":                           `grid_bad_cell{"column":3,"row":2,"text":"4.5"}`,
	"2 . .\n. . -4":                        `grid_bad_cell`,
	"5 5\n" + edgedGrid:                    `grid_wrong_size{"height":3,"stated":"5×5","width":4}`,
	",,,\n3,,6,\n,3,,\n,,,\n,,,":           `grid_ambiguous`,
	"4,3,\n,,\n3,,6\n,3,":                  `grid_ambiguous`,
	"3,,\n,,\n3,,6\n,,":                    `grid_size_or_row`,
	"3,2,,\n?,,,\n,,1,":                    `grid_size_or_row`,
	"Shikaku,,\n,,\n3,3,\n,,":              `grid_ambiguous`,
	"| | |\n|---|---|\n|?| |\n| |2|":       `grid_ambiguous`,
	"2\xa0.\xa0.\n.\xa0.\xa04":             `grid_not_utf8`,
	"?,,,\n,,4,":                           `grid_ambiguous`,
	"?\n,,4":                               `grid_ambiguous`,
	"Heyawake\n1 . .\n. . 0":               `heyawake_without_rooms`,
	"2 . .\n. . 4\n\n2 . .\n. . 4":         `several_puzzles`,
	"3 2\n2 . .\n. . 4\n3 2\n2 . .\n. . 4": `several_puzzles`,
	"? . .\n. . 4\n\n2 . .\n. . 3":         `several_puzzles`,
	strings.Repeat("\n", 999) + edgedGrid:  `too_many_lines{"max":1000}`,
	"300":                                  `not_a_puzzle`,
	"PK\x03\x04\x14\x00":                   `not_text`,
	strings.Repeat("2 .\n", 51):            `board_too_large`,

	"{\"kind\":\"heyawake\",\"rooms\":[\n[0,2],\n[2,0]\n": `record_cut_short`,
}

func checkRefuses(t *testing.T, text, want string) {
	t.Helper()
	puzzle, err := kinds.Parse(text)
	if err == nil {
		t.Errorf("%.200q: got %s, want %s", text, marshal(t, puzzle), want)
	} else if got := reason.Of(err); !strings.HasPrefix(got.Reason+string(got.Args), want) {
		t.Errorf("%.200q: got %s%s, want %s", text, got.Reason, got.Args, want)
	}
}

func TestADoubtfulGridIsRefusedWithItsCause(t *testing.T) {
	for text, want := range badGrids {
		checkRefuses(t, text, want)
	}
}
