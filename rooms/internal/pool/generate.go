package pool

import (
	"context"
	crand "crypto/rand"
	"hash/crc64"
	"math/rand/v2"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// recentPerSpec is how many puzzles of one spec are made before one of them may be made again. The
// smallest sizes have so few good puzzles that chance would repeat them.
const recentPerSpec = 1000

// generate makes a puzzle that is not among the spec's recent ones.
func (p *Pool) generate(ctx context.Context, spec Spec, urgency priority) (made Puzzle, err error) {
	kind, err := kinds.Find(spec.Kind)
	if err != nil {
		return Puzzle{}, err
	}
	var seed [32]byte
	crand.Read(seed[:])
	rng := rand.New(rand.NewChaCha8(seed))
	err = p.cores.run(ctx, urgency, func(ctx context.Context) error {
		for {
			puzzle, solution, err := kind.Generate(ctx, spec.Size, spec.Difficulty, rng)
			if err != nil {
				return err
			}
			record, err := puzzle.MarshalJSON()
			if err != nil {
				return err
			}
			isNew := p.remember(spec, record)
			if isNew {
				made = Puzzle{Puzzle: puzzle, Answer: game.Fingerprint(solution)}
				return nil
			}
		}
	})
	return made, err
}

// remember adds a puzzle to the spec's recent ones, unless it is among them already.
func (p *Pool) remember(spec Spec, record []byte) (isNew bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	recent := p.recent[spec]
	hash := crc64.Checksum(record, crc64.MakeTable(crc64.ISO))
	if slices.Contains(recent, hash) {
		return false
	}
	p.recent[spec] = append(recent[max(0, len(recent)-recentPerSpec+1):], hash)
	return true
}
