package batch

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	grid  = "2\t\t\n\t\t4\n"
	janko = "begin\npuzzle sikaku\nsource https://host.example/?a/b\nrows 2\ncols 3\n[problem]\n2 - -\n- - 4\nend\n"
	pzpr  = "pzprv3\nshikaku\n2\n3\n2 . . \n. . 4 \n1 0 \n1 0 \n0 0 0 \n\ninfo:{\n \"history\": {\n  \"datas\": [\n   [\"BS,2,1,0,1\"],\n   [\"BS,2,3,0,1\"]\n  ]\n }\n}\n"
)

func TestSolveReadsFormsOfManyLinesAloneAndAmongOthers(t *testing.T) {
	forms := []string{
		grid, janko, pzpr, record + "\n", "3x2:2d4\n",
		"https://puzz.link/p?pzprv3/shikaku/2/3/2_\n._./._._\n4\n",
		"Shikaku 3x2:\n3 2\n\n2 . .\n. . 4\n",
		"[[2,0,0],[0,0,4]]\n", "[\n [2,0,0],\n [0,0,4]\n]\n", "[2,0,0],\n[0,0,4]\n", "[[2 0 0]\n [0 0 4]]\n",
	}
	check := func(input string, count int) {
		out, report, err := solve(t, input, 0)
		wrong := func(line string) bool { return !strings.HasPrefix(line, "{"+solved) }
		if err != nil || len(out) != count || slices.ContainsFunc(out, wrong) {
			t.Errorf("%q: got %q, %q, %v", input, out, report, err)
		}
	}
	for _, first := range forms {
		check(strings.TrimSuffix(first, "\n"), 1)
		for _, second := range forms {
			check(first+"\n"+second, 2)
		}
	}
	check("PZPRV3\nSHIKAKU\n2\n3\n2 . .\n. . 4\n1 0\n1 0\n0 0 0\n", 1)
	check(strings.ReplaceAll(pzpr, "\n", "\n\n"), 1)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(grid, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	check(utf16, 1)
}

func TestABadGridIsReportedOnceAtItsFirstLine(t *testing.T) {
	out, report, err := solve(t, grid+"\nTuesday\n2 . .\n. . 5\n\nWednesday\n"+grid+"shikaku/3/2/2j\n"+record, 0)
	lines := strings.Split(strings.TrimSpace(report), "\n")
	if len(out) != 3 || err == nil || len(lines) != 2 ||
		!strings.HasPrefix(lines[0], "line 4: the numbers add up to 7") || !strings.HasPrefix(lines[1], "line 11: the link is cut short") {
		t.Errorf("got %q, %q, %v", out, report, err)
	}
}

func TestAGridIsNotCutInTwoWhenTheHeldLinesReachTheirLimit(t *testing.T) {
	var g gatherer
	var ready []line
	for i, text := range strings.Split(grid+"\n"+grid, "\n") {
		if i == 3 { // the second grid's first row
			g.size = maxLine
		}
		ready = append(ready, g.add(line{number: i + 1, raw: text, text: []byte(strings.TrimSpace(text))})...)
	}
	ready = append(ready, g.flush()...)
	if len(ready) != 2 || ready[0].parsed.Err != nil || ready[1].parsed.Err != nil || ready[1].number != 4 {
		t.Errorf("got %+v", ready)
	}
}
