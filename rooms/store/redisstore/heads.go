package redisstore

import (
	"context"
	"sync"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
)

// Heads asks each shard of a Cluster on its own, and skips those that are silent. In one pipeline, a
// hung shard would hold back the answers of the others, and a failed one would fail them all.
func (s *redisStore) Heads(ctx context.Context, logs []string) []store.Position {
	heads := make([]store.Position, len(logs))
	byMaster := map[*redis.Client][]int{} // indexes into logs; all under nil, unless it is a Cluster
	for i, log := range logs {
		if master, usable := s.answeringMaster(ctx, keyOf("log", log)); usable {
			byMaster[master] = append(byMaster[master], i)
		}
	}
	if s.shards != nil { // a shard may have hung too recently to count as silent
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, silenceLimit)
		defer cancel()
	}
	var pipelines sync.WaitGroup
	for _, indexes := range byMaster {
		pipelines.Go(func() { s.readHeads(ctx, logs, indexes, heads) })
	}
	pipelines.Wait()
	return heads
}

// answeringMaster finds the Cluster master that holds a key, and reports whether it is worth asking.
func (s *redisStore) answeringMaster(ctx context.Context, key string) (master *redis.Client, usable bool) {
	if s.shards == nil {
		return nil, true
	}
	master, err := s.shards.client.MasterForKey(ctx, key)
	return master, err == nil && !s.shards.isSilent(master)
}

// readHeads sets heads[i] for each i in indexes, in one round trip.
func (s *redisStore) readHeads(ctx context.Context, logs []string, indexes []int, heads []store.Position) {
	pipe := s.client.Pipeline()
	replies := make([]*redis.XMessageSliceCmd, len(indexes))
	for n, i := range indexes {
		replies[n] = pipe.XRevRangeN(ctx, keyOf("log", logs[i]), "+", "-", 1)
	}
	_, _ = pipe.Exec(ctx) // a reply that failed is empty
	for n, i := range indexes {
		if last := replies[n].Val(); len(last) > 0 {
			heads[i], _ = position(last[0].ID)
		}
	}
}
