// Package groups keeps groups of friends, and works out their tables.
//
// A group is one record, which alone says who its members are. Each player also has a list of their groups,
// which is only an index: it is written after the group, and may still name one that they are no longer in.
//
// No result is stored here. The tables are made from the members' profiles when they are read, so a late
// joiner, a voided result or a deleted player needs no bookkeeping.
package groups

import (
	"context"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
)

// ErrNotFound means that no group has the id, or that the caller is not one of its members.
var ErrNotFound = reason.New("no_group", "you are in no group with that id")

// Groups is safe for concurrent use.
type Groups struct {
	Member *cluster.Member

	// What groups ask of the node's other features.
	AttemptOf func(ctx context.Context, player, series string, number int) (code string, view race.View, err error)
	Room      func(code string) (race.State, error)
	Event     func(code string) (event.Summary, error)
	InEvent   func(code, player string) bool

	writing sync.Map // by group, a channel that is closed when this node's write to it ends
}

// stored is a group's record. Its JSON is a stored format.
type stored struct {
	Name    string   `json:"name"`
	Secret  string   `json:"secret"`  // the part of the invite that follows the id
	Members []string `json:"members"` // in the order of joining; never empty
	// Removed is those whom the owner has removed since the secret was made.
	Removed    []string    `json:"removed,omitempty"`
	Gatherings []gathering `json:"gatherings,omitempty"` // the latest first
}

func key(id string) string { return "group:" + id }

// owner is the longest-standing member, so a group needs no handing over when its owner goes.
func (g *stored) owner() string { return g.Members[0] }

// has is false for nil, which stands for no group.
func (g *stored) has(player string) bool { return g != nil && slices.Contains(g.Members, player) }

// drop takes players out of the members, with the gatherings that they made.
func (g *stored) drop(players ...string) {
	g.Members = without(g.Members, players...)
	g.Gatherings = slices.DeleteFunc(g.Gatherings, func(made gathering) bool { return slices.Contains(players, made.By) })
}

// forget leaves no trace of players who no longer exist.
func (g *stored) forget(players ...string) {
	g.drop(players...)
	g.Removed = without(g.Removed, players...)
}

func without(ids []string, unwanted ...string) []string {
	return slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(unwanted, id) })
}

// get returns nil if there is no such group.
func (gs *Groups) get(ctx context.Context, id string) (*stored, error) {
	if len(id) != idLength {
		return nil, nil
	}
	return record.Get[stored](ctx, gs.Member.Store, key(id))
}

// update changes a group, and deletes it if no member is left. It returns nil, and no error, if the group is gone.
// change must be idempotent.
func (gs *Groups) update(ctx context.Context, id string, change func(*stored) error) (*stored, error) {
	unlock, err := gs.lock(ctx, id)
	if err != nil {
		return nil, err
	}
	defer unlock()
	return record.TryUpdate(ctx, gs.Member.Store, key(id), 0, func(g *stored) (*stored, error) {
		if g == nil {
			return nil, nil
		}
		if err := change(g); err != nil || len(g.Members) == 0 {
			return nil, err
		}
		return g, nil
	})
}

// lock has this node write to a group one request at a time. The store's guard alone would be correct, but
// a class that joins at once would then retry about once for each pair of pupils.
func (gs *Groups) lock(ctx context.Context, id string) (unlock func(), err error) {
	done := make(chan struct{})
	for {
		otherDone, isHeld := gs.writing.LoadOrStore(id, done)
		if !isHeld {
			return func() {
				gs.writing.Delete(id)
				close(done)
			}, nil
		}
		select {
		case <-otherDone.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// forMember returns a group and its members' accounts, or ErrNotFound unless the player is one of them.
func (gs *Groups) forMember(ctx context.Context, id, player string) (*stored, []players.Account, error) {
	g, err := gs.get(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	if !g.has(player) {
		return nil, nil, ErrNotFound
	}
	g, members, err := gs.dropExpired(ctx, id, g)
	if err == nil && !g.has(player) {
		return nil, nil, ErrNotFound
	}
	return g, members, err
}

// CheckMember fails with ErrNotFound unless a player is in a group.
func (gs *Groups) CheckMember(ctx context.Context, id, player string) error {
	g, err := gs.get(ctx, id)
	if err == nil && !g.has(player) {
		return ErrNotFound
	}
	return err
}
