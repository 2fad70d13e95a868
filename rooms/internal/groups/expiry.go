package groups

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/players"
)

// A group lives as long as any of its members, who may never expire, so its record has no expiry of its own.
// Members who have expired are dropped when the group is read, and a sweep reads the groups that nobody does.
const (
	// SweepEvery is how often a node should call Sweep.
	SweepEvery = time.Hour
	checkEvery = 30 * 24 * time.Hour
	// checksSet ranks every group by when it is next to be checked.
	checksSet = "group-checks"
	// maxSweep bounds one sweep, at 720,000 groups a month for each node.
	maxSweep = 1000
)

// dropExpired takes those who no longer exist out of a group. It returns the group as it then is, which is nil
// if that left nobody, and its members' accounts.
func (gs *Groups) dropExpired(ctx context.Context, id string, g *stored) (*stored, []players.Account, error) {
	for g != nil {
		ids := slices.Concat(g.Members, g.Removed)
		accounts, err := players.In(gs.Member.Store).GetMany(ctx, ids)
		if err != nil {
			return nil, nil, err
		}
		var found []players.Account
		var expired []string
		for i, account := range accounts {
			if account == nil {
				expired = append(expired, ids[i])
			} else {
				found = append(found, *account)
			}
		}
		if len(expired) == 0 {
			return g, found[:len(g.Members)], nil
		}
		g, err = gs.update(ctx, id, func(g *stored) error {
			g.forget(expired...)
			return nil
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return nil, nil, nil
}

func (gs *Groups) scheduleCheck(ctx context.Context, id string) error {
	return gs.Member.Store.Rank(ctx, checksSet, id, gs.Member.Now()+checkEvery.Milliseconds())
}

// Sweep checks the groups that are due, and so deletes those whose members have all expired. Any number of
// nodes may sweep at once. What fails stays due for the next sweep.
func (gs *Groups) Sweep(ctx context.Context) {
	due, err := gs.Member.Store.Ranked(ctx, checksSet, gs.Member.Now(), maxSweep)
	for _, entry := range due {
		if checkErr := gs.check(ctx, entry.Name); checkErr != nil {
			err = checkErr
		}
	}
	if err != nil && ctx.Err() == nil {
		slog.Warn("some groups were not checked for expired members", "error", err)
	}
}

func (gs *Groups) check(ctx context.Context, id string) error {
	g, err := gs.get(ctx, id)
	if err != nil {
		return err
	}
	g, _, err = gs.dropExpired(ctx, id, g)
	if err != nil {
		return err
	}
	if g == nil {
		return gs.Member.Store.Unrank(ctx, checksSet, id)
	}
	return gs.scheduleCheck(ctx, id)
}
