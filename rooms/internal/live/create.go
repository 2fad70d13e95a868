package live

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// Create makes a room with a code that is free. A code decides its room's shard, so if the store is slow to
// take one, a few others are tried. A room that is then made late is never used, and expires.
func (rs *Rooms) Create(ctx context.Context, command race.Create) (_ string, state race.State, err error) {
	const briefTries = 3
	for try := 0; ; try++ {
		code := roomcode.New()
		create := func(ctx context.Context) (race.State, error) { return rs.CreateAt(ctx, code, command) }
		if try < briefTries {
			state, err = cluster.GetBriefly(ctx, rs.Member, create)
		} else {
			state, err = create(ctx)
		}
		if !errors.Is(err, store.ErrConflict) && !errors.Is(err, cluster.ErrSlow) {
			return code, state, err
		}
	}
}

// CreateAt makes a room, or fails with store.ErrConflict if the code is taken.
func (rs *Rooms) CreateAt(ctx context.Context, code string, command race.Create) (race.State, error) {
	command.Origin.CellFloor = rs.CellFloor.Milliseconds()
	command.Format = rs.Member.CommonFormat(ctx)
	state, events, err := race.Decide(race.State{}, command, rs.Member.Now())
	if err != nil {
		return race.State{}, err
	}
	rs.Puzzles.Stock(state.Settings())
	log := newLog(rs, code)
	return state, log.append(ctx, state, events)
}
