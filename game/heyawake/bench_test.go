package heyawake

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
)

// timings is how long each of many calls took.
type timings []time.Duration

func (t timings) report(b *testing.B) {
	var total time.Duration
	for _, took := range t {
		total += took
	}
	slices.Sort(t)
	b.ReportMetric(1000*total.Seconds()/float64(len(t)), "mean-"+clockName+"-ms")
	b.ReportMetric(1000*t[(len(t)*99+99)/100-1].Seconds(), "p99-"+clockName+"-ms")
	b.ReportMetric(1000*t[len(t)-1].Seconds(), "max-"+clockName+"-ms")
}

// BenchmarkGenerate also reports the rooms' shape, repeated puzzles, the different answers (turns and
// mirrors count as one), and how often the commonest came.
func BenchmarkGenerate(b *testing.B) {
	for _, k := range kinds {
		for size := k.Info().MinSize; size <= k.Info().MaxSize; size++ {
			for _, difficulty := range difficulties {
				b.Run(fmt.Sprint(k.Info().Name, "/", size, "/", difficulty), func(b *testing.B) {
					benchmarkGenerate(b, k, size, difficulty)
				})
			}
		}
	}
}

func benchmarkGenerate(b *testing.B, k game.Kind, size int, difficulty game.Difficulty) {
	var took timings
	var looks shape
	rng, puzzles, answers := seeded(1), map[string]bool{}, map[uint64]int{}
	for b.Loop() {
		start := clock(b)
		p, s := generated(b, k, size, difficulty, rng)
		took = append(took, clock(b)-start)
		puzzles[marshal(b, p)] = true
		answers[game.Fingerprint(s)]++
		looks.add(p)
	}
	took.report(b)
	looks.report(b)
	b.ReportMetric(float64(b.N-len(puzzles)), "repeats")
	b.ReportMetric(float64(len(answers)), "answers")
	b.ReportMetric(float64(slices.Max(slices.Collect(maps.Values(answers)))), "commonest")
}

func (s *shape) report(b *testing.B) {
	ratio := func(count, total int, unit string) { b.ReportMetric(float64(count)/float64(total), unit) }
	ratio(s.cells, s.rooms, "cells/room")
	ratio(s.largest, s.puzzles, "largest-room")
	ratio(100*s.singles, s.rooms, "%1x1")
	ratio(100*s.strips, s.rooms, "%strips")
	ratio(100*s.numbered, s.rooms, "%numbered")
	ratio(100*s.zeros, s.numbered, "%zeros")
	ratio(100*s.symmetric, s.puzzles, "%symmetric")
}

// BenchmarkHint times each hint of a whole 12×12 hard solve, and one hint on a 50×50 board where
// every search fails.
func BenchmarkHint(b *testing.B) {
	b.Run("12/hard", func(b *testing.B) {
		var took timings
		rng := seeded(1)
		for b.Loop() {
			p, s := generated(b, kinds[rng.IntN(2)], 12, game.Hard, rng)
			start := clock(b)
			followHints(b, p.Empty().(*board), s, func(*board, game.Hint) {
				took, start = append(took, clock(b)-start), clock(b)
			})
		}
		took.report(b)
	})
	b.Run("50/stuck", func(b *testing.B) {
		var took timings
		s := ambiguous()
		for b.Loop() {
			start := clock(b)
			if _, err := s.puzzle.Empty().(*board).Hint(b.Context(), s); err != nil {
				b.Fatal(err)
			}
			took = append(took, clock(b)-start)
		}
		took.report(b)
	})
}
