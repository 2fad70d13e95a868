package redisstore

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"
)

var swapScript = redis.NewScript(`
local key, old, value, ttl = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if (redis.call('GET', key) or '') ~= old then return 0 end
if value == '' then redis.call('DEL', key)
elseif ttl == '0' then redis.call('SET', key, value)
else redis.call('SET', key, value, 'PX', ttl) end
return 1`)

func (s *redisStore) Get(ctx context.Context, key string) ([]byte, error) {
	value, err := s.client.Get(ctx, keyOf("record", key)).Bytes()
	if errors.Is(err, redis.Nil) {
		return nil, nil
	}
	return value, err
}

func (s *redisStore) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	return guardError(swapScript.Run(ctx, s.client, []string{keyOf("record", key)}, old, value, ttl.Milliseconds()))
}
