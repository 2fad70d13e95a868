package api

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// ListKinds lists the puzzles that a room can be made for.
func ListKinds(http.ResponseWriter, *http.Request) (any, error) {
	var list wire.Kinds
	for _, kind := range kinds.All() {
		list.Kinds = append(list.Kinds, wire.Kind(kind.Info()))
	}
	return list, nil
}

// CreateRoom makes a private room.
func (a *API) CreateRoom(w http.ResponseWriter, r *http.Request, host players.Account) (any, error) {
	return a.createRoom(w, r, host)
}

func (a *API) createRoom(w http.ResponseWriter, r *http.Request, host players.Account) (wire.Room, error) {
	var body wire.NewRoom
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return wire.Room{}, err
	}
	var room rooms.Summary
	_, err := a.limitNewRoom(r, host, func() (string, error) {
		puzzle, err := a.importPuzzle(r.Context(), body.Puzzle)
		if err != nil {
			return "", err
		}
		create := a.Rooms.Create
		if body.Organise {
			create = a.Rooms.Organise
		}
		room, err = create(r.Context(), roomPlayer(host), convert.RaceSettings(body.Settings), puzzle)
		return room.Code, err
	})
	return describeRoom(room), err
}

// importPuzzle reads wire.NewRoom's Puzzle, and returns nil if there is none.
func (a *API) importPuzzle(ctx context.Context, field json.RawMessage) (game.Puzzle, error) {
	var text string
	if json.Unmarshal(field, &text) != nil { // it is no string, so it is a record or is absent
		text = string(field)
	}
	if text == "" {
		return nil, nil
	}
	return a.Rooms.Import(ctx, text)
}

// limitNewRoom counts a room against its maker, before the work of making it.
func (a *API) limitNewRoom(r *http.Request, maker players.Account, create func() (code string, err error)) (wire.Code, error) {
	caller := a.Access.Caller(r, maker.ID)
	if err := a.Limits.Rooms.Take(caller); err != nil {
		return wire.Code{}, err
	}
	code, err := create()
	if err != nil {
		return wire.Code{}, err
	}
	a.Limits.Codes.Hit(caller, code)
	return wire.Code{Code: code}, nil
}

// FindRoom describes a room. It refuses whomever the room's socket would.
func (a *API) FindRoom(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	if viewer.Banned && !access.Watching(r) {
		return nil, access.ErrBanned
	}
	conn, err := a.Access.OpenRoom(r, a.Access.Caller(r, viewer.ID), viewer)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return describeRoom(conn.Summary), nil
}

func describeRoom(room rooms.Summary) wire.Room {
	return wire.Room{
		Code:     room.Code,
		Phase:    wire.Phase(room.Phase),
		Settings: convert.Settings(room.Settings),
		Seated:   room.Seated,
		Seats:    race.Seats,
	}
}
