package training

import (
	"context"
	"math/rand/v2"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// Drill makes a drill from a new puzzle, which no race has had.
func (t *Training) Drill(ctx context.Context, kindName, technique string) (drill game.Drill, err error) {
	kind, err := kinds.Find(kindName)
	if err != nil {
		return game.Drill{}, game.ErrNoDrill
	}
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	err = t.runJob(ctx, func(ctx context.Context) (err error) {
		drill, err = game.MakeDrill(ctx, kind, technique, rng)
		return err
	})
	return drill, err
}
