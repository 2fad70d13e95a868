package api

import (
	"cmp"
	"net/http"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/pages"
)

// The patterns of the links whose previews differ from that of a room's invite.
const (
	WatchPage = "/watch/{code}"
	EventPage = "/e/{code}"
)

// Preview describes a page to the chat apps that unfurl its link, which run no scripts.
func (a *API) Preview(r *http.Request, words pages.Sentences) pages.Preview {
	preview := pages.Preview{Origin: "http://" + r.Host}
	if access.IsHTTPS(r) {
		preview.Origin = "https://" + r.Host
	}
	if r.Pattern == EventPage {
		return a.previewEvent(r, words, preview)
	}
	return a.previewRoom(r, words, preview)
}

func (a *API) previewEvent(r *http.Request, words pages.Sentences, preview pages.Preview) pages.Preview {
	var found event.Summary
	err := a.Access.LookUpEvent(a.Access.TokenCaller(r), r.PathValue("code"), func(code string) (err error) {
		found, err = a.Rooms.Events().Find(code)
		return err
	})
	if err != nil {
		return preview // the page itself will say what is wrong
	}
	preview.Title = found.Name
	preview.Description = words.Event
	if found.Phase == event.Finished {
		preview.Description = words.FinishedEvent
	}
	return preview
}

func (a *API) previewRoom(r *http.Request, words pages.Sentences, preview pages.Preview) pages.Preview {
	var room rooms.Summary
	err := a.Access.LookUpRoom(a.Access.TokenCaller(r), r.PathValue("code"), func(code string) (err error) {
		room, err = a.Rooms.Find(code)
		return err
	})
	if err != nil {
		return preview // it is not a room's page, or the page itself will say what is wrong
	}
	puzzle := cmp.Or(words.Puzzles[room.Settings.Kind], room.Settings.Kind)
	preview.Title = pages.Fill(words.RaceMe, puzzle)
	if r.Pattern == WatchPage {
		preview.Title = pages.Fill(words.Watch, puzzle)
	}
	preview.Description = pages.Fill(words.Room, room.Code)
	if room.Settings.Sprint {
		preview.Description = pages.Fill(words.Sprint, room.Code)
	}
	return preview
}
