package puzzles

import (
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// The kind is Shikaku, whose smallest boards have few enough answers to repeat them by chance.
func TestASprintFollowsItsPlanAndRepeatsNoAnswer(t *testing.T) {
	kind := kinds.All()[0]
	for range 5 {
		sequence, err := New(nil).sprintSequence(t.Context(), kind.Info().Name)
		if err != nil {
			t.Fatal(err)
		}
		answers := map[uint64]bool{}
		for _, part := range kinds.SprintPlan(kind) {
			for range part.Puzzles {
				puzzle := sequence[len(answers)]
				verdict, solution := puzzle.Solve(t.Context())
				if width, _ := puzzle.Size(); width != part.Size || verdict != game.Unique || answers[game.Fingerprint(solution)] {
					t.Fatalf("puzzle %d has the size %d, the verdict %s, or an earlier answer", len(answers), width, verdict)
				}
				answers[game.Fingerprint(solution)] = true
			}
		}
	}
}

func TestEveryKindCanGenerateItsPlan(t *testing.T) {
	for _, kind := range kinds.All() {
		for _, part := range kinds.SprintPlan(kind) {
			if err := kind.Info().Check(part.Size, part.Difficulty); err != nil {
				t.Error(err)
			}
		}
	}
}

func BenchmarkSprintSequence(b *testing.B) {
	for _, kind := range kinds.All() {
		b.Run(kind.Info().Name, func(b *testing.B) {
			supplier := New(nil)
			for b.Loop() {
				if _, err := supplier.sprintSequence(b.Context(), kind.Info().Name); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
