package events

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

var errNotReady = race.Refuse("bad_settings", reason.New("events_not_ready", "events can be made once every server has been upgraded"))

// Create makes an event, whose owner is not entered in it.
func (es *Events) Create(ctx context.Context, owner players.Account, name string, rounds []event.Plan, finalists int) (code string, err error) {
	member := es.config.Member
	if member.CommonFormat(ctx) < contest.Format {
		return "", errNotReady
	}
	changes, err := contest.Create(owner.ID, name, rounds, finalists)
	if err != nil {
		return "", err
	}
	state, err := contest.Apply(contest.State{}, changes)
	if err != nil {
		return "", err
	}
	for err = store.ErrConflict; errors.Is(err, store.ErrConflict); { // until a code is free
		code = roomcode.NewEvent()
		log := eventLog{events: es, name: logPrefix + code}
		err = log.append(ctx, state, changes)
	}
	if err != nil {
		return "", err
	}
	es.stockNext(state)
	return code, entries.Add(ctx, member.Store, owner.ID, owner.Name, code)
}

// stockNext has the next round's puzzle generated in the background.
func (es *Events) stockNext(state contest.State) {
	if settings, ok := state.NextToGenerate(); ok {
		es.config.Puzzles.Stock(settings)
	}
}

// change runs an organiser's command, and then brings the running round's heats into line with it.
func (es *Events) change(code string, run func(*replica) error) error {
	return es.use(code, func(r *replica) error {
		if err := run(r); err != nil {
			return err
		}
		if seen, err := r.refresh(cachedNames); err == nil {
			es.stockNext(seen.state)
		}
		return nil // the command is stored, and the next refresh does whatever this one could not
	})
}

// edit is change for one command that a full log refuses.
func (es *Events) edit(code string, c command) error {
	return es.change(code, func(r *replica) error {
		_, err := r.log.edit(c)
		return err
	})
}

// CheckOrganiser refuses anyone but an organiser of the event.
func (es *Events) CheckOrganiser(code, player string) error {
	at, err := es.read(code)
	if err != nil {
		return err
	}
	return at.state.CheckOrganiser(player)
}

// Edit changes an event's name, rounds, finals or entry.
func (es *Events) Edit(code, by string, edit event.Edit) error {
	return es.edit(code, func(s contest.State) ([]contest.Change, error) { return s.Edit(by, edit) })
}

// Join enters a player for the rounds that have not started. Joining again does nothing.
func (es *Events) Join(ctx context.Context, code string, player players.Account) error {
	return es.use(code, func(r *replica) error {
		_, err := r.log.do(func(s contest.State) ([]contest.Change, error) { return s.Join(player.ID) })
		if err != nil {
			return err
		}
		return entries.Add(ctx, es.config.Member.Store, player.ID, player.Name, r.code)
	})
}

// Leave takes a player out of the rounds to come. They keep their points.
func (es *Events) Leave(code, player string) error {
	return es.use(code, func(r *replica) error {
		_, err := r.log.do(func(s contest.State) ([]contest.Change, error) { return s.Leave(player) })
		return err
	})
}

// EditEntrant renames, removes or appoints an entrant, or undoes that.
func (es *Events) EditEntrant(ctx context.Context, code, by, player string, edit event.EntrantEdit) error {
	command := func(s contest.State) ([]contest.Change, error) { return s.EditEntrant(by, player, edit) }
	return es.change(code, func(r *replica) error {
		if edit.Name != nil {
			if err := r.setAlias(ctx, command, player, *edit.Name); err != nil {
				return err
			}
		}
		_, err := r.log.edit(command)
		return err
	})
}

// setAlias stores the name before the command tells other nodes to read it, if the command is in order.
func (r *replica) setAlias(ctx context.Context, c command, player, typed string) error {
	at, err := r.log.read()
	if err != nil {
		return err
	}
	if _, err := c(at.state); err != nil {
		return err
	}
	alias := ""
	if strings.TrimSpace(typed) != "" {
		alias, err = names.Clean(typed)
		if err != nil {
			return err
		}
	}
	return entries.SetAlias(ctx, r.events.config.Member.Store, player, r.code, alias)
}

// EndRound ends the running round at once. Its number may be given, or be 0.
func (es *Events) EndRound(code, by string, number int) error {
	return es.change(code, func(r *replica) error {
		_, err := r.log.do(func(s contest.State) ([]contest.Change, error) { return s.EndRound(by, number) })
		return err
	})
}

// Void makes a round count for nothing, or count again.
func (es *Events) Void(code, by string, number int, void bool) error {
	return es.edit(code, func(s contest.State) ([]contest.Change, error) { return s.Void(by, number, void) })
}

// OfferCommentary makes the commentator's link, in place of any earlier one.
func (es *Events) OfferCommentary(code, by string) error {
	key := rand.Text()
	return es.edit(code, func(s contest.State) ([]contest.Change, error) { return s.KeyCommentary(by, key) })
}

// RevokeCommentary revokes the commentator's link, for open connections too.
func (es *Events) RevokeCommentary(code, by string) error {
	return es.change(code, func(r *replica) error {
		_, err := r.log.do(func(s contest.State) ([]contest.Change, error) { return s.KeyCommentary(by, "") })
		return err
	})
}
