// Package puzzles does a node's slow work on puzzles: it generates and imports them, scripts bots and
// works out hints. All of it runs on the caller's goroutine, so that no room waits for it.
package puzzles

import (
	"context"
	"runtime"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/pool"
	"github.com/gridrace/gridrace/rooms/race"
)

// busyRoomsPerCore is about a twentieth of the rooms that a core can serve.
const busyRoomsPerCore = 100

// Supplier is safe for concurrent use.
type Supplier struct {
	member      *cluster.Member
	pool        *pool.Pool
	solverSlots chan struct{} // a semaphore for work on imported puzzles
}

// New returns a supplier, which generates ahead of demand while Run runs.
func New(member *cluster.Member) *Supplier {
	slots := max(1, runtime.GOMAXPROCS(0)/2) // the other cores are left for races
	return &Supplier{member: member, pool: pool.New(), solverSlots: make(chan struct{}, slots)}
}

// Run generates the puzzles that Stock asks for, until ctx ends.
func (s *Supplier) Run(ctx context.Context) { s.pool.Run(ctx) }

// Prefill generates a puzzle of every sort. It pauses while the count of connections rises, because
// thousands of players reconnect to a node that has just restarted, and while many rooms are in use.
func (s *Supplier) Prefill(ctx context.Context, connections func() uint64, rooms func() int) {
	select {
	case <-time.After(time.Second): // long enough for such a rush to begin
	case <-ctx.Done():
		return
	}
	var last uint64
	s.pool.Prefill(ctx, func() (busy bool) {
		before := last
		last = connections()
		return last > before || rooms() > busyRoomsPerCore*runtime.GOMAXPROCS(0)
	})
}

// Stock has puzzles generated in the background for settings that will soon be raced.
func (s *Supplier) Stock(settings race.Settings) { s.pool.Stock(specOf(settings)) }

// Take returns a puzzle that nobody has had, and generates one if none is in stock. Its answer's
// game.Fingerprint is not among the known ones, unless nearly all that the settings allow are.
func (s *Supplier) Take(ctx context.Context, settings race.Settings, known map[uint64]bool) (game.Puzzle, error) {
	made, err := s.pool.Take(ctx, specOf(settings), known)
	return made.Puzzle, err
}

func specOf(s race.Settings) pool.Spec {
	return pool.Spec{Kind: s.Kind, Size: s.Size, Difficulty: s.Difficulty}
}

// RunBehindRaces is for slow work that no race waits for. See pool.Pool.RunBehindRaces.
func (s *Supplier) RunBehindRaces(ctx context.Context, work func(context.Context) error) error {
	return s.pool.RunBehindRaces(ctx, work)
}
