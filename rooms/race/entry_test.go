package race

import (
	"reflect"
	"testing"

	"github.com/gridrace/gridrace/game"
)

var awkwardPlayers = []string{"ann", `b"o\b`, "<cy>", "dée", `x","move":{"op":"undo"}`}

func TestAnOrdinaryMoveIsReadWithoutEncodingJSON(t *testing.T) {
	r := racing(t, awkwardPlayers...)
	for _, player := range awkwardPlayers {
		for _, move := range []string{drawLeft, `{ "op": "undo", "aside": "<" }`, `{"op":"erase","cell":[0,0]}`} {
			r.must(r.move(player, move))
			entry := r.log[len(r.log)-1]
			if _, _, ok := r.cutMoveEntry(entry); ok != (player == "ann") {
				t.Errorf("%s took the quick way: %v", entry, ok)
			}
		}
	}
}

func FuzzAnEntryFoldsAsEncodingJSONReadsIt(f *testing.F) {
	for _, at := range []string{"7", "-7", "07", "+7", "7.0", "", "99999999999999999999"} {
		for _, player := range append(awkwardPlayers, `\u0061nn`, "nobody") {
			for _, move := range []string{drawLeft, `{"op":"undo"}`, `{"op":"undo"},"player":"<cy>"`, `{"op":"draw","rect":[0,0,1,01]}`, `{"op":"erase","cell":[0,0}`, ""} {
				f.Add([]byte(beforeTime + at + beforePlayer + player + beforeMove + move + afterMove))
			}
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		before := racing(t, awkwardPlayers...).State
		want := before
		list, wantErr := decode(data)
		if wantErr == nil {
			want, wantErr = Apply(before, list...)
		}
		if got, err := Fold(before, data); (err == nil) != (wantErr == nil) || !reflect.DeepEqual(plain(t, got), plain(t, want)) {
			t.Errorf("%s: %v, want %v, or the states differ", data, err, wantErr)
		}
	})
}

// plain takes the plays out of a state and writes them as text, since their histories hold functions.
func plain(t *testing.T, s State) []any {
	s = s.clone()
	var plays []string
	for i := range s.members {
		m := &s.members[i]
		plays = append(plays, text(t, m.play.Moves()), text(t, m.play.Board()))
		m.play = game.Play{}
	}
	return []any{s, plays}
}
