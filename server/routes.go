package server

import (
	"net/http"

	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/hub"
	"github.com/gridrace/gridrace/server/internal/pages"
)

// clientPages are the paths that the client knows. It is served at any other too, as a 404.
var clientPages = []string{
	"/{$}", "/r/{code}", api.WatchPage, "/learn", "/learn/{kind}", "/match/{kind}", "/tv",
	"/drills", "/drills/{kind}", "/drills/{kind}/{technique}",
	"/daily", "/daily/{id}", "/replay/{id}", "/ratings", "/ratings/{kind}", "/me", "/p/{id}", "/claim", "/sign-in",
	"/events", "/e", api.EventPage, "/e/{code}/screen",
	"/groups", "/g/{id}", "/join",
	"/privacy", "/moderation", "/moderation/log",
}

func routes(a *api.API, sockets *hub.Hub, site *pages.Site) *http.ServeMux {
	handle := httpjson.Handle
	mux := http.NewServeMux()
	for path, methods := range map[string]httpjson.Methods{
		"/api/players":                       {"POST": handle(a.CreatePlayer)},
		"/api/players/{id}":                  {"GET": a.ForAnyone(a.Profile)},
		"/api/players/{id}/sprints":          {"GET": a.ForAnyone(a.SprintBests)},
		"/api/session":                       {"POST": handle(a.Session), "PATCH": a.ForPlayers(a.Rename), "DELETE": a.ForAccounts(a.DeletePlayer)},
		"/api/session/transfer":              {"POST": a.ForPlayers(a.OfferTransfer)},
		"/api/session/claim":                 {"POST": handle(a.ClaimTransfer)},
		"/api/session/recovery":              {"POST": a.ForAccounts(a.NewRecoveryCode), "DELETE": a.ForAccounts(a.RemoveRecoveryCode)},
		"/api/session/recover":               {"POST": handle(a.Recover)},
		"/api/session/passkeys":              {"POST": a.ForAccounts(a.AddPasskey)},
		"/api/session/passkeys/options":      {"POST": a.ForAccounts(a.BeginAddingPasskey)},
		"/api/session/passkeys/{id}":         {"DELETE": a.ForAccounts(a.RemovePasskey)},
		"/api/session/sign-in":               {"POST": handle(a.PasskeySignIn)},
		"/api/session/sign-in/options":       {"POST": handle(a.BeginPasskeySignIn)},
		"/api/session/access":                {"GET": a.ForAccounts(a.DescribeAccess)},
		"/api/session/devices":               {"DELETE": a.ForAccounts(a.SignOutOthers)},
		"/api/session/devices/{id}":          {"DELETE": a.ForAccounts(a.SignOutDevice)},
		"/api/session/prompts":               {"GET": a.ForAccounts(a.Prompts), "POST": a.ForAccounts(a.AnswerPrompts)},
		"/api/session/data":                  {"GET": a.ForAccounts(a.DownloadData)},
		"/api/session/races":                 {"GET": a.ForAnyone(a.ListUnfinished)},
		"/api/session/events":                {"GET": a.ForAnyone(a.ListEvents)},
		"/api/kinds":                         {"GET": handle(api.ListKinds)},
		"/api/rooms":                         {"POST": a.ForPlayers(a.CreateRoom)},
		"/api/rooms/{code}":                  {"GET": a.ForAnyone(a.FindRoom)},
		"/api/rooms/{code}/ws":               {"GET": sockets.Connect},
		"/api/events":                        {"POST": a.ForPlayers(a.CreateEvent)},
		"/api/events/{code}":                 {"GET": a.ForAnyone(a.Event), "PATCH": a.ForPlayers(a.EditEvent)},
		"/api/events/{code}/ws":              {"GET": sockets.ConnectToEvent},
		"/api/events/{code}/standings.csv":   {"GET": a.ForAnyone(a.StandingsCSV)},
		"/api/events/{code}/join":            {"POST": a.ForPlayers(a.JoinEvent)},
		"/api/events/{code}/leave":           {"POST": a.ForPlayers(a.LeaveEvent)},
		"/api/events/{code}/next":            {"POST": a.ForPlayers(a.NextRound)},
		"/api/events/{code}/end-round":       {"POST": a.ForPlayers(a.EndRound)},
		"/api/events/{code}/rounds/{number}": {"PATCH": a.ForPlayers(a.EditRound)},
		"/api/events/{code}/entrants/{id}":   {"PATCH": a.ForPlayers(a.EditEntrant)},
		"/api/events/{code}/commentary":      {"POST": a.ForPlayers(a.OfferCommentary), "DELETE": a.ForPlayers(a.RevokeCommentary)},
		"/api/groups":                        {"GET": a.ForAnyone(a.ListGroups), "POST": a.ForPlayers(a.CreateGroup)},
		"/api/groups/invitation":             {"POST": a.ForAnyone(a.DescribeInvite)},
		"/api/groups/join":                   {"POST": a.ForPlayers(a.JoinGroup)},
		"/api/groups/{id}":                   {"GET": a.ForAnyone(a.Group), "PATCH": a.ForPlayers(a.RenameGroup), "DELETE": a.ForAccounts(a.DeleteGroup)},
		"/api/groups/{id}/invite":            {"POST": a.ForAccounts(a.RenewInvite)},
		"/api/groups/{id}/leave":             {"POST": a.ForAccounts(a.LeaveGroup)},
		"/api/groups/{id}/members/{player}":  {"DELETE": a.ForAccounts(a.RemoveFromGroup)},
		"/api/groups/{id}/rooms":             {"POST": a.ForPlayers(a.CreateGroupRoom)},
		"/api/groups/{id}/events":            {"POST": a.ForPlayers(a.CreateGroupEvent)},
		"/api/groups/{id}/open/{code}":       {"DELETE": a.ForAccounts(a.WithdrawFromGroup)},
		"/api/puzzles/read":                  {"POST": a.ForPlayers(a.ReadPuzzles)},
		"/api/match":                         {"POST": a.ForPlayers(a.QuickMatch)},
		"/api/live":                          {"GET": handle(a.ListLive)},
		"/api/ratings/{kind}":                {"GET": a.ForAnyone(a.Ratings)},
		"/api/daily":                         {"GET": a.ForAnyone(a.ListDailies)},
		"/api/daily/{id}":                    {"POST": a.ForPlayers(a.AttemptDaily)},
		"/api/daily/{id}/leaderboard":        {"GET": a.ForAnyone(a.DailyLeaderboard)},
		"/api/replays/{id}":                  {"GET": a.ForAnyone(a.Replay)},
		"/api/replays/{id}/ghost":            {"POST": a.ForPlayers(a.RaceGhost)},
		"/api/drills":                        {"GET": handle(api.ListTechniques)},
		"/api/drills/{kind}/{technique}":     {"POST": handle(a.Drill)},
		"/api/session/times":                 {"GET": a.ForAccounts(a.Times)},
		"/api/session/times/{replay}":        {"GET": a.ForAccounts(a.CompareTime)},
		"/api/session/techniques":            {"GET": a.ForAccounts(a.Costs)},
		"/api/privacy":                       {"GET": handle(a.DescribePrivacy)},
		"/api/reports":                       {"POST": a.ForPlayers(a.Report)},
		"/api/session/moderation":            {"GET": a.ForAccounts(a.OwnModeration)},
		"/api/moderation/cases":              {"GET": a.ForModerators(a.ListCases)},
		"/api/moderation/actions":            {"GET": a.ForModerators(a.ListActions), "POST": a.ForModerators(a.Act)},
		"/api/moderation/actions/{id}/undo":  {"POST": a.ForModerators(a.Undo)},
		"/healthz":                           {"GET": handle(api.Healthy)},
		"/readyz":                            {"GET": handle(a.Ready)},
		"/":                                  {"GET": site.File},
	} {
		mux.Handle(path, methods)
	}
	mux.Handle("/api/", handle(api.NoRoute))
	for _, path := range clientPages {
		mux.Handle(path, httpjson.Methods{"GET": site.Page})
	}
	return mux
}
