package api

import (
	"net/http"
	"strconv"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/spreadsheet"
	"github.com/gridrace/gridrace/server/wire"
)

// inEvent runs work on the event in a request's path. Its reply suits a request that only changes something.
func (a *API) inEvent(r *http.Request, caller players.Account, work func(code string) error) (any, error) {
	return struct{}{}, a.Access.LookUpEvent(a.Access.Caller(r, caller.ID), r.PathValue("code"), work)
}

// CreateEvent makes an event. It counts against the same limit as a new room.
func (a *API) CreateEvent(w http.ResponseWriter, r *http.Request, owner players.Account) (any, error) {
	return a.createEvent(w, r, owner)
}

func (a *API) createEvent(w http.ResponseWriter, r *http.Request, owner players.Account) (wire.Code, error) {
	var body wire.NewEvent
	if err := httpjson.ReadPuzzleList(w, r, &body); err != nil {
		return wire.Code{}, err
	}
	if err := a.Access.ScreenName(body.Name); err != nil {
		return wire.Code{}, err
	}
	return a.limitNewRoom(r, owner, func() (string, error) {
		rounds, err := a.readPlans(r.Context(), body.Rounds, 1)
		if err != nil {
			return "", err
		}
		return a.Rooms.Events().Create(r.Context(), owner, body.Name, rounds, body.Finalists)
	})
}

func (a *API) getEvent(r *http.Request, viewer players.Account) (now event.Snapshot, err error) {
	_, err = a.inEvent(r, viewer, func(code string) (err error) {
		now, err = a.Rooms.Events().Get(code)
		return err
	})
	return now, err
}

// Event is an event with its whole standings.
func (a *API) Event(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	now, err := a.getEvent(r, viewer)
	if err != nil {
		return nil, err
	}
	reply := convert.Event(now.View, len(now.View.Standings))
	reply.You = convert.EventYou(now.View, viewer.ID)
	if now.Lanes != nil {
		reply.Lanes = new(convert.Lanes(now.Lanes, convert.LaneOf(now.Lanes, viewer.ID)))
	}
	return reply, nil
}

// StandingsCSV is an event's standings as a file for a spreadsheet.
func (a *API) StandingsCSV(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	now, err := a.getEvent(r, viewer)
	if err != nil {
		return nil, err
	}
	data, err := spreadsheet.Standings(now.View)
	return httpjson.Download{Name: "standings-" + now.View.Code + ".csv", ContentType: "text/csv; charset=utf-8", Data: data}, err
}

// ListEvents lists the caller's events.
func (a *API) ListEvents(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	listed, err := a.Rooms.Events().Of(r.Context(), viewer.ID)
	summary := func(e event.Listed) wire.EventSummary {
		return wire.EventSummary{Code: e.Code, Name: e.Name, Phase: wire.EventPhase(e.Phase), Organiser: e.Organiser}
	}
	return wire.Events{Events: convert.Each(listed, summary)}, err
}

// JoinEvent enters the caller.
func (a *API) JoinEvent(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	return a.inEvent(r, player, func(code string) error { return a.Rooms.Events().Join(r.Context(), code, player) })
}

// LeaveEvent withdraws the caller.
func (a *API) LeaveEvent(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	return a.inEvent(r, player, func(code string) error { return a.Rooms.Events().Leave(code, player.ID) })
}

// EditEvent changes an event's name, rounds, finals or entry.
func (a *API) EditEvent(w http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	var body wire.EventChange
	if err := httpjson.ReadPuzzleList(w, r, &body); err != nil {
		return nil, err
	}
	return a.inEvent(r, by, func(code string) error {
		if err := a.Rooms.Events().CheckOrganiser(code, by.ID); err != nil { // before the work of solving puzzles
			return err
		}
		if err := a.screenEventName(code, body.Name); err != nil {
			return err
		}
		edit := event.Edit{Name: body.Name, Finalists: body.Finalists, EntryClosed: body.EntryClosed}
		if body.Rounds != nil {
			rounds, err := a.readEditedPlans(r, by, code, *body.Rounds)
			if err != nil {
				return err
			}
			edit.Rounds = &rounds
		}
		return a.Rooms.Events().Edit(code, by.ID, edit)
	})
}

// screenEventName lets an edit repeat the name that the event has, which may be from before the filter was on.
func (a *API) screenEventName(code string, name *string) error {
	if name == nil {
		return nil
	}
	current, err := a.Rooms.Events().Find(code)
	if err != nil || current.Name == *name {
		return err
	}
	return a.Access.ScreenName(*name)
}

// NextRound starts the next round.
func (a *API) NextRound(w http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	var body wire.RoundNumber
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	return a.inEvent(r, by, func(code string) error { return a.Rooms.Events().Next(r.Context(), code, by.ID, body.Round) })
}

// EndRound ends the running round.
func (a *API) EndRound(w http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	var body wire.RoundNumber
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	return a.inEvent(r, by, func(code string) error { return a.Rooms.Events().EndRound(code, by.ID, body.Round) })
}

// EditRound voids a round, or restores it.
func (a *API) EditRound(w http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil {
		return nil, errNoRoute
	}
	var body wire.RoundChange
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	return a.inEvent(r, by, func(code string) error {
		if body.Void == nil {
			return a.Rooms.Events().CheckOrganiser(code, by.ID)
		}
		return a.Rooms.Events().Void(code, by.ID, number, *body.Void)
	})
}

// EditEntrant renames, removes or appoints an entrant.
func (a *API) EditEntrant(w http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	var body wire.EntrantChange
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.screenAlias(r, by, body.Name); err != nil {
		return nil, err
	}
	return a.inEvent(r, by, func(code string) error {
		return a.Rooms.Events().EditEntrant(r.Context(), code, by.ID, r.PathValue("id"), event.EntrantEdit(body))
	})
}

// screenAlias also keeps an organiser whose name is locked from giving themselves another. An empty alias
// gives an entrant their own name back.
func (a *API) screenAlias(r *http.Request, by players.Account, alias *string) error {
	if alias == nil || *alias == "" {
		return nil
	}
	if err := a.Access.ScreenName(*alias); err != nil || r.PathValue("id") != by.ID {
		return err
	}
	return a.Rooms.Moderation().CheckUnlocked(r.Context(), by.ID)
}

// OfferCommentary makes an event's commentator's link.
func (a *API) OfferCommentary(_ http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	return a.inEvent(r, by, func(code string) error { return a.Rooms.Events().OfferCommentary(code, by.ID) })
}

// RevokeCommentary revokes that link.
func (a *API) RevokeCommentary(_ http.ResponseWriter, r *http.Request, by players.Account) (any, error) {
	return a.inEvent(r, by, func(code string) error { return a.Rooms.Events().RevokeCommentary(code, by.ID) })
}
