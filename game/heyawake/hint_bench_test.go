package heyawake

import (
	"testing"

	"github.com/gridrace/gridrace/game"
)

// BenchmarkFollowHints times all the hints that solve a largest, hardest puzzle, as scripting a bot does.
func BenchmarkFollowHints(b *testing.B) {
	var took timings
	info, rng := Nikoli().Info(), seeded(1)
	offered := info.Difficulties(info.MaxSize)
	for b.Loop() {
		p, s := generated(b, Nikoli(), info.MaxSize, offered[len(offered)-1], rng)
		start := clock(b)
		followHints(b, p.Empty().(*board), s, func(*board, game.Hint) {})
		took = append(took, clock(b)-start)
	}
	took.report(b)
}
