// Package replays keeps finished races, reviews them, and lets players race their runs as ghosts.
package replays

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/pending"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/internal/task"
	"github.com/gridrace/gridrace/rooms/players"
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

// storedResult is a replay's record.
type storedResult race.Result

// The formats that brought trials and edge marks, and sprints.
const (
	toolsFormat  = 2
	sprintFormat = 2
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
	retention := rs.Retention
	if result.Mode.Lasting() {
		retention = 0
	}
	if err := record.Put(ctx, rs.Store, key(result.ID), retention, storedResult(*result)); err != nil {
		return err
	}
	rs.Pending.ClearReplay(ctx, result)
	return nil
}

// Get returns a finished race for a viewer.
func (rs *Replays) Get(ctx context.Context, viewer, id string) (Replay, error) {
	result, puzzle, err := rs.load(ctx, viewer, id)
	if err != nil {
		return Replay{}, err
	}
	r := Replay{Result: result}
	for _, run := range result.Runs {
		name, err := rs.nameOf(ctx, result, run)
		if err != nil {
			return r, err
		}
		r.Names = append(r.Names, name)
	}
	if result.Mode.Scored() {
		r.Reviews, r.Scores, err = retrace(result, puzzle)
		return r, err
	}
	r.Reviews, err = rs.reviews(ctx, result, puzzle)
	return r, err
}

func (rs *Replays) load(ctx context.Context, viewer, id string) (*race.Result, game.Puzzle, error) {
	stored, err := record.Get[storedResult](ctx, rs.Store, key(id))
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

// nameOf is what a run's player is called now. In a heat, that is their name in the event's standings.
func (rs *Replays) nameOf(ctx context.Context, result *race.Result, run race.Run) (string, error) {
	if run.BotName != "" {
		return run.BotName, nil
	}
	account, err := players.In(rs.Store).Get(ctx, run.Player)
	if err != nil && !errors.Is(err, players.ErrUnknown) {
		return "", err
	}
	name := account.Name
	if result.Round != nil {
		records, err := entries.Of(ctx, rs.Store, []string{run.Player})
		if err != nil {
			return "", err
		}
		name = records[0].NameIn(result.Round.Event, account.Name)
	}
	return cmp.Or(name, "Former player"), nil
}
