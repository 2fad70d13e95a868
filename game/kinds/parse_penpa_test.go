package kinds_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/gridrace/gridrace/game/internal/penpa"
	"github.com/gridrace/gridrace/game/kinds"
)

// On a 3×2 sheet a row has 7 points and there are 42 cells, so the board's cells are 16-18 and 23-25,
// and the corners under its first column's right side are 51, 58 and 65.
var (
	penpaShikaku  = penpaText("3,2", `zN:{"16":["2",1,"1"],"25":[4,6,"1"]},zY:{"25":[2,"circle_L",1]},zE:{},zT:[[]]`, "[16,1,1,5,1,1]")
	penpaHeyawake = penpaText("3,2", `zN:{"16":["?",1,"1"]},z1:{"236":[" 1",1]},zE:{"51,58":2,"58,65":21,"50,51":2,"100":98}`, "[16,1,1,5,1,1]")
)

// penpaText is a link's text, with a solver's marks.
func penpaText(size, problem, cells string) string {
	return "square," + size + ",38,0,1,1,152,114,17,17,0,0,0,0,Title: ,Author: ,,,OFF,false\n[0,0,0,0]\n{z9:zQ}\n" +
		"{zR:{z_:[]},zU:{z_:[[zN,16,zO,zQ]]},zS:{}," + problem + "}\n" + `{zS:{"17":1},zN:{"18":["9",2,"1"]}}` + "\n" +
		cells + strings.Repeat("\n\"x\"", 11) + "\n[]\n"
}

// A compressor takes far longer to make than to use, which would slow the fuzzing.
var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed)
	return w
}}

func penpaLink(text string) string {
	var packed bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)
	_, _ = w.Write([]byte(text)) // a buffer never fails
	w.Close()
	return "https://host.example/penpa-edit/#m=edit&p=" + base64.StdEncoding.EncodeToString(packed.Bytes())
}

func TestPenpaLinksAreReadAsPeoplePasteThem(t *testing.T) {
	for text, record := range map[string]string{penpaShikaku: smallRecord, penpaHeyawake: roomsRecord} {
		link := penpaLink(text)
		page, packed, _ := strings.Cut(link, "p=")
		if !strings.Contains(packed, "+") {
			t.Fatal("the example has no + to be mangled")
		}
		for _, pasted := range []string{
			link,
			strings.Replace(link, "#m=edit", "?m=solve", 1) + "&a=RY9LCsAgDEQv",
			strings.Replace(link, "&", "&amp;", 1),
			"Try " + strings.TrimRight(link, "=") + " today",
			"[" + link[:60] + "…](" + link + ")",
			link[:70] + "\r\n  " + link[70:],
			page + "p=" + url.QueryEscape(packed),
			strings.ReplaceAll(link, "+", " "),
			"https://out.example/?to=" + url.QueryEscape(link),
		} {
			checkParses(t, pasted, record)
		}
	}
}

func TestAPenpaLinksGenreComesFromItsTagsItsTitleOrItsDrawing(t *testing.T) {
	const oneRoom = `{"kind":"heyawake-nikoli","width":3,"height":2,"rooms":[[0,0,0],[0,0,0]],"clues":{"0":6}}`
	six := penpaText("3,2", `zN:{"16":["6",1,"1"]}`, "[16,1,1,5,1,1]")
	for text, record := range map[string]string{
		strings.Replace(six, "\n[]\n", "\n[\"heyawake\"]\n", 1):        oneRoom,
		strings.Replace(six, "Title: ", "Title: My first Heyawake", 1): oneRoom,
		strings.Replace(penpaShikaku, "zE:{}", `z2:{"51,65":3}`, 1):    smallRecord, // with its solution drawn in
		strings.Replace(penpaShikaku, "zN:{", `"number":{`, 1):         smallRecord, // not shortened
		strings.Split(penpaShikaku, "\n\"x\"")[0]:                      smallRecord, // an old link

		// The board has space above it and to its left, with a caption there.
		penpaText("4,3", `zN:{"18":["Ann",1,"8"],"27":["2",1,"1"],"37":["4",1,"1"]}`, "[27,1,1,6,1,1]"): smallRecord,
	} {
		checkParses(t, penpaLink(text), record)
	}
}

func TestAPenpaLinkThatIsSomethingElseIsRefused(t *testing.T) {
	for _, c := range []struct{ text, old, with, want string }{
		{penpaHeyawake, "\n[]\n", "\n[\"aqre\"]\n", `other_genre{"genre":"aqre"}`},
		{penpaShikaku, "square", "sudoku", `other_genre`},
		{penpaShikaku, "square", "hex", `penpa_shape`},
		{penpaShikaku, "[16,1,1,5,1,1]", "[16,2,5,1,1]", `penpa_shape`},
		{penpaShikaku, "[16,1,1,5,1,1]", "[16,99]", `penpa_damaged`},
		{penpaShikaku, "zS:{},", `zS:{"17":4},`, `penpa_extras`},
		{penpaShikaku, "circle_L", "star", `penpa_extras`},
		{penpaShikaku, `"16":`, `"9":`, `penpa_extras`},
		{penpaShikaku, `"2"`, `"A"`, `grid_bad_cell{"column":1,"row":1,"text":"A"}`},
		{penpaShikaku, `"2"`, `"3"`, `grid_wrong_sum`},
		{penpaHeyawake, `"51,58"`, `"51,59"`, `penpa_extras`},
		{penpaHeyawake, `"51,58":2,`, ``, `border_in_room`},
		{penpaShikaku, "{zR", "zR", `penpa_damaged`},
		{penpaShikaku, penpaShikaku, "square", `penpa_damaged`},
	} {
		checkRefuses(t, penpaLink(strings.Replace(c.text, c.old, c.with, 1)), c.want)
	}
	checkRefuses(t, penpaLink(penpaShikaku)[:150], "link_cut_short")
	checkRefuses(t, penpaLink(penpaShikaku)+"\n"+penpaLink(penpaHeyawake), "several_puzzles")
}

func TestAPenpaLinkUnpacksOnlyToItsLimit(t *testing.T) {
	full := penpaShikaku + strings.Repeat("x", penpa.MaxInflated-len(penpaShikaku))
	checkParses(t, penpaLink(full), smallRecord)
	checkRefuses(t, penpaLink(full+"x"), `penpa_too_large{"bytes":1048576}`)
}

// FuzzParsePenpa changes a link's text before it is compressed, and also tries it as the link's own digits.
func FuzzParsePenpa(f *testing.F) {
	f.Add(penpaShikaku)
	f.Add(penpaHeyawake)
	f.Add(strings.SplitN(penpaLink(penpaHeyawake), "p=", 2)[1])
	f.Fuzz(func(t *testing.T, text string) {
		for _, link := range []string{penpaLink(text), "#m=solve&p=" + text} {
			if puzzle, err := kinds.Parse(link); err == nil {
				checkRoundTrip(t, puzzle)
			}
		}
	})
}

func TestAWrappedLinkIsOnePuzzleOfAFile(t *testing.T) {
	link := penpaLink(penpaShikaku)
	lines := []string{link[:70], link[70:140], link[140:], "3x2:2d4", link[:70], link}
	all := kinds.ParseAll(lines)
	if len(all) != 4 || all[0].Err != nil || all[1].Line != 3 || all[2].Err == nil || all[3].Err != nil {
		t.Errorf("got %+v", all)
	}
	if kinds.StandsAlone(lines[0]) || !kinds.StandsAlone(link) {
		t.Error("only a whole link stands alone")
	}
}
