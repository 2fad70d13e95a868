package live

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// Create makes a room with a code that is free.
func (rs *Rooms) Create(ctx context.Context, command race.Create) (code string, state race.State, err error) {
	for {
		code = roomcode.New()
		state, err = rs.CreateAt(ctx, code, command)
		if !errors.Is(err, store.ErrConflict) {
			return code, state, err
		}
	}
}

// CreateAt makes a room, or fails with store.ErrConflict if the code is taken.
func (rs *Rooms) CreateAt(ctx context.Context, code string, command race.Create) (race.State, error) {
	command.Origin.CellFloor = rs.CellFloor.Milliseconds()
	command.Format = rs.Member.CommonFormat()
	state, events, err := race.Decide(race.State{}, command, rs.Member.Now())
	if err != nil {
		return race.State{}, err
	}
	rs.Puzzles.Stock(state.Settings())
	log := newLog(rs, code)
	return state, log.append(ctx, state, events)
}
