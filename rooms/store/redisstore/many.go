package redisstore

import (
	"context"
	"errors"

	"github.com/redis/go-redis/v9"
)

func (s *redisStore) GetMany(ctx context.Context, names []string) ([][]byte, error) {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = keyOf("record", name)
	}
	if _, isCluster := s.client.(*redis.ClusterClient); isCluster {
		return s.getEach(ctx, keys)
	}
	if len(keys) == 0 {
		return nil, nil
	}
	var others []any
	for _, key := range keys[1:] {
		others = append(others, key)
	}
	replies, err := s.readList(ctx, "mget", keys[0], others...)
	if err != nil {
		return nil, err
	}
	values := make([][]byte, len(keys))
	for i, reply := range replies {
		if text, exists := reply.(string); exists {
			values[i] = []byte(text)
		}
	}
	return values, nil
}

// getEach pipelines a GET for each key, because a Cluster refuses an MGET of keys in different slots.
func (s *redisStore) getEach(ctx context.Context, keys []string) ([][]byte, error) {
	pipe := s.client.Pipeline()
	replies := make([]*redis.StringCmd, len(keys))
	for i, key := range keys {
		replies[i] = pipe.Get(ctx, key)
	}
	_, err := pipe.Exec(ctx)
	if err != nil && !errors.Is(err, redis.Nil) {
		return nil, err
	}
	values := make([][]byte, len(keys))
	for i, reply := range replies {
		value, err := reply.Bytes()
		switch {
		case errors.Is(err, redis.Nil):
		case err != nil: // Exec reports only the first error, which may have been a missing key
			return nil, err
		default:
			values[i] = value
		}
	}
	return values, nil
}
