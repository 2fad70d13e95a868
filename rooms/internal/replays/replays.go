// Package replays keeps finished races, reviews them, and lets players race their runs as ghosts.
package replays

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/pending"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/replay"
	"github.com/gridrace/gridrace/rooms/store"
)

// ErrNotFound means that no finished race has the id, or that its replay has expired.
var ErrNotFound = reason.New("no_replay", "there is no such replay; it may have expired")

// Replays is safe for concurrent use.
type Replays struct {
	Store     store.Store
	Puzzles   *puzzles.Supplier
	Pending   pending.Markers
	Retention time.Duration // 0 is for ever
	// HeldToFirstFormat reports whether a node of the first release may be alive.
	HeldToFirstFormat func() bool
	// MayView fails if a viewer, who may be "", is not allowed to see a race yet.
	MayView func(ctx context.Context, viewer string, result *race.Result) error

	reviewing task.Shared[[]replay.Review]
}

// Replay is a finished race with a review of each run.
type Replay struct {
	*race.Result
	Names   []string
	Reviews []replay.Review
	Scores  [][]int
}

func key(id string) string { return "replay:" + id }

// IsRecord reports whether a key is that of a replay.
func IsRecord(k string) bool {
	return strings.HasPrefix(k, key(""))
}

// storedResult is a replay's record.
type storedResult race.Result

// The formats that brought trials and edge marks, sprints, and packed records.
const (
	toolsFormat  = 2
	sprintFormat = 2
	packedFormat = 2
)

// RecordFormat keeps a run that used the solver's tools from the first release. That release would
// make a ghost of it, and so write a log that it cannot fold. It would play all of a sprint's moves
// on the first puzzle.
func (r *storedResult) RecordFormat() int {
	if r.Mode.Scored() {
		return sprintFormat
	}
	if slices.ContainsFunc(r.Runs, func(run race.Run) bool { return run.Tools }) {
		return toolsFormat
	}
	return 1
}

// Keep is the settle.Consumer that stores a race's replay.
func (rs *Replays) Keep(ctx context.Context, _ string, result *race.Result) error {
	ctx = store.SkipArchive(ctx) // settling must not wait for it, and the result replaces whatever is there
	retention := rs.Retention
	if result.Mode.Lasting() {
		retention = 0
	}
	if err := put(ctx, rs, result, key(result.ID), retention, storedResult(*result)); err != nil {
		return err
	}
	rs.Pending.ClearReplay(ctx, result)
	return nil
}

// put stores a record about a race. It is packed if every node read that form when the race began, and still does.
func put[T any](ctx context.Context, rs *Replays, of *race.Result, key string, ttl time.Duration, value T) error {
	if of.Rules < packedFormat || rs.HeldToFirstFormat() {
		return record.Put(ctx, rs.Store, key, ttl, value)
	}
	return record.PutPacked(ctx, rs.Store, key, ttl, value)
}

// Get returns a finished race for a viewer.
func (rs *Replays) Get(ctx context.Context, viewer, id string) (Replay, error) {
	result, puzzle, err := rs.load(ctx, viewer, id)
	if err != nil {
		return Replay{}, err
	}
	names, err := rs.Names(ctx, []race.Result{*result})
	if err != nil {
		return Replay{}, err
	}
	r := Replay{Result: result, Names: names[0]}
	if result.Mode.Scored() {
		r.Reviews, r.Scores, err = retrace(result, puzzle)
		return r, err
	}
	r.Reviews, err = rs.reviews(ctx, result, puzzle)
	return r, err
}

// Unreviewed is Get without the names, and without the work of a review.
func (rs *Replays) Unreviewed(ctx context.Context, viewer, id string) (*race.Result, error) {
	result, _, err := rs.load(ctx, viewer, id)
	return result, err
}

func (rs *Replays) load(ctx context.Context, viewer, id string) (*race.Result, game.Puzzle, error) {
	stored, err := record.Get[storedResult](store.SkipArchive(ctx), rs.Store, key(id))
	if err == nil && stored == nil { // the race may have finished a moment ago
		rs.Pending.AwaitReplay(ctx, id)
		stored, err = record.Get[storedResult](ctx, rs.Store, key(id))
	}
	if err != nil {
		return nil, nil, err
	}
	if stored == nil {
		return nil, nil, ErrNotFound
	}
	result := (*race.Result)(stored)
	if err := rs.MayView(ctx, viewer, result); err != nil {
		return nil, nil, err
	}
	puzzle, err := kinds.Decode(result.Puzzle)
	return result, puzzle, err
}
