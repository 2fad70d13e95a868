package live

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"

	"github.com/gridrace/gridrace/rooms/race"
)

// A start needs a puzzle and a hint needs a solver, and both can be slow. So the command is first
// submitted without them, to learn whether it is in order. The slow work then runs outside the room's
// turn, and the command is submitted again. If the room has changed meanwhile, all this repeats.

func (r *room) start(ctx context.Context, command race.Start) error {
	for {
		state, err := r.submit(&request{command: command})
		if !errors.Is(err, race.ErrNeedsPuzzle) {
			return err
		}
		command.Setup, err = r.rooms.Puzzles.Setup(ctx, state.Needs())
		if err != nil {
			return err
		}
		command.Setup.Format = r.rooms.Member.CommonFormat(ctx)
		command.Setup.Quota = r.rooms.Quota(ctx, r.code, state)
	}
}

func (c *Conn) askHint(ctx context.Context, command race.AskHint) error {
	rs := c.room.rooms
	for {
		state, err := c.room.submit(&request{command: command, conn: c})
		if !errors.Is(err, race.ErrNeedsHint) {
			return err
		}
		view := state.View(command.Player, rs.Member.Now())
		command.Race = view.Number
		command.For = view.Own.Count()
		command.Hint, err = rs.Puzzles.Hint(ctx, view, &c.room.solution)
		if err != nil {
			return err
		}
	}
}

// startInBackground starts a race that needs no host. If that fails, a later turn tries again.
func (r *room) startInBackground() {
	if !r.starting.CompareAndSwap(false, true) {
		return
	}
	rs := r.rooms
	held, _ := rs.acquire(r.code) // the code is a running room's, so it is valid
	rs.workers.Go(func() {
		defer rs.release(held)
		defer r.starting.Store(false)
		defer func() {
			if p := recover(); p != nil {
				slog.Error("starting a race panicked", "room", r.code, "panic", p, "stack", string(debug.Stack()))
			}
		}()
		_ = held.start(rs.ctx, race.Start{})
	})
}
