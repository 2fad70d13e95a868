// Package pool keeps a few freshly generated puzzles ready, so that a race does not wait for one.
// Each puzzle is handed out once, and none is stored before its race.
package pool

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/game"
)

// readyPerSpec is how many puzzles of one spec are kept ready, once a room has asked for it.
const readyPerSpec = 2

// searchTime is how long Take goes on drawing puzzles in search of a new answer. Only the smallest boards
// have so few answers that a room of regulars can know nearly all of them.
const searchTime = 1500 * time.Millisecond

// minDraws is how many Take draws even so, since a busy node may have time for none.
const minDraws = 10

// Spec is what to generate.
type Spec struct {
	Kind       string
	Size       int
	Difficulty game.Difficulty
}

// Puzzle is a puzzle and the game.Fingerprint of its answer.
type Puzzle struct {
	Puzzle game.Puzzle
	Answer uint64
}

// Pool is safe for concurrent use.
type Pool struct {
	cores  *cores
	wanted chan Spec // requests from Stock to Run

	mu     sync.Mutex
	ready  map[Spec][]Puzzle
	recent map[Spec][]uint64 // hashes of the latest puzzles
}

// New returns an empty pool. It fills only while Run runs.
func New() *Pool {
	return &Pool{
		cores:  newCores(runtime.GOMAXPROCS(0)),
		wanted: make(chan Spec, 256),
		ready:  map[Spec][]Puzzle{},
		recent: map[Spec][]uint64{},
	}
}

// Stock asks Run to make a spec's puzzles ready, and does not wait.
func (p *Pool) Stock(spec Spec) {
	select {
	case p.wanted <- spec:
	default:
	}
}

// Run generates puzzles for the specs that Stock names, one puzzle at a time, until ctx ends.
func (p *Pool) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case spec := <-p.wanted:
			p.fill(ctx, spec, readyPerSpec, requested)
		}
	}
}

func (p *Pool) fill(ctx context.Context, spec Spec, count int, urgency priority) {
	for p.countReady(spec) < count {
		puzzle, err := p.generate(ctx, spec, urgency)
		if err != nil {
			return // Take will meet the same error, and can return it
		}
		p.putReady(spec, puzzle)
	}
}

// Take returns a puzzle whose answer is not among the known ones: a ready one, or else a new one. If
// the search for one fails, it returns the last that it drew.
func (p *Pool) Take(ctx context.Context, spec Spec, known map[uint64]bool) (Puzzle, error) {
	defer p.Stock(spec)
	if puzzle, ok := p.takeReady(spec, known); ok {
		return puzzle, nil
	}
	began := time.Now()
	for draws := 1; ; draws++ {
		puzzle, err := p.generate(ctx, spec, awaited)
		gaveUp := draws >= minDraws && time.Since(began) > searchTime
		if err != nil || !known[puzzle.Answer] || gaveUp {
			return puzzle, err
		}
	}
}

func (p *Pool) countReady(spec Spec) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.ready[spec])
}

func (p *Pool) putReady(spec Spec, puzzle Puzzle) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ready[spec] = append(p.ready[spec], puzzle)
}

// takeReady discards the puzzles that it passes over. Otherwise they would fill the stock, and their
// player would wait for every race.
func (p *Pool) takeReady(spec Spec, known map[uint64]bool) (_ Puzzle, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	ready := slices.DeleteFunc(p.ready[spec], func(puzzle Puzzle) bool { return known[puzzle.Answer] })
	if len(ready) == 0 {
		delete(p.ready, spec)
		return Puzzle{}, false
	}
	p.ready[spec] = ready[1:]
	return ready[0], true
}

// RunBehindRaces runs other slow work on the generators' cores, in turns, and never ahead of a puzzle that a
// race is waiting for. Like a generator, work must call its context's Err often, on one goroutine only.
func (p *Pool) RunBehindRaces(ctx context.Context, work func(context.Context) error) error {
	return p.cores.run(ctx, requested, work)
}
