package kinds

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/shikaku"
)

// SprintPart is a stretch of a sprint whose puzzles have one size and one difficulty.
type SprintPart struct {
	Puzzles    int
	Size       int
	Difficulty game.Difficulty
}

// SprintPlan lists what a sprint of a kind is made of, in order. It begins at the kind's smallest size,
// and is longer than a person can solve in three minutes.
func SprintPlan(kind game.Kind) []SprintPart {
	smallest := kind.Info().MinSize
	if kind.Info().Name == shikaku.Kind().Info().Name { // whose smallest boards take only seconds
		return []SprintPart{
			{4, smallest, game.Easy},
			{3, smallest + 1, game.Easy},
			{3, smallest + 1, game.Medium},
			{4, smallest + 2, game.Medium},
			{4, smallest + 2, game.Hard},
			{32, smallest + 3, game.Hard},
		}
	}
	return []SprintPart{
		{3, smallest, game.Easy},
		{9, smallest, game.Medium},
		{8, smallest, game.Hard},
	}
}
