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

// Replays gives the set of the replays' keys in Redis.
func (tb *Testbed) Replays(ctx context.Context) (map[string]bool, error) {
	keys := map[string]bool{}
	err := tb.eachKey(ctx, ReplayKey("*"), func(_ *Server, key string) error {
		keys[key] = true
		return nil
	})
	return keys, err
}

// Unarchived is Replays with the events' keys too, but for the events that have moved. Each of those leaves one entry.
func (tb *Testbed) Unarchived(ctx context.Context) (map[string]bool, error) {
	keys, err := tb.Replays(ctx)
	if err != nil {
		return nil, err
	}
	err = tb.eachKey(ctx, EventKey("*"), func(master *Server, key string) error {
		entries, err := master.admin.XLen(ctx, key).Result()
		if entries > 1 {
			keys[key] = true
		}
		return err
	})
	return keys, err
}
