package puzzles

import (
	"context"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/pool"
)

// sprintSequence makes a sprint's puzzles, no two with the same answer. It does not note those answers
// for the players, whose lists of recent ones two sprints would fill.
func (s *Supplier) sprintSequence(ctx context.Context, kindName string) (sequence []game.Puzzle, err error) {
	kind, err := kinds.Find(kindName)
	if err != nil {
		return nil, err
	}
	used := map[uint64]bool{}
	for _, part := range kinds.SprintPlan(kind) {
		spec := pool.Spec{Kind: kindName, Size: part.Size, Difficulty: part.Difficulty}
		for end := len(sequence) + part.Puzzles; len(sequence) < end; {
			made, err := s.pool.Take(ctx, spec, used)
			if err != nil {
				return nil, err
			}
			if !used[made.Answer] { // Take settles for a known answer when it is short of time
				used[made.Answer] = true
				sequence = append(sequence, made.Puzzle)
			}
		}
	}
	return sequence, nil
}
