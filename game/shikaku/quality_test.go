//go:build unix

package shikaku_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/internal/corpus"
	"github.com/gridrace/gridrace/game/shikaku"
)

// BenchmarkQuality reports the variety, CPU time and shape of 300 independent draws.
func BenchmarkQuality(b *testing.B) {
	const count = 300
	for _, size := range []int{5, 6, 7, 8, 10, 15, 20} {
		for _, difficulty := range shikaku.Kind().Info().Difficulties(size) {
			b.Run(fmt.Sprint(size, "/", difficulty), func(b *testing.B) {
				var (
					puzzles []position
					times   []time.Duration
					total   time.Duration
				)
				answers := map[uint64]bool{}
				for b.Loop() {
					rng := rand.New(rand.NewPCG(1, 1))
					for range count {
						start := cpuTime(b)
						puzzle, solution := generate(b, size, difficulty, rng)
						took := cpuTime(b) - start
						total += took
						times = append(times, took)
						puzzles = append(puzzles, reread[position](b, puzzle))
						answers[game.Fingerprint(solution)] = true
					}
				}
				slices.Sort(times)
				b.ReportMetric(float64(len(answers)), "answers")
				b.ReportMetric(total.Seconds()*1000/float64(len(times)), "mean-ms")
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
				reportShape(b, puzzles)
			})
		}
	}
}

// BenchmarkPublishedShape reports the same shape for the published puzzles near each size.
func BenchmarkPublishedShape(b *testing.B) {
	for _, cells := range [][2]int{{100, 100}, {201, 300}, {301, 450}} {
		b.Run(fmt.Sprint(cells[0], "-", cells[1]), func(b *testing.B) {
			var puzzles []position
			for line := range bytes.Lines(corpus.Read(b, "shikaku.jsonl")) {
				p := reread[position](b, json.RawMessage(line))
				if area := p.Width * p.Height; cells[0] <= area && area <= cells[1] {
					puzzles = append(puzzles, p)
				}
			}
			b.ReportMetric(float64(len(puzzles)), "puzzles")
			reportShape(b, puzzles)
		})
	}
}

func reportShape(b *testing.B, puzzles []position) {
	var cells, clues, twos, symmetric float64
	var largest []int
	for _, p := range puzzles {
		cells += float64(p.Width * p.Height)
		clues += float64(len(p.Clues))
		most, alone := 0, 0
		for _, clue := range p.Clues {
			most = max(most, clue[2])
			if clue[2] == 2 {
				twos++
			}
			if len(p.numbersIn(box{p.Height - 1 - clue[0], p.Width - 1 - clue[1], 1, 1})) == 0 {
				alone++
			}
		}
		largest = append(largest, most)
		if alone == 0 {
			symmetric++
		}
	}
	slices.Sort(largest)
	b.ReportMetric(cells/clues, "mean-area")
	b.ReportMetric(float64(largest[len(largest)/2]), "median-largest")
	b.ReportMetric(100*twos/clues, "%twos")
	b.ReportMetric(100*symmetric/float64(len(puzzles)), "%symmetric")
}

// stopwatch is a context that notes the most CPU time between two checks of it.
type stopwatch struct {
	context.Context
	b             *testing.B
	last, longest time.Duration
}

func (s *stopwatch) Err() error {
	now := cpuTime(s.b)
	s.last, s.longest = now, max(s.longest, now-s.last)
	return s.Context.Err()
}

// BenchmarkUnchecked reports how long the generator can run without seeing that its context has ended.
func BenchmarkUnchecked(b *testing.B) {
	for _, difficulty := range difficulties {
		b.Run(string(difficulty), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			ctx := &stopwatch{Context: b.Context(), b: b, last: cpuTime(b)}
			for b.Loop() {
				if _, _, err := shikaku.Kind().Generate(ctx, 20, difficulty, rng); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(ctx.longest.Seconds()*1000, "longest-ms")
		})
	}
}
