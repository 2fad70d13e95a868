package api

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// DownloadData is a file of the caller's own records, without what could sign someone in.
func (a *API) DownloadData(_ http.ResponseWriter, r *http.Request, player players.Account) (_ any, err error) {
	ctx, site := r.Context(), access.Origin(r)
	a.Rooms.AwaitResults(ctx, player.ID)
	data := wire.PlayerData{ExportedAt: time.Now().UnixMilli(), Player: convert.Account(player), Events: []wire.EnteredEvent{}}
	data.Records, err = a.Rooms.Identities().Records(ctx, player.ID)
	if err != nil {
		return nil, err
	}
	data.Access, err = a.accessOf(r, player)
	if err != nil {
		return nil, err
	}
	entries, err := a.Rooms.Identities().Entries(ctx, player.ID)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		data.Events = append(data.Events, wire.EnteredEvent{Code: e.Code, Alias: e.Alias, Link: site + "/e/" + e.Code})
	}
	profile, err := a.Players.Profile(ctx, player.ID)
	if err != nil {
		return nil, err
	}
	data.Replays = replayLinks(site, profile)
	file, err := json.MarshalIndent(data, "", "  ")
	return httpjson.Download{Name: "gridrace-data.json", ContentType: "application/json", Data: append(file, '\n')}, err
}

func replayLinks(site string, profile *players.Profile) []string {
	links := []string{}
	for _, past := range slices.Concat(profile.Races, profile.Bests) {
		if link := site + "/replay/" + past.ID; !slices.Contains(links, link) {
			links = append(links, link)
		}
	}
	return links
}
