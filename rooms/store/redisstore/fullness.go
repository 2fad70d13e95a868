package redisstore

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/redis/go-redis/v9"
)

// Fullness is that of the fullest master that answers before ctx ends. It fails if none does.
func (s *redisStore) Fullness(ctx context.Context) (float64, error) {
	if s.shards == nil {
		return fullnessOf(ctx, s.client.(*redis.Client))
	}
	type answer struct {
		fullness float64
		err      error
	}
	masters := slices.Collect(maps.Keys(s.shards.known()))
	answers := make(chan answer, len(masters))
	for _, master := range masters {
		go func() {
			fullness, err := fullnessOf(ctx, master)
			answers <- answer{fullness, err}
		}()
	}
	var found []float64
	errs := []error{errors.New("no master tells how full it is")}
	for range masters {
		select {
		case a := <-answers:
			errs = append(errs, a.err)
			if a.err == nil {
				found = append(found, a.fullness)
			}
		case <-ctx.Done():
		}
	}
	if len(found) == 0 {
		return 0, errors.Join(errs...)
	}
	return slices.Max(found), nil
}

// fullnessOf counts memory as Redis does when it refuses a write. With no maxmemory, the limit is the machine's.
func fullnessOf(ctx context.Context, master *redis.Client) (float64, error) {
	info := master.InfoMap(ctx, "memory")
	if err := info.Err(); err != nil {
		return 0, err
	}
	bytes := func(item string) float64 {
		n, _ := strconv.ParseFloat(info.Item("Memory", item), 64) // an item that is missing counts as 0
		return n
	}
	limit := cmp.Or(bytes("maxmemory"), bytes("total_system_memory"))
	if limit == 0 {
		return 0, errors.New("the server tells no limit to its memory")
	}
	return min((bytes("used_memory")-bytes("mem_not_counted_for_evict"))/limit, 1), nil
}
