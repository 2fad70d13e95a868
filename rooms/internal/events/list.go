package events

import (
	"context"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/entries"
)

const maxListed = 20

// Of lists the latest events that a player organises or has entered.
func (es *Events) Of(ctx context.Context, player string) (list []event.Listed, err error) {
	records, err := entries.Of(ctx, es.config.Member.Store, []string{player})
	if err != nil || records[0] == nil {
		return nil, err
	}
	latest := records[0].Events
	for _, entry := range latest[:min(len(latest), maxListed)] {
		at, err := es.read(entry.Code)
		if errors.Is(err, ErrNotFound) || errors.Is(err, errUnreadable) {
			continue
		}
		if err != nil {
			return nil, err
		}
		list = append(list, event.Listed{Summary: at.state.Summary(entry.Code, nil), Organiser: at.state.Organises(player)})
	}
	return list, nil
}

// Find is Get for only an event's name and phase.
func (es *Events) Find(code string) (event.Summary, error) {
	return with(es, code, func(r *replica) (event.Summary, error) {
		at, err := r.log.read()
		return at.state.Summary(r.code, nil), err
	})
}

// Expects reports whether a player organises an event, or has entered it.
func (es *Events) Expects(code, player string) bool {
	at, err := es.read(code)
	return err == nil && slices.Contains(at.state.Players(), player)
}
