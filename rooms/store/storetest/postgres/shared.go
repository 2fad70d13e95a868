package postgres

import (
	"context"
	"errors"
	"sync"
)

// Test is the part of testing.TB that Shared needs. The fault tool would otherwise link package testing.
type Test interface {
	Context() context.Context
	Skip(args ...any)
	Fatal(args ...any)
}

// Shared is one server for all of a package's tests, which is started when the first needs it. Close it in TestMain.
type Shared struct {
	once   sync.Once
	server *Server
	err    error
}

// Server skips the test if PostgreSQL is not installed.
func (s *Shared) Server(t Test) *Server {
	s.once.Do(func() { s.server, s.err = Start(context.Background()) })
	if errors.Is(s.err, ErrMissing) {
		t.Skip("skipped:", s.err)
	} else if s.err != nil {
		t.Fatal(s.err)
	}
	return s.server
}

// Database returns the URL of a new, empty database.
func (s *Shared) Database(t Test) string {
	url, err := s.Server(t).NewDatabase(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return url
}

// Close stops the server, if any test started it.
func (s *Shared) Close() {
	if s.server != nil {
		s.server.Close()
	}
}
