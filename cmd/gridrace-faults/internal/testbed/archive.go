package testbed

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/gridrace/gridrace/rooms/store/storetest/postgres"
)

// Archive is the PostgreSQL that the nodes move replays and finished events to.
type Archive struct {
	*postgres.Server
	url string
}

func (tb *Testbed) startArchive(ctx context.Context) error {
	server, err := postgres.Start(ctx)
	if err != nil {
		return err
	}
	tb.onClose(server.Close)
	tb.Archive = &Archive{Server: server}
	tb.Archive.url, err = server.NewDatabase(ctx)
	return err
}

// AwaitUse waits until the nodes have moved something to the archive.
func (a *Archive) AwaitUse(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, a.url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return await(ctx, "a first replay in the archive", func(ctx context.Context) bool {
		return conn.QueryRow(ctx, "SELECT 1 FROM gridrace_records LIMIT 1").Scan(new(int)) == nil
	})
}

// ReplayKey is the key of a replay in Redis.
func ReplayKey(id string) string { return "gridrace:record:{replay:" + id + "}" }

// EventKey is the key of an event's log in Redis.
func EventKey(code string) string { return "gridrace:log:{event:" + code + "}" }

// Keys gives the set of the keys in Redis that match any of some patterns.
func (tb *Testbed) Keys(ctx context.Context, patterns ...string) (map[string]bool, error) {
	keys := map[string]bool{}
	for _, pattern := range patterns {
		err := tb.eachKey(ctx, pattern, func(_ *Server, key string) error {
			keys[key] = true
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return keys, nil
}
