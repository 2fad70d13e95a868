package access

import (
	"net/http"
	"net/url"
	"strings"
)

// IsHTTPS believes the header from anyone: a caller who lies in it only spoils their own reply.
func IsHTTPS(r *http.Request) bool {
	return r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
}

// Origin is the site that a request was made to, such as "https://example.org". The name is always the request's
// host. A proxy can hide the scheme and the port, so those come from the browser's Origin header if it has one.
func Origin(r *http.Request) string {
	site := url.URL{Scheme: "http", Host: r.Host}
	if IsHTTPS(r) {
		site.Scheme = "https"
	}
	page, err := url.Parse(r.Header.Get("Origin"))
	if err == nil && strings.EqualFold(page.Hostname(), site.Hostname()) {
		site = url.URL{Scheme: page.Scheme, Host: page.Host}
	}
	return site.String()
}
