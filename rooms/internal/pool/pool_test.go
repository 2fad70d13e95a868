package pool

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

var spec = Spec{Kind: "shikaku", Size: 5, Difficulty: "hard"} // the one with the fewest puzzles

func TestAStockedPuzzleIsTakenWithoutGenerating(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New()
		ctx, stop := context.WithCancel(t.Context())
		go p.Run(ctx)
		p.Stock(spec)
		synctest.Wait()
		stop()
		for range readyPerSpec {
			if _, err := p.Take(ctx, spec, nil); err != nil { // ctx has ended, so generating would fail
				t.Fatal(err)
			}
		}
		if _, err := p.Take(ctx, spec, nil); err == nil {
			t.Error("the stock has no end")
		}
	})
}

func TestNoPuzzleIsHandedOutTwice(t *testing.T) {
	p, seen := New(), map[string]bool{}
	go p.Run(t.Context())
	for range recentPerSpec - readyPerSpec {
		made, err := p.Take(t.Context(), spec, nil)
		if err != nil {
			t.Fatal(err)
		}
		record, _ := made.Puzzle.MarshalJSON()
		if width, _ := made.Puzzle.Size(); width != spec.Size || seen[string(record)] {
			t.Fatalf("took %s", record)
		}
		seen[string(record)] = true
	}
}

func TestAKnownAnswerIsPassedOverEvenInStock(t *testing.T) {
	p, known := New(), map[uint64]bool{}
	for range 10 {
		p.fill(t.Context(), spec, readyPerSpec, requested)
		for _, ready := range p.ready[spec] {
			known[ready.Answer] = true
		}
		made, err := p.Take(t.Context(), spec, known)
		if err != nil {
			t.Fatal(err)
		}
		if _, solution := made.Puzzle.Solve(t.Context()); known[game.Fingerprint(solution)] {
			t.Fatal("took a known answer")
		}
	}
}

func TestPrefillCoversEverySortAndBeginsWithTheSlowest(t *testing.T) {
	specs := slowestFirst()
	for _, kind := range kinds.All() {
		info := kind.Info()
		smallest := slices.Index(specs, Spec{info.Name, info.MinSize, game.Easy})
		levels := info.Difficulties(info.MaxSize)
		largest := slices.Index(specs, Spec{info.Name, info.MaxSize, levels[len(levels)-1]})
		if largest < 0 || smallest < largest {
			t.Errorf("%s: the smallest is at %d, and the largest at %d", info.Name, smallest, largest)
		}
	}
}
