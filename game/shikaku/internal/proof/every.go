package proof

import (
	"context"

	"github.com/gridrace/gridrace/game/shikaku/internal/deduce"
)

// Every proves each rectangle that a technique and the easier ones force, with none of them drawn. The
// technique is deduce.OnlyReach or a harder one. The state must have a solution, and no Easy step.
func Every(ctx context.Context, state *deduce.State, hardest deduce.Technique) (proofs []Proof) {
	p, ok := newProver(ctx, state)
	if !ok {
		return nil
	}
	proved := make([]bool, len(p.grid.Clues))
	for p.takeRoundUpTo(hardest) {
		for _, clue := range p.open {
			cell := p.grid.Clues[clue].Cell()
			if proved[clue] || p.matrix.Left(cell) != 1 {
				continue
			}
			proved[clue] = true
			forced := p.options[p.openOver(cell)[0]]
			rivals := p.rivals(forced)
			steps := p.pick(p.dropAll(rivals, p.round))
			proofs = append(proofs, Proof{p.tidy(steps, rivals), forced})
		}
	}
	return proofs
}

// takeRoundUpTo is takeRound for a technique and the easier ones, which need not make up a whole level.
func (p *prover) takeRoundUpTo(hardest deduce.Technique) bool {
	switch hardest {
	case deduce.OnlyReach:
		return p.takeRound(deduce.Medium)
	case deduce.Reserved:
		p.findOnlyReach()
		p.findReserved()
		return p.endRound()
	case deduce.StrandedCell:
		return p.takeRound(deduce.Hard)
	}
	return p.takeRound(deduce.Hard) || p.takeRound(deduce.Expert)
}
