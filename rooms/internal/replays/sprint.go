package replays

import (
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/replay"
)

// retrace plays the runs of a sprint again. Its reviews have only the progress, so they need no solver and
// are not stored. Scores has each run's score after each of its moves.
func retrace(result *race.Result, first game.Puzzle) (reviews []replay.Review, scores [][]int, err error) {
	later, err := race.DecodePuzzles(result.Later)
	if err != nil {
		return nil, nil, err
	}
	reviews = make([]replay.Review, len(result.Runs))
	scores = make([][]int, len(result.Runs))
	for i, run := range result.Runs {
		play := game.NewPlay(first)
		for _, timed := range run.Moves {
			move, err := play.DecodeMove(timed.Move)
			if err != nil {
				return nil, nil, err
			}
			play = play.Apply(move)
			score := play.PuzzleIndex()
			reviews[i].Progress = append(reviews[i].Progress, race.SequenceProgress(score, play.Board().Progress()))
			if play.Board().Solved() {
				score++
			}
			scores[i] = append(scores[i], score)
			play = race.Advance(play, later)
		}
	}
	return reviews, scores, nil
}
