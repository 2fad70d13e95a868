package access

import (
	"net/http"
	"strings"

	"github.com/gridrace/gridrace/rooms/players"
)

// The names under which a token, or the player whom a page means, travels.
const (
	CookieName    = "gridrace"
	RenewalHeader = "Gridrace-Token"
	PlayerHeader  = "Gridrace-Player"
)

// tokenProtocol, followed by a token, is a subprotocol that a WebSocket can offer.
const tokenProtocol = "bearer."

func tokenOf(r *http.Request) (token string, isBearer bool) {
	if token, ok := BearerToken(r); ok {
		return token, true
	}
	if cookie, err := r.Cookie(CookieName); err == nil {
		return cookie.Value, false
	}
	return "", false
}

// BearerToken ignores other schemes, since a proxy in front may ask browsers for a password.
func BearerToken(r *http.Request) (token string, ok bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return socketToken(r)
	}
	return strings.TrimSpace(token), true
}

// socketToken finds a token among a WebSocket's subprotocols. They are the only header that a page can set on a
// socket, and a page of another site has no cookie to send.
func socketToken(r *http.Request) (token string, ok bool) {
	for _, header := range r.Header.Values("Sec-WebSocket-Protocol") {
		for protocol := range strings.SplitSeq(header, ",") {
			token, ok = strings.CutPrefix(strings.TrimSpace(protocol), tokenProtocol)
			if ok {
				return token, true
			}
		}
	}
	return "", false
}

// SetCookie gives a browser its token, or clears the cookie if the token is empty.
func SetCookie(w http.ResponseWriter, r *http.Request, token string) {
	cookie := &http.Cookie{
		Name:     CookieName,
		Value:    token,
		Path:     "/",
		MaxAge:   int(players.Lifetime.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   IsHTTPS(r), // not always: browsers drop a Secure cookie on plain HTTP over a LAN
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}
