package answers

import (
	"testing"

	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestOnlyTheLatestAnswersAreKept(t *testing.T) {
	s, ann := storetest.Embedded(t), []string{"ann"}
	for answer := range uint64(recentRaces + 2) {
		for _, met := range []uint64{answer, 0} { // 0 is met again and again, and so stays recent
			if err := Add(t.Context(), s, ann, met); err != nil {
				t.Fatal(err)
			}
		}
	}
	known, err := Known(t.Context(), s, []string{"bob", "ann"})
	if err != nil || len(known) != recentRaces || !known[0] || known[1] || known[2] || !known[3] {
		t.Errorf("known: %v, %v", known, err)
	}
}
