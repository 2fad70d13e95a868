package testbed

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

// Server is a master, a replica or a Sentinel.
type Server struct {
	*child.Process
	admin *redis.Client // for the tool's own commands
}

func (tb *Testbed) startRedis(ctx context.Context, args []string, config ...string) (*Server, error) {
	process, err := child.Redis(ctx, child.Options{Dir: tb.newFolder("redis"), Args: args}, config...)
	if err != nil {
		return nil, err
	}
	server := &Server{process, redis.NewClient(&redis.Options{Addr: process.Addr})}
	tb.onClose(func() {
		server.admin.Close()
		_ = process.Stop(2 * time.Second) // SIGTERM before SIGKILL, so that Redis ends any child of its own
	})
	return server, nil
}

func (tb *Testbed) startDataServer(ctx context.Context, config ...string) (*Server, error) {
	server, err := tb.startRedis(ctx, nil, append([]string{"repl-diskless-sync-delay 0"}, config...)...)
	if err == nil {
		tb.dataServers = append(tb.dataServers, server)
	}
	return server, err
}

func (tb *Testbed) startOneRedis(ctx context.Context) (url string, err error) {
	server, err := tb.startDataServer(ctx)
	if err != nil {
		return "", err
	}
	return "redis://" + server.Addr, nil
}

func (s *Server) isMaster(ctx context.Context) bool {
	return strings.Contains(s.admin.Info(ctx, "replication").Val(), "role:master")
}

func (s *Server) followsMaster(ctx context.Context) bool {
	return strings.Contains(s.admin.Info(ctx, "replication").Val(), "master_link_status:up")
}

// hostAndPort writes an address as Redis's configuration takes it.
func hostAndPort(addr string) string { return strings.Replace(addr, ":", " ", 1) }

// RoomKey is the key of a room's log, and the name of its channel.
func RoomKey(code string) string { return "gridrace:log:{room:" + code + "}" }

// eachKey visits the keys that match a pattern, on every master. No server may be down.
func (tb *Testbed) eachKey(ctx context.Context, pattern string, visit func(master *Server, key string) error) error {
	for _, server := range tb.dataServers {
		if !server.isMaster(ctx) {
			continue
		}
		keys, err := server.admin.Keys(ctx, pattern).Result()
		for _, key := range keys {
			err = errors.Join(err, visit(server, key))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// RoomFormats gives the newest format in each room's log, by the log's key.
func (tb *Testbed) RoomFormats(ctx context.Context) (map[string]int, error) {
	formats := map[string]int{}
	err := tb.eachKey(ctx, RoomKey("*"), func(master *Server, key string) error {
		messages, err := master.admin.XRange(ctx, key, "-", "+").Result()
		for _, message := range messages {
			var entry struct{ V int }
			data, _ := message.Values["d"].(string)
			_ = json.Unmarshal([]byte(data), &entry) // the snapshot in a trimmed log is packed, and is left out
			formats[key] = max(formats[key], entry.V)
		}
		return err
	})
	return formats, err
}

// TrimmedRooms counts the rooms whose logs have been trimmed, and so no longer begin with entry 1.
func (tb *Testbed) TrimmedRooms(ctx context.Context) (count int, err error) {
	err = tb.eachKey(ctx, RoomKey("*"), func(master *Server, key string) error {
		first, err := master.admin.XRangeN(ctx, key, "-", "+", 1).Result()
		if len(first) > 0 && !strings.HasPrefix(first[0].ID, "1-") {
			count++
		}
		return err
	})
	return count, err
}
