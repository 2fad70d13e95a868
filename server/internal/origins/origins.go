// Package origins decides what the pages of other sites may do. Those that the operator names may post, open
// sockets and read the API's replies. The others may do none of these.
package origins

import (
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/rs/cors"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/httpjson"
)

// preflightLifetime is how long a browser may keep the answer to a preflight.
const preflightLifetime = 10 * time.Minute

var errCrossOrigin = failure.New(http.StatusForbidden, "cross_origin",
	reason.New("cross_origin", "requests from other sites are refused; the operator can allow one with --origins"))

// Policy is safe for concurrent use.
type Policy struct {
	named      []string
	protection *http.CrossOriginProtection
	cors       *cors.Cors
}

// Allow makes the policy for some origins, each like "https://example.org".
func Allow(named []string) (*Policy, error) {
	p := &Policy{protection: http.NewCrossOriginProtection()}
	for _, typed := range named {
		origin, err := parse(typed)
		if err != nil {
			return nil, fmt.Errorf("%w; write it like https://example.org", err)
		}
		p.named = append(p.named, origin)
	}
	// Credentials are not allowed. A page acts for the players whose tokens it holds, and cannot read what the
	// visitor's own cookie would get, such as a recovery code.
	p.cors = cors.New(cors.Options{
		AllowOriginFunc: p.isNamed,
		AllowedMethods:  []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPatch, http.MethodDelete},
		AllowedHeaders:  []string{"Authorization", "Content-Type", access.PlayerHeader},
		ExposedHeaders:  []string{"Allow", "Content-Disposition", "Retry-After", "WWW-Authenticate", access.RenewalHeader},
		MaxAge:          int(preflightLifetime.Seconds()),
	})
	return p, nil
}

// parse returns an origin as browsers send it: in lower case, and without its scheme's usual port.
func parse(typed string) (string, error) {
	// This only checks the form. The policy's own protection trusts no origin, so that isNamed alone decides.
	if err := http.NewCrossOriginProtection().AddTrustedOrigin(typed); err != nil {
		return "", err
	}
	if strings.Contains(typed, "*") {
		// Not an error, because the first release started with such a setting.
		slog.Warn("a wildcard in --origins matches no site, so name each one", "origin", typed)
	}
	origin := strings.ToLower(typed)
	switch {
	case strings.HasPrefix(origin, "https:"):
		return strings.TrimSuffix(origin, ":443"), nil
	case strings.HasPrefix(origin, "http:"):
		return strings.TrimSuffix(origin, ":80"), nil
	}
	return origin, nil
}

func (p *Policy) isNamed(origin string) bool { return slices.Contains(p.named, origin) }

// Guard applies the policy to a handler's requests.
func (p *Policy) Guard(next http.Handler) http.Handler {
	checked := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !p.admits(r) {
			httpjson.WriteError(w, errCrossOrigin)
			return
		}
		next.ServeHTTP(w, r)
	})
	if len(p.named) == 0 {
		return checked
	}
	shared := p.cors.Handler(checked)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isAPI(r.URL.Path) {
			shared.ServeHTTP(w, r)
			return
		}
		checked.ServeHTTP(w, r)
	})
}

// isAPI leaves out the client's pages and files, which caches then keep once for all origins.
func isAPI(path string) bool {
	return strings.HasPrefix(path, "/api/") || path == "/healthz" || path == "/readyz"
}

// admits checks a socket's handshake as a POST. It is a GET, but it acts for the player.
func (p *Policy) admits(r *http.Request) bool {
	if strings.HasSuffix(r.URL.Path, "/ws") {
		post := *r
		post.Method = http.MethodPost
		r = &post
	}
	return p.isNamed(r.Header.Get("Origin")) || p.protection.Check(r) == nil
}
