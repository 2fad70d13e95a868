package redisstore

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
)

const (
	// topologyTimeout is how long one server may take to list the shards, before another is asked.
	topologyTimeout = time.Second
	// silenceLimit is how long a shard may leave a ping unanswered before it counts as silent.
	silenceLimit = 2 * time.Second
)

// shards keeps track of a Cluster's masters. go-redis learns of a failover when the old master redirects
// it or refuses to connect. A hung master does neither, so the Cluster has to be asked.
//
// It is a go-redis hook on the client of each server, for the sake of ProcessHook.
type shards struct {
	noHooks
	client  *redis.ClusterClient
	dialer  *dialer
	workers *sync.WaitGroup

	masters   atomic.Pointer[map[*redis.Client]*shard] // nil until the first refresh; a stored map never changes
	failovers atomic.Uint64
}

// ShardsOf returns nil unless a store came from Open, and is on a Cluster.
func ShardsOf(st store.Store) store.Shards {
	if s, ok := st.(*redisStore); ok && s.shards != nil {
		return s.shards
	}
	return nil
}

// Failovers also counts the masters that were there at first, and those that were added.
func (s *shards) Failovers() uint64 { return s.failovers.Load() }

// shard is the health of one master.
type shard struct {
	pinging atomic.Bool
	silent  atomic.Bool // the latest ping failed
}

// follow learns the masters, and then goes on refreshing them until open ends.
func (s *shards) follow(ctx, open context.Context) error {
	if err := s.refresh(ctx); err != nil {
		return err
	}
	s.workers.Go(func() {
		ticks := time.Tick(pollInterval)
		for {
			select {
			case <-ticks:
				s.pingAll(open)
				_ = s.refresh(open) // if no server answers, the masters stay as they were
			case <-open.Done():
				return
			}
		}
	})
	return nil
}

func (s *shards) known() map[*redis.Client]*shard {
	if masters := s.masters.Load(); masters != nil {
		return *masters
	}
	return nil
}

// refresh has go-redis reload its routes, and only then cuts the connections to former masters. So the
// calls that this interrupts are retried on the new masters.
func (s *shards) refresh(ctx context.Context) error {
	masters, err := reloadMasters(ctx, s.client)
	if err != nil {
		return err
	}
	before := s.known()
	after := map[*redis.Client]*shard{}
	for _, master := range masters {
		after[master] = before[master]
		if after[master] == nil {
			after[master] = new(shard)
			s.failovers.Add(1)
			s.dialer.admit(master.Options().Addr)
		}
	}
	s.masters.Store(&after)
	for master, health := range before {
		if after[master] == nil {
			s.workers.Go(func() { s.retireIfHung(ctx, master, health) })
		}
	}
	return nil
}

// retireIfHung spares a server that answers. If that has been replaced, it redirects calls itself. It may
// also still be a master, and have been left out by a server that has just joined the Cluster.
func (s *shards) retireIfHung(ctx context.Context, master *redis.Client, health *shard) {
	ctx, cancel := context.WithTimeout(ctx, pollInterval)
	defer cancel()
	hung := health.silent.Load() || master.Ping(ctx).Err() != nil
	listedAgain := s.known()[master] != nil
	if hung && !listedAgain {
		s.dialer.retire(master.Options().Addr)
	}
}

// reloadMasters asks the Cluster for its masters. If no server answers, it gives those that it knew.
func reloadMasters(ctx context.Context, cluster *redis.ClusterClient) (masters []*redis.Client, err error) {
	var mu sync.Mutex
	err = cluster.ForEachMaster(ctx, func(_ context.Context, master *redis.Client) error {
		mu.Lock()
		defer mu.Unlock()
		masters = append(masters, master)
		return nil
	})
	return masters, err
}

// pingAll does not wait for the answers. A master has at most one ping outstanding.
func (s *shards) pingAll(ctx context.Context) {
	for master, health := range s.known() {
		outstanding := health.pinging.Swap(true)
		if outstanding {
			continue
		}
		s.workers.Go(func() {
			defer health.pinging.Store(false)
			ctx, cancel := context.WithTimeout(ctx, silenceLimit)
			defer cancel()
			health.silent.Store(master.Ping(ctx).Err() != nil)
		})
	}
}

func (s *shards) isSilent(master *redis.Client) bool {
	health := s.known()[master]
	return health != nil && health.silent.Load()
}

// time reads the clock of whichever master answers first.
func (s *shards) time(ctx context.Context) (time.Time, error) {
	masters := slices.Collect(maps.Keys(s.known()))
	return firstSuccess(ctx, masters, func(ctx context.Context, master *redis.Client) (time.Time, error) {
		return master.Time(ctx).Result()
	})
}

// firstSuccess calls ask for all targets at once, and does not wait for the rest once one has succeeded.
func firstSuccess[T, R any](ctx context.Context, targets []T, ask func(context.Context, T) (R, error)) (R, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type result struct {
		value R
		err   error
	}
	results := make(chan result, len(targets))
	for _, target := range targets {
		go func() {
			value, err := ask(ctx, target)
			results <- result{value, err}
		}()
	}
	last := result{err: errors.New("the Cluster has no working master")}
	for range targets {
		last = <-results
		if last.err == nil {
			break
		}
	}
	return last.value, last.err
}

// ProcessHook bounds the question for the shards, which go-redis puts to one server after another, and
// checks its answer. Other commands pass unchanged.
func (s *shards) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) error {
		if cmd.Name() != "cluster" {
			return next(ctx, cmd)
		}
		if s.known() != nil { // a slow network or machine must not keep the store from opening
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, topologyTimeout)
			defer cancel()
		}
		err := next(ctx, cmd)
		listing, ok := cmd.(*redis.ClusterShardsCmd)
		if ok && slices.ContainsFunc(listing.Val(), hasNoSlots) {
			return errShardWithoutSlots
		}
		return err
	}
}

// errShardWithoutSlots makes go-redis ask CLUSTER SLOTS instead, which lists just the current masters.
// After a failover CLUSTER SHARDS can be misleading: Redis 7.0 lists the former master as a shard of its
// own, and Redis 8.8 can leave out the slots of the new one.
var errShardWithoutSlots = errors.New("CLUSTER SHARDS lists a shard without slots")

func hasNoSlots(shard redis.ClusterShard) bool { return len(shard.Slots) == 0 }
