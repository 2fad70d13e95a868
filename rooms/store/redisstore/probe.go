package redisstore

import (
	"context"
	"strconv"

	"github.com/redis/go-redis/v9"
)

// probeScript does what an append does, and leaves nothing behind. Redis does not undo a script that
// fails, so it publishes before it writes.
var probeScript = redis.NewScript(`
local log, publish = KEYS[1], ARGV[1]
redis.call(publish, log, '')
redis.call('XADD', log, 'MAXLEN', 0, '*', 'd', '')
return redis.call('DEL', log)`)

// Probe fails unless a log can be appended to, which takes free memory and the right to publish. On a
// Cluster one working shard is enough: every node shares a shard's failure, so taking nodes out of
// service would only stop the rooms on the other shards too.
//
// The server finds this method by its name, and calls it for /readyz.
func (s *redisStore) Probe(ctx context.Context) error {
	_, err := firstSuccess(ctx, s.probeKeys(ctx), func(ctx context.Context, key string) (any, error) {
		return nil, s.probe(ctx, key)
	})
	return err
}

func (s *redisStore) probe(ctx context.Context, key string) error {
	return probeScript.Run(ctx, s.client, []string{key}, s.subscriber.publishCommand()).Err()
}

// probeKeys gives a key on each master. It tries numbered names, and may miss a master with few slots.
func (s *redisStore) probeKeys(ctx context.Context) (keys []string) {
	keyNumber := func(n int) string { return keyOf("log", "probe:"+strconv.Itoa(n)) }
	if s.shards == nil {
		return []string{keyNumber(0)}
	}
	const triesPerMaster = 20
	masters := len(s.shards.known())
	covered := map[*redis.Client]bool{}
	for n := 0; n < triesPerMaster*masters && len(keys) < masters; n++ {
		master, err := s.shards.client.MasterForKey(ctx, keyNumber(n))
		if err == nil && !covered[master] {
			covered[master] = true
			keys = append(keys, keyNumber(n))
		}
	}
	return keys
}
