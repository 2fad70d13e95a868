package dailies

import (
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestNoDailyRepeatsAnAnswerOfItsSeries(t *testing.T) {
	const days = 60 // chance would repeat several of so few answers
	series := kinds.Daily{ID: "tiny", Kind: "shikaku", Size: 5, Difficulty: game.Hard}
	member, err := cluster.Join(t.Context(), storetest.Embedded(t), clock.NewManual(daily.End(days).Add(-time.Hour)), race.Format)
	if err != nil {
		t.Fatal(err)
	}
	dayOf := map[uint64]int{}
	for i := range days {
		number := i*7%days + 1 // the archive is filled in any order
		restarted := &Dailies{Member: member, Puzzles: puzzles.New(member)}
		puzzle, err := restarted.puzzle(t.Context(), series, number)
		if err != nil {
			t.Fatal(err)
		}
		_, solution := puzzle.Solve(t.Context())
		answer := game.Fingerprint(solution)
		if dayOf[answer] != 0 {
			t.Errorf("day %d has the answer of day %d", number, dayOf[answer])
		}
		dayOf[answer] = number
	}
}
