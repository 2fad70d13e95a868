package server

import (
	"net/http"

	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/hub"
	"github.com/gridrace/gridrace/server/internal/pages"
	"github.com/gridrace/gridrace/server/internal/routes"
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

func newMux(a *api.API, sockets *hub.Hub, site *pages.Site) *http.ServeMux {
	mux := http.NewServeMux()
	for path, methods := range byPath(routes.All(a, sockets)) {
		mux.Handle(path, methods)
	}
	mux.Handle("/api/", httpjson.Handle(api.NoRoute))
	for _, path := range clientPages {
		mux.Handle(path, httpjson.Methods{"GET": site.Page})
	}
	mux.Handle("/", httpjson.Methods{"GET": site.File})
	return mux
}

func byPath(resources []routes.Resource) map[string]httpjson.Methods {
	paths := map[string]httpjson.Methods{}
	for _, resource := range resources {
		for _, route := range resource.Routes {
			method, path := route.MethodAndPath()
			if paths[path] == nil {
				paths[path] = httpjson.Methods{}
			}
			paths[path][method] = route.Endpoint.Serve
		}
	}
	return paths
}
