// Package redisstore is the store on Redis, which any number of processes can share. A log is a
// stream, a record a string and a ranked set a sorted set, all under the prefix "gridrace:".
package redisstore

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
)

// backgroundTimeout bounds the calls to Redis that have no caller's context: flushes and subscriptions.
const backgroundTimeout = 5 * time.Second

type redisStore struct {
	*connection
	subscriber *subscriber

	mu     sync.Mutex
	closed bool
	queues map[*redis.Client]*queues // by a Cluster's master; otherwise one, under nil
}

// Open connects to one server, to a Cluster through any of its nodes, or through Sentinel if the URL
// has a master_name. docs/configuration.md gives the forms. Errors never hold a password.
func Open(ctx context.Context, address string) (store.Store, error) {
	c, err := connect(ctx, address)
	if err != nil {
		return nil, err
	}
	s := &redisStore{
		connection: c,
		subscriber: startSubscriber(c.open, c.client),
		queues:     map[*redis.Client]*queues{},
	}
	return s, nil
}

func (s *redisStore) Time(ctx context.Context) (time.Time, error) {
	if s.shards != nil {
		return s.shards.time(ctx)
	}
	return s.client.Time(ctx).Result()
}

func (s *redisStore) Close() error {
	err := s.close() // first, so that nothing below waits on a server that is silent
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for _, queues := range s.queues {
		queues.appends.Close()
		queues.reads.Close()
	}
	s.subscriber.workers.Wait()
	return err
}

// keyOf puts the name in a hash tag, so that keys of one name share a Cluster slot.
func keyOf(class, name string) string { return "gridrace:" + class + ":{" + name + "}" }

// nameOf is the inverse of keyOf.
func nameOf(key string) string { return key[strings.IndexByte(key, '{')+1 : len(key)-1] }
