package solver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
)

func TestCorpusGetsItsVerdictsAndSolutions(t *testing.T) {
	for _, z := range corpus(t) {
		p := z.problem()
		got, shading := Solve(t.Context(), p)
		if want := cmp.Or(z.Verdict, game.Unique); got != want || !solves(p, shading) {
			t.Fatalf("%s: got %s with %v, want %s", z.ID, got, shading, want)
		}
		for cell, mark := range strings.Join(z.Solution, "") {
			if shading[cell] != (mark == '#') {
				t.Fatalf("%s: cell %d differs from the published solution", z.ID, cell)
			}
		}
	}
}

// moved is p on a board of the given size, with every cell moved.
func moved(p Problem, width, height int, to func(cell int) int) Problem {
	move := func(cells []int) (out []int) {
		for _, cell := range cells {
			out = append(out, to(cell))
		}
		return out
	}
	q := Problem{Width: width, Height: height}
	for _, room := range p.Rooms {
		q.Rooms = append(q.Rooms, Room{move(room.Cells), room.Count})
	}
	for _, run := range p.Runs {
		q.Runs = append(q.Runs, move(run))
	}
	return q
}

func transposed(p Problem) Problem {
	return moved(p, p.Height, p.Width, func(cell int) int { return cell%p.Width*p.Height + cell/p.Width })
}

func mirrored(p Problem) Problem {
	return moved(p, p.Width, p.Height, func(cell int) int { return cell + p.Width - 1 - 2*(cell%p.Width) })
}

func TestCorpusStaysUniqueWhenTurned(t *testing.T) {
	for i, z := range corpus(t) {
		if i%24 == 0 {
			expect(t, z.ID+" transposed", transposed(z.problem()), game.Unique, defaultEffort)
			expect(t, z.ID+" mirrored", mirrored(z.problem()), game.Unique, effort{minPoints: 8, perWaste: 3})
		}
	}
}

// BenchmarkCorpus reports, by board size, the median and the greatest of the puzzles' times.
// A puzzle's time is the least of its runs, to leave out other work on the machine.
func BenchmarkCorpus(b *testing.B) {
	bySize := map[string][]Problem{}
	for _, z := range corpus(b) {
		size := fmt.Sprintf("%dx%d", max(z.Width, z.Height), min(z.Width, z.Height))
		bySize[size], bySize["all"] = append(bySize[size], z.problem()), append(bySize["all"], z.problem())
	}
	for _, size := range []string{"10x10", "18x10", "17x17", "24x14", "36x20", "all"} {
		b.Run(size, func(b *testing.B) {
			times := slices.Repeat([]time.Duration{time.Hour}, len(bySize[size]))
			for b.Loop() {
				for i, p := range bySize[size] {
					start := time.Now()
					Solve(b.Context(), p)
					times[i] = min(times[i], time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(float64(len(times)), "puzzles")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
		})
	}
}
