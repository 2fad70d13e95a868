package redisstore

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
)

const scanCount = 256

func (s *redisStore) List(ctx context.Context, class store.Class, visit func([]store.Listed) error) error {
	masters, err := s.masters(ctx)
	if err != nil {
		return err
	}
	seen := map[string]bool{} // SCAN can give a key twice
	for _, master := range masters {
		err := scan(ctx, master, keyOf(string(class), "*"), func(conn *redis.Conn, keys []string) error {
			page, err := listKeys(ctx, s.pipelineBeside(conn), keys, seen)
			if err != nil || len(page) == 0 {
				return err
			}
			return visit(page)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *redisStore) masters(ctx context.Context) ([]*redis.Client, error) {
	if s.shards == nil {
		return []*redis.Client{s.client.(*redis.Client)}, nil
	}
	return reloadMasters(ctx, s.shards.client)
}

// scan uses one connection throughout, and fails if that is lost. After a restart or a failover the
// cursor would mean something else, and keys would be missed silently.
func scan(ctx context.Context, master *redis.Client, pattern string, visit func(conn *redis.Conn, keys []string) error) error {
	conn := master.Conn()
	defer conn.Close()
	var cursor uint64
	for {
		keys, next, err := conn.Scan(ctx, cursor, pattern, scanCount).Result()
		if err != nil {
			return err
		}
		if err := visit(conn, keys); err != nil {
			return err
		}
		if next == 0 {
			return nil
		}
		cursor = next
	}
}

// pipelineBeside returns a pipeline for use while a scan holds a connection. It shares that connection, since a
// full pool may have no other to give. Only a Cluster needs its own client, to follow a key that has moved.
func (s *redisStore) pipelineBeside(conn *redis.Conn) redis.Pipeliner {
	if s.shards != nil {
		return s.client.Pipeline()
	}
	return conn.Pipeline()
}

// listKeys gives the name and ttl of each key that still exists and is not in seen, and adds it to seen.
func listKeys(ctx context.Context, pipe redis.Pipeliner, keys []string, seen map[string]bool) (page []store.Listed, err error) {
	ttls := make([]*redis.DurationCmd, len(keys))
	for i, key := range keys {
		ttls[i] = pipe.PTTL(ctx, key)
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	const never = -1 // what PTTL says of a key with no expiry; 0 and -2 mean that it has gone
	for i, key := range keys {
		if ttl := ttls[i].Val(); !seen[key] && (ttl > 0 || ttl == never) {
			seen[key] = true
			page = append(page, store.Listed{Name: nameOf(key), TTL: max(ttl, 0)})
		}
	}
	return page, nil
}

func (s *redisStore) Load(ctx context.Context, log string, entries []store.Entry, ttl time.Duration) error {
	key, tx := keyOf("log", log), s.client.TxPipeline()
	tx.Del(ctx, key)
	for _, e := range entries {
		tx.XAdd(ctx, &redis.XAddArgs{Stream: key, ID: streamID(e.At), Values: []any{"d", e.Data}})
	}
	if ttl != 0 {
		tx.PExpire(ctx, key, ttl)
	}
	replies, err := tx.Exec(ctx)
	for _, reply := range replies {
		if redis.IsOOMError(reply.Err()) { // the transaction's own error gives no cause
			return reply.Err()
		}
	}
	return err
}
