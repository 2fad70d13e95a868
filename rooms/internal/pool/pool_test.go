package pool

import (
	"context"
	"testing"
)

var spec = Spec{Kind: "shikaku", Size: 5, Difficulty: "hard"} // the one with the fewest puzzles

func TestAStockedPuzzleIsTakenWithoutGenerating(t *testing.T) {
	p := New()
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() { p.Run(ctx); close(stopped) }()
	p.Stock(spec)
	puzzle := <-p.readyQueue(spec)
	stop()
	<-stopped
	for len(p.readyQueue(spec)) > 0 {
		<-p.readyQueue(spec)
	}
	p.readyQueue(spec) <- puzzle
	if got, err := p.Take(ctx, spec); err != nil || got != puzzle { // ctx has ended, so generating would fail
		t.Fatalf("took %v, %v", got, err)
	}
}

func TestNoPuzzleIsHandedOutTwice(t *testing.T) {
	p, seen := New(), map[string]bool{}
	go p.Run(t.Context())
	for range recentPerSpec - readyPerSpec {
		puzzle, err := p.Take(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		record, _ := puzzle.MarshalJSON()
		if width, _ := puzzle.Size(); width != spec.Size || seen[string(record)] {
			t.Fatalf("took %s", record)
		}
		seen[string(record)] = true
	}
}
