package archive

import (
	"crypto/rand"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// BenchmarkMover times one pass over a store that holds b.N replays, from its search to its last deletion.
func BenchmarkMover(b *testing.B) {
	b.Run("embedded", func(b *testing.B) { benchmarkPass(b, storetest.Embedded(b)) })
	b.Run("redis", func(b *testing.B) {
		hot := must(redisstore.Open(b.Context(), storetest.Redis(b)))
		defer hot.Close()
		benchmarkPass(b, hot)
	})
}

func benchmarkPass(b *testing.B, hot store.Store) {
	if b.N > maxPassRecords {
		b.Skip("one pass moves fewer replays; give a count, as in -benchtime 20000x")
	}
	s := must(Open(b.Context(), unclosed{hot}, pg.Database(b), testPolicy{}))
	defer s.Close()
	must(0, s.pair(b.Context()))
	storeReplays(b, hot)

	b.ResetTimer()
	err := s.Move(b.Context())
	b.StopTimer()

	if err != nil || s.Moved() != uint64(b.N) {
		b.Fatalf("moved %d of %d replays: %v", s.Moved(), b.N, err)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "replays/s")
}

// storeReplays writes random bytes, since a packed replay does not compress either.
func storeReplays(b *testing.B, hot store.Store) {
	const replayBytes = 1200 // a race of two players, as docs/costs.md has it
	var writes errgroup.Group
	writes.SetLimit(256)
	for range b.N {
		writes.Go(func() error {
			replay := make([]byte, replayBytes)
			rand.Read(replay)
			return hot.Swap(b.Context(), "replay:"+rand.Text(), nil, replay, 0)
		})
	}
	must(0, writes.Wait())
}
