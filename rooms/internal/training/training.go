// Package training helps a player to get better: it sums up their times, finds the techniques that cost them
// most, and makes drills. All of it is worked out when it is asked for, so it consumes no results.
package training

import (
	"context"
	"errors"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	// maxJobs bounds the drills and reviews that a node is working on or has waiting.
	maxJobs = 32
	// jobTimeout bounds one of them, with its wait.
	jobTimeout = 5 * time.Second
)

// ErrBusy means that the node has no time for training just now.
var ErrBusy = reason.New("training_busy", "the server is too busy to work that out; try again in a moment")

// Config is what Training needs of its node.
type Config struct {
	Store store.Store
	// RunBehindRaces runs slow work so that it holds up no race.
	RunBehindRaces func(ctx context.Context, work func(context.Context) error) error
	// Replay returns a finished race, or nil if the player cannot see it.
	Replay func(ctx context.Context, player, id string) (*race.Result, error)
}

// Training is safe for concurrent use.
type Training struct {
	config Config
	jobs   chan struct{} // a semaphore
}

// New returns a node's Training.
func New(config Config) *Training {
	return &Training{config: config, jobs: make(chan struct{}, maxJobs)}
}

// runJob runs slow work within the limits above, or fails with ErrBusy.
func (t *Training) runJob(ctx context.Context, work func(context.Context) error) error {
	select {
	case t.jobs <- struct{}{}:
		defer func() { <-t.jobs }()
	default:
		return ErrBusy
	}
	ctx, cancel := context.WithTimeout(ctx, jobTimeout)
	defer cancel()
	err := t.config.RunBehindRaces(ctx, work)
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	}
	return err
}
