package race

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPlayersHintsAndMovesAreBoundedInBytes(t *testing.T) {
	r := racing(t, "ann")
	for range 4 {
		r.must(r.move("ann", drawWrong))
		long := r.hint("ann")
		long.Hint.Text = strings.Repeat("x", maxPlayBytes/4-100)
		r.must(long)
	}
	for range 20 { // more than there is room for
		_ = r.do(r.move("ann", drawWrong))
	}
	r.refuses(r.move("ann", drawWrong), "too_many_moves")

	var folded State
	for _, entry := range r.log {
		folded = mustFold(t, folded, entry)
	}
	if got := folded.member("ann"); got.playBytes != r.member("ann").playBytes || got.play.Count() > 20 {
		t.Errorf("another node counts %d bytes in %d moves", got.playBytes, got.play.Count())
	}
}

func TestARoomBarsOnlyItsLastRemovedPlayersAndNoBots(t *testing.T) {
	r := lobby(t, "ann")
	for i := range maxBarred + 1 {
		r.connect(fmt.Sprint(i))
		r.must(Remove{as("ann"), fmt.Sprint(i)}, AddBot{as("ann"), 1})
		r.must(Remove{as("ann"), fmt.Sprint("bot-", r.bots)})
	}
	if len(r.barred) != maxBarred || !r.Admits("0") || r.Admits("1") {
		t.Errorf("%d are barred, from %s on", len(r.barred), r.barred[0])
	}
}
