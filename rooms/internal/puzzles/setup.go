package puzzles

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/answers"
	"github.com/gridrace/gridrace/rooms/internal/bots"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/race"
)

var errTooBigForBots = badPuzzle(reason.New("too_big_for_bots", "this puzzle is too big for bots to follow; remove them to start"))

// Setup makes what a race needs: an id, a puzzle unless the room has one, and a script for each bot.
func (s *Supplier) Setup(ctx context.Context, needs race.Needs) (setup race.Setup, err error) {
	setup = race.Setup{For: needs.Settings, ID: cryptorand.Text()[:16], Puzzle: needs.Puzzle}
	switch {
	case needs.Settings.Sprint:
		sequence, err := s.sprintSequence(ctx, needs.Settings.Kind)
		if err != nil {
			return setup, err
		}
		setup.Puzzle, setup.Later = sequence[0], sequence[1:]
	case needs.Puzzle == nil:
		setup.Puzzle, err = s.takeUnknown(ctx, needs)
	case !needs.Imported: // a daily's or a ghost's
		s.noteAnswerOf(ctx, needs.Players, needs.Puzzle)
	}
	if err != nil {
		return setup, err
	}
	if len(needs.Bots) > 0 {
		setup.Scripts, err = s.scriptBots(ctx, setup.Puzzle, needs)
	}
	return setup, err
}

// takeUnknown returns a puzzle whose answer none of the players has met recently. If the store is slow
// to say which those are, the race goes on with any puzzle.
func (s *Supplier) takeUnknown(ctx context.Context, needs race.Needs) (game.Puzzle, error) {
	known, storeErr := cluster.GetBriefly(ctx, s.member, func(ctx context.Context) (map[uint64]bool, error) {
		return answers.Known(ctx, s.member.Store, needs.Players)
	})
	made, err := s.pool.Take(ctx, specOf(needs.Settings), known)
	if err == nil && storeErr == nil {
		s.noteAnswer(ctx, needs.Players, made.Answer)
	}
	return made.Puzzle, err
}

// noteAnswerOf solves a puzzle to note its answer. Like noteAnswer, it never keeps a race from starting.
func (s *Supplier) noteAnswerOf(ctx context.Context, players []string, puzzle game.Puzzle) {
	_ = s.WithSolution(ctx, puzzle, false, func(ctx context.Context, solution game.Solution) error {
		s.noteAnswer(ctx, players, game.Fingerprint(solution))
		return nil
	})
}

// noteAnswer ignores a failure, which costs at worst one answer met twice.
func (s *Supplier) noteAnswer(ctx context.Context, players []string, answer uint64) {
	_ = s.member.Briefly(ctx, func(ctx context.Context) error {
		return answers.Add(ctx, s.member.Store, players, answer)
	})
}

func (s *Supplier) scriptBots(ctx context.Context, puzzle game.Puzzle, needs race.Needs) (map[string]race.Script, error) {
	var steps []game.Hint
	err := s.WithSolution(ctx, puzzle, needs.Imported, func(ctx context.Context, solution game.Solution) (err error) {
		steps, err = bots.Steps(ctx, puzzle, solution)
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errTooBigForBots
	}
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	scripts := map[string]race.Script{}
	for id, strength := range needs.Bots {
		scripts[id], err = bots.Script(steps, strength, rng)
		if err != nil {
			return nil, err
		}
	}
	return scripts, nil
}
