// Package moderation keeps reports and suspects for a person to judge, and carries out and logs what the
// operator and the moderators decide. docs/moderation.md has the rules.
//
// The queue, the log and the list of moderators are a record each, and hold only ids. The names that they refer
// to are in the player's own record (names.go), and so go when the player does.
package moderation

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// Operator stands for the command line wherever a moderator's id can.
const Operator = "operator"

var errNoResult = race.Refuse("no_result", reason.New("no_result", "that race is not among the player's last 200, nor is it a best sprint of theirs"))

// Moderation is safe for concurrent use.
type Moderation struct {
	store   store.Store
	players players.Players
	now     func() int64 // in Unix milliseconds
}

// In returns the moderation of a store, with a clock in Unix milliseconds.
func In(s store.Store, now func() int64) Moderation {
	return Moderation{store: s, players: players.In(s), now: now}
}

// Result finds a player's part in one of their last races or best sprints. It is nil for any other race.
func (m Moderation) Result(ctx context.Context, player, raceID string) (*players.Race, error) {
	profile, err := m.players.Profile(ctx, player)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(profile.Races, func(r players.Race) bool { return r.ID == raceID })
	if i < 0 {
		return m.players.SprintAsRace(ctx, player, raceID)
	}
	return &profile.Races[i], nil
}

// requireResult is Result for a race that must be listed.
func (m Moderation) requireResult(ctx context.Context, player, raceID string) (*players.Race, error) {
	result, err := m.Result(ctx, player, raceID)
	if err == nil && result == nil {
		return nil, errNoResult
	}
	return result, err
}

// Forget takes a player who is being deleted out of the queue, the log and the list of moderators.
// Call it again once their account has gone, since they can be put back until then.
func (m Moderation) Forget(ctx context.Context, player string) error {
	if err := m.setModerator(ctx, player, false); err != nil {
		return err
	}
	if err := m.forgetInQueue(ctx, player); err != nil {
		return err
	}
	return m.forgetInLog(ctx, player)
}

// forgetIfGone follows a write of a player's id, which their deletion may have overtaken. If the account is
// still there now, it is the deletion that finds the id.
func (m Moderation) forgetIfGone(ctx context.Context, player string) error {
	_, err := m.players.Get(ctx, player)
	if errors.Is(err, players.ErrUnknown) {
		return m.Forget(ctx, player)
	}
	return err
}

// readList reads a record that is a list. A missing record is an empty list.
func readList[T any](ctx context.Context, s store.Store, key string) ([]T, error) {
	list, err := record.Get[[]T](ctx, s, key)
	return *record.OrEmpty(list), err
}

// updateList is record.TryUpdate for such a record. An empty list is deleted.
func updateList[T any](ctx context.Context, s store.Store, key string, ttl time.Duration, change func([]T) ([]T, error)) error {
	_, err := record.TryUpdate(ctx, s, key, ttl, func(stored *[]T) (*[]T, error) {
		list, err := change(*record.OrEmpty(stored))
		if len(list) == 0 {
			return nil, err
		}
		return &list, err
	})
	return err
}
