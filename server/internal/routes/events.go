package routes

import (
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/hub"
	"github.com/gridrace/gridrace/server/wire"
)

func eventRoutes(a *api.API, sockets *hub.Hub) []Route {
	return []Route{
		{
			Pattern:  "POST /api/events",
			ID:       "createEvent",
			Summary:  "Make an event, with the caller as its owner",
			Endpoint: a.ForPlayers(a.CreateEvent),
			Body:     wire.NewEvent{},
			Reply:    wire.Code{},
		},
		{
			Pattern:  "GET /api/session/events",
			ID:       "listEvents",
			Summary:  "List the events that the caller organises or has entered",
			Endpoint: a.ForAnyone(a.ListEvents),
			Reply:    wire.Events{},
		},
		{
			Pattern:  "GET /api/events/{code}",
			ID:       "getEvent",
			Summary:  "Get an event, with its whole standings",
			Endpoint: a.ForAnyone(a.Event),
			Reply:    wire.Event{},
		},
		{
			Pattern:      "PATCH /api/events/{code}",
			ID:           "editEvent",
			Summary:      "Change an event's name, rounds, finals or entry, as an organiser",
			Endpoint:     a.ForPlayers(a.EditEvent),
			Body:         wire.EventChange{},
			OptionalBody: true,
			Reply:        wire.Empty{},
		},
		{
			Pattern:  "GET /api/events/{code}/ws",
			ID:       "connectToEvent",
			Summary:  "Open the WebSocket that follows an event",
			Endpoint: api.Endpoint{Auth: api.OptionalToken, Serve: sockets.ConnectToEvent},
			Query:    []Parameter{meantPlayer},
			Reply:    Socket{"Event"},
		},
		{
			Pattern:  "GET /api/events/{code}/standings.csv",
			ID:       "downloadStandings",
			Summary:  "Download the standings: a header, and a row for each player",
			Endpoint: a.ForAnyone(a.StandingsCSV),
			Reply:    CSV{},
		},
		{
			Pattern:  "POST /api/events/{code}/join",
			ID:       "joinEvent",
			Summary:  "Enter the caller",
			Endpoint: a.ForPlayers(a.JoinEvent),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "POST /api/events/{code}/leave",
			ID:       "leaveEvent",
			Summary:  "Withdraw the caller",
			Endpoint: a.ForPlayers(a.LeaveEvent),
			Reply:    wire.Empty{},
		},
		{
			Pattern:      "POST /api/events/{code}/next",
			ID:           "startRound",
			Summary:      "Start the next round, as an organiser",
			Endpoint:     a.ForPlayers(a.NextRound),
			Body:         wire.RoundNumber{},
			OptionalBody: true,
			Reply:        wire.Empty{},
		},
		{
			Pattern:      "POST /api/events/{code}/end-round",
			ID:           "endRound",
			Summary:      "End the running round, as an organiser",
			Endpoint:     a.ForPlayers(a.EndRound),
			Body:         wire.RoundNumber{},
			OptionalBody: true,
			Reply:        wire.Empty{},
		},
		{
			Pattern:      "PATCH /api/events/{code}/rounds/{number}",
			ID:           "editRound",
			Summary:      "Void or restore a round, as an organiser",
			Endpoint:     a.ForPlayers(a.EditRound),
			Body:         wire.RoundChange{},
			OptionalBody: true,
			Reply:        wire.Empty{},
		},
		{
			Pattern:      "PATCH /api/events/{code}/entrants/{id}",
			ID:           "editEntrant",
			Summary:      "Rename, remove or appoint an entrant, as an organiser",
			Endpoint:     a.ForPlayers(a.EditEntrant),
			Body:         wire.EntrantChange{},
			OptionalBody: true,
			Reply:        wire.Empty{},
		},
		{
			Pattern:  "POST /api/events/{code}/commentary",
			ID:       "offerCommentary",
			Summary:  "Make the commentator's key, as an organiser",
			Endpoint: a.ForPlayers(a.OfferCommentary),
			Reply:    wire.Empty{},
		},
		{
			Pattern:  "DELETE /api/events/{code}/commentary",
			ID:       "revokeCommentary",
			Summary:  "Revoke the commentator's key, as an organiser",
			Endpoint: a.ForPlayers(a.RevokeCommentary),
			Reply:    wire.Empty{},
		},
	}
}
