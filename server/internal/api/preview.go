package api

import (
	"fmt"
	"net/http"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/pages"
)

// WatchPage is the pattern of a spectator's link, whose preview differs from an invite's.
const WatchPage = "/watch/{code}"

// Preview describes a page to the chat apps that unfurl its link, which run no scripts.
func (a *API) Preview(r *http.Request) pages.Preview {
	preview := pages.Preview{Origin: "http://" + r.Host}
	if access.IsHTTPS(r) {
		preview.Origin = "https://" + r.Host
	}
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
	return preview
}
