// Package store is the storage interface: append-only logs, small records and ranked sets.
// It knows nothing of rooms, so its two implementations, boltstore and redisstore, stay thin and
// every rule is written once, above them.
package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"
)

// Store is safe for concurrent use. Names and keys are any text. A write that returns nil is
// stored; one that returns an error other than ErrConflict may or may not be.
//
// The interface may gain methods: wrap a Store by embedding it.
type Store interface {
	// Append adds one entry to a log if after is still its last position, and otherwise fails with
	// ErrConflict. The zero position starts a new log. The log expires ttl after its last append.
	Append(ctx context.Context, log string, after Position, data []byte, ttl time.Duration) (Position, error)
	// Read returns the entries that follow after; from the zero position, a missing log reads as
	// empty. It fails with ErrDiverged if the log does not hold after.
	Read(ctx context.Context, log string, after Position) ([]Entry, error)
	// Heads returns the last position of each log: zero if it is missing, or cannot be read just now.
	Heads(ctx context.Context, logs []string) []Position
	// Watch calls wake with the position of each append to the log, or with the zero position when
	// some may have been missed, until stop is called. It is only a hint: calls can be lost, so
	// readers also poll. wake must not block.
	Watch(log string, wake func(Position)) (stop func())

	// Get returns a record's value, or nil if there is none.
	Get(ctx context.Context, key string) ([]byte, error)
	// Swap replaces a record's value if it is still old, and otherwise fails with ErrConflict. An
	// empty value stands for no record. A ttl of 0 keeps the record for ever. A swap whose reply
	// was lost can conflict with itself, so read the record again after a conflict.
	Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error

	// Rank adds a member to a set, or changes its score. Scores lie within ±2^53.
	Rank(ctx context.Context, set, member string, score int64) error
	// Unrank removes a member from a set, if it is there.
	Unrank(ctx context.Context, set, member string) error
	// Ranked returns up to limit members whose scores are at most upTo, by score and then by name.
	Ranked(ctx context.Context, set string, upTo int64, limit int) ([]Member, error)
	// Count counts the members whose scores are at most upTo.
	Count(ctx context.Context, set string, upTo int64) (int, error)

	// List gives visit the names of a class, a page at a time, in no order. A name that exists
	// throughout the call is listed exactly once. However long visit takes, no write waits for it.
	List(ctx context.Context, class Class, visit func([]Listed) error) error
	// Load replaces a log with entries that were read from another store, keeping their positions.
	// They can start late, as after a Trim. It is for a store that no node is using.
	Load(ctx context.Context, log string, entries []Entry, ttl time.Duration) error

	// Time reads the store's clock, which all nodes share. It fails if the store cannot be reached.
	Time(ctx context.Context) (time.Time, error)
	Close() error
}

var (
	// ErrConflict means that someone else wrote first, and nothing was written.
	ErrConflict = errors.New("store: written by someone else first")
	// ErrDiverged means that a log expired, or lost entries that the reader had seen.
	ErrDiverged = errors.New("store: the log no longer holds that entry")
	// ErrDamaged means that what is stored under a log's name is not a log. Other names still work.
	ErrDamaged = errors.New("store: that is not a log")
)

// Position identifies an entry of a log. The zero Position comes before the first entry.
type Position struct {
	Seq uint64 // counts entries from 1
	// Tag is random. After a failover a log can be as long as it was and yet different, which Seq
	// alone would not show.
	Tag uint64
}

// Next makes a position for the entry that follows p.
func (p Position) Next() Position { return Position{p.Seq + 1, rand.Uint64()} }

// MaxScore is the highest score that a member can have. Pass it as upTo to cover a whole set.
const MaxScore = 1 << 53

// Member is a name in a ranked set, with its score.
type Member struct {
	Name  string
	Score int64
}

// Entry is the data of one append, and its position in the log.
type Entry struct {
	At   Position
	Data []byte
}

// Class is one of the three primitives. The same name in two classes names two different things.
type Class string

// The classes.
const (
	Logs    Class = "log"
	Records Class = "record"
	Sets    Class = "set"
)

// Listed is a log, record or set that exists.
type Listed struct {
	Name string
	TTL  time.Duration // the time until it expires, or 0 if it never expires
}
