package identity

import (
	"context"
	"encoding/json"

	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
)

// Records returns a player's personal records as they are stored, by kind. It leaves out the two that decide who
// may sign in, which Devices and Credentials describe.
func (ids *Identities) Records(ctx context.Context, player string) (map[string]json.RawMessage, error) {
	records, err := personal.All(ctx, ids.store, player)
	delete(records, string(personal.Credentials))
	delete(records, string(personal.Devices))
	return records, err
}

// Entries returns the events that a player has entered or organises, the latest first.
func (ids *Identities) Entries(ctx context.Context, player string) ([]entries.Entry, error) {
	records, err := entries.Of(ctx, ids.store, []string{player})
	if err != nil {
		return nil, err
	}
	return record.OrEmpty(records[0]).Events, nil
}
