package replays

import (
	"encoding/json"
	"errors"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/replay"
)

// storedReviews is the stored form of a replay's reviews. It differs from replay.Review in that a hint's
// move is JSON, which only the puzzle can decode.
type storedReviews struct {
	Of   string         `json:"of"` // the result's fingerprint
	Runs []storedReview `json:"runs"`
}

type storedReview struct {
	Progress []float64      `json:"progress"`
	Mistake  *storedMoment  `json:"mistake"`
	Stalls   []storedMoment `json:"stalls"`
}

// storedMoment is a mistake or a stall.
type storedMoment struct {
	N      int         `json:"n"`
	At     int64       `json:"at"`
	Length int64       `json:"length"`
	Mended bool        `json:"mended"`
	Hint   *storedHint `json:"hint"`
}

type storedHint struct {
	Technique string          `json:"technique"`
	Level     game.Difficulty `json:"level"`
	Text      string          `json:"text"`
	Cells     []game.Cell     `json:"cells"`
	Evidence  []game.Cell     `json:"evidence"`
	Move      json.RawMessage `json:"move"`
	Steps     []game.Step     `json:"steps"`
}

func encodeReviews(of string, reviews []replay.Review) (storedReviews, error) {
	var errs []error
	encodeHint := func(h *game.Hint) *storedHint {
		if h == nil {
			return nil
		}
		move, err := h.Move.MarshalJSON()
		errs = append(errs, err)
		return &storedHint{Technique: h.Technique, Level: h.Level, Text: h.Text, Cells: h.Cells, Evidence: h.Evidence, Move: move, Steps: h.Steps}
	}
	stored := storedReviews{Of: of}
	for _, review := range reviews {
		run := storedReview{Progress: review.Progress}
		if m := review.Mistake; m != nil {
			run.Mistake = &storedMoment{N: m.N, At: m.At, Length: m.Cost, Mended: m.Mended, Hint: encodeHint(m.Hint)}
		}
		for _, s := range review.Stalls {
			run.Stalls = append(run.Stalls, storedMoment{N: s.N, At: s.At, Length: s.Length, Hint: encodeHint(s.Hint)})
		}
		stored.Runs = append(stored.Runs, run)
	}
	return stored, errors.Join(errs...)
}

func (stored storedReviews) decode(puzzle game.Puzzle) (reviews []replay.Review, err error) {
	var errs []error
	play := game.NewPlay(puzzle)
	decodeHint := func(h *storedHint) *game.Hint {
		if h == nil {
			return nil
		}
		move, err := play.DecodeMove(h.Move)
		errs = append(errs, err)
		return &game.Hint{Technique: h.Technique, Level: h.Level, Text: h.Text, Cells: h.Cells, Evidence: h.Evidence, Move: move, Steps: h.Steps}
	}
	for _, run := range stored.Runs {
		review := replay.Review{Progress: run.Progress}
		if m := run.Mistake; m != nil {
			review.Mistake = &replay.Mistake{N: m.N, At: m.At, Cost: m.Length, Mended: m.Mended, Hint: decodeHint(m.Hint)}
		}
		for _, s := range run.Stalls {
			review.Stalls = append(review.Stalls, replay.Stall{N: s.N, At: s.At, Length: s.Length, Hint: decodeHint(s.Hint)})
		}
		reviews = append(reviews, review)
	}
	return reviews, errors.Join(errs...)
}
