package dailies

import (
	"context"
	"encoding/json"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/record"
)

// usedAnswers returns the answers of a series' stored puzzles, from the first to the given number. They
// are worked out from the puzzles, since no solution is stored, and then kept in memory.
func (d *Dailies) usedAnswers(ctx context.Context, series kinds.Daily, through int) (map[uint64]bool, error) {
	used := map[uint64]bool{}
	var unsolved []string
	for number := 1; number <= through; number++ {
		key := puzzleKey(series, number)
		if answer, ok := d.answers.Load(key); ok {
			used[answer.(uint64)] = true
		} else {
			unsolved = append(unsolved, key)
		}
	}
	records, err := record.GetMany[json.RawMessage](ctx, d.Member.Store, unsolved)
	if err != nil {
		return nil, err
	}
	for i, stored := range records {
		if stored == nil {
			continue // nobody has asked for that day's
		}
		puzzle, err := kinds.Decode(*stored)
		if err != nil {
			return nil, err
		}
		if _, solution := puzzle.Solve(ctx); solution != nil {
			answer := game.Fingerprint(solution)
			d.answers.Store(unsolved[i], answer)
			used[answer] = true
		}
	}
	return used, ctx.Err()
}
