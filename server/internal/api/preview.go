package api

import (
	"fmt"
	"net/http"

	"github.com/gridrace/gridrace/game/kinds"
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
func (a *API) Preview(r *http.Request) pages.Preview {
	preview := pages.Preview{Origin: "http://" + r.Host}
	if access.IsHTTPS(r) {
		preview.Origin = "https://" + r.Host
	}
	if r.Pattern == EventPage {
		return a.previewEvent(r, preview)
	}
	return a.previewRoom(r, preview)
}

func (a *API) previewEvent(r *http.Request, preview pages.Preview) pages.Preview {
	var found event.Summary
	err := a.Access.LookUpEvent(a.Access.TokenCaller(r), r.PathValue("code"), func(code string) (err error) {
		found, err = a.Rooms.Events().Find(code)
		return err
	})
	if err != nil {
		return preview // the page itself will say what is wrong
	}
	preview.Title = found.Name
	preview.Description = "A puzzle competition on Gridrace. Join with one press, and no sign-up."
	if found.Phase == event.Finished {
		preview.Description = "The final standings of a puzzle competition on Gridrace."
	}
	return preview
}

func (a *API) previewRoom(r *http.Request, preview pages.Preview) pages.Preview {
	var room rooms.Summary
	err := a.Access.LookUpRoom(a.Access.TokenCaller(r), r.PathValue("code"), func(code string) (err error) {
		room, err = a.Rooms.Find(code)
		return err
	})
	if err != nil {
		return preview // it is not a room's page, or the page itself will say what is wrong
	}
	kind, err := kinds.Find(room.Settings.Kind)
	if err != nil {
		return preview
	}
	preview.Title = "Race me at " + kind.Info().Title
	if r.Pattern == WatchPage {
		preview.Title = "Watch a race at " + kind.Info().Title
	}
	preview.Description = fmt.Sprintf("Room %s on Gridrace. One puzzle for everyone, and no sign-up.", room.Code)
	if room.Settings.Sprint {
		preview.Description = fmt.Sprintf("Room %s on Gridrace. A sprint: the most puzzles in three minutes wins. No sign-up.", room.Code)
	}
	return preview
}
