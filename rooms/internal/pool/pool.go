// Package pool keeps a few freshly generated puzzles ready, so that a race does not wait for one.
// Each puzzle is handed out once, and none is stored before its race.
package pool

import (
	"context"
	crand "crypto/rand"
	"hash/crc64"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// readyPerSpec is how many puzzles of one spec are kept ready.
const readyPerSpec = 2

const busyPollInterval = time.Second

// recentPerSpec is how many puzzles of one spec are made before one of them may be made again. The
// smallest sizes have so few good puzzles that chance would repeat them.
const recentPerSpec = 1000

// Spec is what to generate.
type Spec struct {
	Kind       string
	Size       int
	Difficulty game.Difficulty
}

// Pool is safe for concurrent use.
type Pool struct {
	mu     sync.Mutex
	ready  map[Spec]chan game.Puzzle
	wanted chan Spec // requests from Stock to Run
	// cores bounds generation to all cores but one, which is left for moves.
	cores  chan struct{}
	recent map[Spec][]uint64 // hashes of the latest puzzles
}

// New returns an empty pool. It fills only while Run runs.
func New() *Pool {
	return &Pool{
		ready:  map[Spec]chan game.Puzzle{},
		recent: map[Spec][]uint64{},
		wanted: make(chan Spec, 256),
		cores:  make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)),
	}
}

// Run generates puzzles for the specs that Stock names, one puzzle at a time, until ctx ends.
func (p *Pool) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case spec := <-p.wanted:
			p.fill(ctx, spec)
		}
	}
}

func (p *Pool) fill(ctx context.Context, spec Spec) {
	queue := p.readyQueue(spec)
	for len(queue) < readyPerSpec {
		puzzle, err := p.generate(ctx, spec)
		if err != nil {
			return // Take will meet the same error, and can return it
		}
		select {
		case queue <- puzzle:
		default: // Run and FillAll were filling the same queue
		}
	}
}

// Stock asks Run to make a spec's puzzles ready, and does not wait.
func (p *Pool) Stock(spec Spec) {
	select {
	case p.wanted <- spec:
	default:
	}
}

// FillAll makes puzzles of every spec ready, unless ctx ends first. Nobody has asked for them yet, so
// before each spec it waits until busy returns false.
func (p *Pool) FillAll(ctx context.Context, busy func() bool) {
	for _, difficulty := range []game.Difficulty{game.Easy, game.Medium, game.Hard} {
		for _, kind := range kinds.All() {
			for size := kind.Info().MinSize; size <= kind.Info().MaxSize; size++ {
				for busy() && ctx.Err() == nil {
					time.Sleep(busyPollInterval)
				}
				p.fill(ctx, Spec{kind.Info().Name, size, difficulty})
			}
		}
	}
}

// Take returns a ready puzzle, or generates one if none is ready.
func (p *Pool) Take(ctx context.Context, spec Spec) (game.Puzzle, error) {
	defer p.Stock(spec)
	select {
	case puzzle := <-p.readyQueue(spec):
		return puzzle, nil
	default:
		return p.generate(ctx, spec)
	}
}

func (p *Pool) readyQueue(spec Spec) chan game.Puzzle {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ready[spec] == nil {
		p.ready[spec] = make(chan game.Puzzle, readyPerSpec)
	}
	return p.ready[spec]
}

// generate waits for a free core, and makes a puzzle that is not among the spec's recent ones.
func (p *Pool) generate(ctx context.Context, spec Spec) (game.Puzzle, error) {
	kind, err := kinds.Find(spec.Kind)
	if err != nil {
		return nil, err
	}
	select {
	case p.cores <- struct{}{}:
		defer func() { <-p.cores }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	var seed [32]byte
	crand.Read(seed[:])
	rng := rand.New(rand.NewChaCha8(seed))
	for {
		puzzle, _, err := kind.Generate(ctx, spec.Size, spec.Difficulty, rng)
		if err != nil {
			return nil, err
		}
		record, err := puzzle.MarshalJSON()
		if err != nil {
			return nil, err
		}
		isNew := p.remember(spec, record)
		if isNew {
			return puzzle, nil
		}
	}
}

// remember adds a puzzle to the spec's recent ones, unless it is among them already.
func (p *Pool) remember(spec Spec, record []byte) (isNew bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	recent := p.recent[spec]
	hash := crc64.Checksum(record, crc64.MakeTable(crc64.ISO))
	if slices.Contains(recent, hash) {
		return false
	}
	p.recent[spec] = append(recent[max(0, len(recent)-recentPerSpec+1):], hash)
	return true
}
