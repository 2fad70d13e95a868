// Package entries is what is kept of a player for the events that they are in: which those are, and the
// names that they go by there.
//
// An event's own log is never rewritten, and so holds only ids. Deleting this one record takes a player's
// names out of every event. It does not expire with their account, because standings stay for good.
package entries

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/store"
)

// maxEvents is how many events a record lists. In an older one the player goes by their own name.
const maxEvents = 200

// Record is one player's.
type Record struct {
	Name   string  `json:"name"`   // their own, for when their account has expired
	Events []Entry `json:"events"` // the latest first
}

// Entry is a player's part in one event.
type Entry struct {
	Code  string `json:"code"`
	Alias string `json:"alias,omitempty"` // the name that an organiser gave them
}

func key(player string) string { return "entries:" + player }

func (r *Record) find(code string) int {
	return slices.IndexFunc(r.Events, func(e Entry) bool { return e.Code == code })
}

// NameIn is what the player is called in an event, given their account's name, or "" if that has gone.
// The record may be nil.
func (r *Record) NameIn(code, own string) string {
	if r == nil {
		return own
	}
	alias := ""
	if i := r.find(code); i >= 0 {
		alias = r.Events[i].Alias
	}
	return cmp.Or(alias, own, r.Name)
}

// list returns an event's entry, which it adds if need be.
func (r *Record) list(code string) *Entry {
	if r.find(code) < 0 {
		r.Events = slices.Insert(r.Events[:min(len(r.Events), maxEvents-1)], 0, Entry{Code: code})
	}
	return &r.Events[r.find(code)]
}

// Of returns each player's record, or nil for one who has none.
func Of(ctx context.Context, s store.Store, players []string) ([]*Record, error) {
	keys := make([]string, len(players))
	for i, player := range players {
		keys[i] = key(player)
	}
	return record.GetMany[Record](ctx, s, keys)
}

// Add notes that a player, who has the given name, is in an event.
func Add(ctx context.Context, s store.Store, player, name, code string) error {
	_, err := record.Update(ctx, s, key(player), 0, func(r *Record) *Record {
		r = record.OrEmpty(r)
		r.Name = name
		r.list(code)
		return r
	})
	return err
}

// SetAlias changes what a player is called in one event.
func SetAlias(ctx context.Context, s store.Store, player, code, alias string) error {
	return change(ctx, s, player, func(r *Record) { r.list(code).Alias = alias })
}

// Rename follows a change of the player's own name.
func Rename(ctx context.Context, s store.Store, player, name string) error {
	return change(ctx, s, player, func(r *Record) { r.Name = name })
}

// change makes no record for a player who has none, since they may have been deleted.
func change(ctx context.Context, s store.Store, player string, edit func(*Record)) error {
	_, err := record.Update(ctx, s, key(player), 0, func(r *Record) *Record {
		if r != nil {
			edit(r)
		}
		return r
	})
	return err
}

// Forget deletes a player's record.
func Forget(ctx context.Context, s store.Store, player string) error {
	return record.Delete(ctx, s, key(player))
}
