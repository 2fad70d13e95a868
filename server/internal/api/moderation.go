package api

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/gridrace/gridrace/rooms/moderation"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// moderationPage is how many cases or actions one reply has.
const moderationPage = 25

// describePage converts the part of a list that begins at the request's "from".
func describePage[T, W any](r *http.Request, list []T, describe func(context.Context, T) (W, error)) ([]W, error) {
	from, _ := strconv.Atoi(r.URL.Query().Get("from")) // anything but a number means the start
	from = min(max(0, from), len(list))
	page := []W{}
	for _, item := range list[from:min(from+moderationPage, len(list))] {
		described, err := describe(r.Context(), item)
		if err != nil {
			return nil, err
		}
		page = append(page, described)
	}
	return page, nil
}

// accountOrID is an account with only its id, if the player has expired or been deleted.
func (a *API) accountOrID(ctx context.Context, id string) (players.Account, error) {
	account, err := a.Players.Get(ctx, id)
	if errors.Is(err, players.ErrUnknown) {
		return players.Account{ID: id}, nil
	}
	return account, err
}

// ListCases lists the open reports and suspects.
func (a *API) ListCases(_ http.ResponseWriter, r *http.Request, moderator players.Account) (any, error) {
	cases, err := a.Rooms.Moderation().Cases(r.Context(), moderator.ID)
	if err != nil {
		return nil, err
	}
	page, err := describePage(r, cases, a.describeCase)
	return wire.Cases{Cases: page, Total: len(cases)}, err
}

func (a *API) describeCase(ctx context.Context, c moderation.Case) (wire.Case, error) {
	account, err := a.accountOrID(ctx, c.Player)
	if err != nil {
		return wire.Case{}, err
	}
	reply := wire.Case{
		ID:         c.ID,
		At:         c.At,
		Subject:    wire.CaseSubject(c.Subject),
		Player:     convert.Account(account),
		Banned:     account.Banned,
		Complaints: []wire.ComplaintCount{},
		Replay:     c.Race,
	}
	for _, reason := range slices.Sorted(maps.Keys(c.Reasons)) {
		reply.Complaints = append(reply.Complaints, wire.ComplaintCount{Complaint: reason, Count: c.Reasons[reason]})
	}
	if e := c.Evidence; e != nil {
		reply.Evidence = &wire.Evidence{TooFast: e.TooFast, EndedMs: e.Ended, Moves: e.Moves, BurstMs: e.Burst, Rhythm: e.Rhythm}
	}
	if c.Subject == moderation.ReportedAsName {
		names, err := a.Rooms.Moderation().Names(ctx, c.Player)
		reply.ReportedName = names.NameIn(c.ID)
		return reply, err
	}
	result, err := a.Rooms.Moderation().Result(ctx, c.Player, c.Race)
	if result == nil {
		return reply, err
	}
	reply.Race = new(pastRace(*result, ""))
	if result.Daily != nil {
		current, _ := a.Rooms.Current(result.Daily.ID)
		reply.Current = result.Daily.Number == current
	}
	return reply, nil
}

// Act carries out a moderator's order.
func (a *API) Act(w http.ResponseWriter, r *http.Request, moderator players.Account) (any, error) {
	var body wire.Order
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Access.ScreenName(body.Name); err != nil {
		return nil, err
	}
	order := moderation.Order{Verb: moderation.Verb(body.Action), Player: body.Player, Race: body.Replay, Name: body.Name, Case: body.Case}
	return struct{}{}, a.Rooms.Moderation().Act(r.Context(), moderator.ID, order)
}

// Undo takes back a logged action.
func (a *API) Undo(_ http.ResponseWriter, r *http.Request, moderator players.Account) (any, error) {
	return struct{}{}, a.Rooms.Moderation().Undo(r.Context(), moderator.ID, r.PathValue("id"))
}

// ListActions lists what moderators and the operator have done.
func (a *API) ListActions(_ http.ResponseWriter, r *http.Request, _ players.Account) (any, error) {
	log, err := a.Rooms.Moderation().Log(r.Context())
	if err != nil {
		return nil, err
	}
	page, err := describePage(r, log, a.describeAction)
	return wire.ActionLog{Actions: page, Total: len(log)}, err
}

func (a *API) describeAction(ctx context.Context, action moderation.Action) (wire.Action, error) {
	player, err := a.accountOrID(ctx, action.Player)
	if err != nil {
		return wire.Action{}, err
	}
	reply := wire.Action{
		ID:       action.ID,
		At:       action.At,
		Action:   wire.Verb(action.Verb),
		Player:   convert.Account(player),
		Replay:   action.Race,
		Undoes:   action.Undoes,
		Failed:   action.Failed,
		Undone:   action.Undone,
		Undoable: action.Undoable,
	}
	if action.Case != nil {
		reply.Replay = action.Case.Race
	}
	if action.By != moderation.Operator {
		by, err := a.accountOrID(ctx, action.By)
		if err != nil {
			return wire.Action{}, err
		}
		reply.By = new(convert.Account(by))
	}
	if action.Verb != moderation.Rename {
		return reply, nil
	}
	names, err := a.Rooms.Moderation().Names(ctx, action.Player)
	renaming := names.Renaming(action.ID)
	reply.From = renaming.From
	reply.To = renaming.To
	return reply, err
}
