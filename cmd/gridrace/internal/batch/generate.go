// Package batch makes and solves puzzles in bulk, a record a line.
package batch

import (
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game"
)

// maxRepeats is how many repeats in a row show that a kind has run out of new puzzles.
const maxRepeats = 1000

// Generate writes count different puzzles, each with its difficulty and solution. The same seed
// gives the same puzzles; a nil seed gives unpredictable ones.
func Generate(ctx context.Context, out io.Writer, kind game.Kind, size int, difficulty game.Difficulty, count int, seed *uint64) error {
	if err := kind.Info().Check(size, difficulty); err != nil {
		return err
	}
	if count < 1 {
		return fmt.Errorf("the count is at least 1, not %d", count)
	}
	rng := newRand(seed)
	seen := map[uint64]bool{}
	repeats := 0
	for len(seen) < count {
		puzzle, solution, err := kind.Generate(ctx, size, difficulty, rng)
		if err != nil {
			return err
		}
		line, err := encode(nil, puzzle, struct {
			Difficulty game.Difficulty `json:"difficulty"`
			Solution   game.Solution   `json:"solution"`
		}{difficulty, solution})
		if err != nil {
			return err
		}
		hash := fnv.New64a()
		hash.Write(line)
		if seen[hash.Sum64()] {
			repeats++
			if repeats == maxRepeats {
				return fmt.Errorf("found only %d different puzzles of this size and difficulty", len(seen))
			}
			continue
		}
		seen[hash.Sum64()] = true
		repeats = 0
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return nil
}

func newRand(seed *uint64) *rand.Rand {
	var key [32]byte
	if seed == nil {
		cryptorand.Read(key[:]) // never fails
	} else {
		binary.LittleEndian.PutUint64(key[:], *seed)
	}
	return rand.New(rand.NewChaCha8(key))
}
