package archive

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
)

// ErrBadURL is in Open's error for a URL that it cannot read.
var ErrBadURL = errors.New("not a PostgreSQL URL")

var errUnescaped = fmt.Errorf("%w: percent-encode any of @ / ? # %% or a space in its user, password or options", ErrBadURL)

// parseURL never quotes the password. The errors of pgx quote the URL, and can miss a password that is badly escaped.
func parseURL(url string) (*pgxpool.Config, error) {
	scheme, rest, _ := strings.Cut(url, "://")
	if scheme != "postgres" && scheme != "postgresql" {
		return nil, fmt.Errorf("%w: it must begin with postgres://", ErrBadURL)
	}
	at := strings.LastIndex(rest, "@")
	credentials, location := rest[:max(at, 0)], rest[at+1:]
	if strings.ContainsAny(credentials, "@/?#") { // part of the password would pass for a host or a database
		return nil, errUnescaped
	}
	config, err := pgxpool.ParseConfig(url)
	if err == nil {
		return config, nil
	}
	_, err = pgxpool.ParseConfig("postgres://" + location)
	switch {
	case err == nil:
		return nil, errUnescaped
	case at < 0 && strings.Contains(location, ":"), strings.Contains(location, "password"): // it may still hold one
		return nil, fmt.Errorf("%w: check its host, port and options", ErrBadURL)
	}
	return nil, fmt.Errorf("%w: %w", ErrBadURL, err)
}
