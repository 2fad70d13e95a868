// Package checker keeps what the simulated players did and were told, and compares the server's
// replays, profiles, leaderboards and events with that. It does no I/O.
//
// A "tail" is the last writes of a Redis master, which a failover loses because the replica lacks them.
// The checks excuse a loss only if what was lost may have been stored during a tail.
package checker

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/server/wire"
)

// Check names a promise.
type Check string

// The checks of safety.
const (
	Moves  Check = "no move is lost or applied twice"
	Boards Check = "every final board is the player's own"
	Places Check = "all viewers agree on the result"
	Ends   Check = "every race ends"
	Once   Check = "results, ratings and streaks count once"
	Seats  Check = "nobody loses a room or a seat"

	Starts    Check = "no round starts twice"
	Joins     Check = "every entrant is in the standings"
	Points    Check = "every solve scores once, and rightly"
	RoundsEnd Check = "every round ends"

	Formats  Check = "no log is newer than a live node reads"
	Outage   Check = "races are settled while the archive is down"
	Archived Check = "what lasts leaves Redis, and opens unchanged"
)

// These lists group the checks.
var (
	OfRaces  = []Check{Moves, Boards, Places, Ends, Once, Seats}
	OfEvents = []Check{Starts, Joins, Points, RoundsEnd}
	Safety   = slices.Concat(OfRaces, OfEvents, []Check{Formats, Outage, Archived})
)

// Violation is a broken promise.
type Violation struct {
	Check  Check
	Detail string
}

// Race is one of a room's races.
type Race struct {
	Code   string
	Number int
}

func (r Race) String() string { return fmt.Sprintf("race %d of %s", r.Number, r.Code) }

// Journal is one player's own account of a race.
type Journal struct {
	Moves  []json.RawMessage
	Acked  []Span // for the first of the moves; complete only at the end of a heat
	Board  json.RawMessage
	Solved bool
}

type race struct {
	replay   string
	journals map[string]Journal // by player
	seen     []outcome          // the first result that a viewer was shown outside a tail
	inTails  [][]outcome        // the results that viewers were shown in tails
	stored   []outcome          // what the replay says
}

// Checker is safe for concurrent use.
type Checker struct {
	// FromRelease says that some races have the first release's rules, which rate a win or a draw without a solve.
	// A replay does not say which, so such a result may count once or not at all. Set it before any other use.
	FromRelease bool

	onViolation func(Violation)

	mu         sync.Mutex
	tested     map[Check]int
	violations []Violation
	tails      []Span
	races      map[Race]*race
	events     map[string]*event // by code
	waits      map[Check][]time.Duration
	results    map[string][]wire.PastRace // what the replays say, by player
	ratings    map[string]map[string]int  // what the profiles say, by kind and player
}

// New returns a checker that also reports each violation at once. onViolation runs under the checker's
// lock, so it must not call the checker.
func New(onViolation func(Violation)) *Checker {
	return &Checker{
		onViolation: onViolation, tested: map[Check]int{}, races: map[Race]*race{}, events: map[string]*event{},
		results: map[string][]wire.PastRace{}, ratings: map[string]map[string]int{}, waits: map[Check][]time.Duration{},
	}
}

// Expect counts one test of a promise, and a violation unless it is kept.
func (c *Checker) Expect(check Check, kept bool, format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expect(check, kept, format, args...)
}

func (c *Checker) expect(check Check, kept bool, format string, args ...any) {
	c.tested[check]++
	if !kept {
		v := Violation{check, fmt.Sprintf(format, args...)}
		c.violations = append(c.violations, v)
		c.onViolation(v)
	}
}

// Verdict says how often a promise was tested, and how it was broken.
func (c *Checker) Verdict(check Check) (tested int, broken []Violation) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tested[check], slices.DeleteFunc(slices.Clone(c.violations), func(v Violation) bool { return v.Check != check })
}

// Span is an interval within which something was stored: from the request until the reply.
type Span struct{ From, To time.Time }

// OpenTail begins a tail: a failover may lose whatever is stored between from and the time given to end.
func (c *Checker) OpenTail(from time.Time) (end func(time.Time)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := len(c.tails)
	c.tails = append(c.tails, Span{From: from})
	return func(to time.Time) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.tails[i].To = to
	}
}

// InTail reports whether a span overlaps a tail, so that a failover may have lost what was stored in it.
func (c *Checker) InTail(stored Span) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.inLostTail(stored)
}

func (c *Checker) inLostTail(stored Span) bool {
	return slices.ContainsFunc(c.tails, func(tail Span) bool {
		return !stored.To.Before(tail.From) && (tail.To.IsZero() || !stored.From.After(tail.To))
	})
}

func (c *Checker) race(r Race) *race {
	if c.races[r] == nil {
		c.races[r] = &race{journals: map[string]Journal{}}
	}
	return c.races[r]
}

// Source says where a race's replay is.
type Source struct {
	Replay string // empty if nobody saw the race finish
	Racer  string // someone who may read it
}

// Races lists every race that was revealed to anyone.
func (c *Checker) Races() map[Race]Source {
	c.mu.Lock()
	defer c.mu.Unlock()
	all := map[Race]Source{}
	for key, r := range c.races {
		source := Source{Replay: r.replay}
		for player := range r.journals {
			source.Racer = player // any racer will do
			break
		}
		all[key] = source
	}
	return all
}

// Players lists everyone who is in a replay that has been checked.
func (c *Checker) Players() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.results))
}
