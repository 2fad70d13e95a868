package kinds_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

func BenchmarkDrill(b *testing.B) {
	for _, kind := range kinds.All() {
		for _, technique := range game.Techniques(kind) {
			b.Run(kind.Info().Name+"/"+technique.Name, func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 2))
				var times []time.Duration
				var sizes []int
				for b.Loop() {
					began := time.Now()
					drill, err := game.MakeDrill(b.Context(), kind, technique.Name, rng)
					if err != nil {
						b.Fatal(err)
					}
					times = append(times, time.Since(began))
					data, _ := json.Marshal(drill)
					sizes = append(sizes, len(data))
				}
				b.ReportMetric(float64(slices.Max(times).Milliseconds()), "longest-ms")
				b.ReportMetric(float64(slices.Max(sizes))/1000, "largest-KB")
			})
		}
	}
}
