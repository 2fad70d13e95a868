package faults

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/testbed"
)

// otherKeysMoved is how many keys a resharding picks besides those of live rooms.
const otherKeysMoved = 50

// busyShard finds the shard whose rooms have the most players, and the keys of those rooms.
func (in *Injector) busyShard(ctx context.Context) (busiest *testbed.Pair, rooms []string, err error) {
	cluster := in.testbed.Cluster
	busiest = cluster.Shards[0]
	seats := map[*testbed.Pair][]string{} // a room's key for each player
	online, _ := in.crowd.Sockets()
	for _, s := range online {
		if s.Player == "" {
			continue
		}
		key := testbed.RoomKey(s.Room)
		shard, err := cluster.ShardOf(ctx, key)
		if err != nil {
			return nil, nil, err
		}
		seats[shard] = append(seats[shard], key)
		if len(seats[shard]) > len(seats[busiest]) {
			busiest = shard
		}
	}
	slices.Sort(seats[busiest])
	return busiest, slices.Compact(seats[busiest]), nil
}

// killShardMaster has one shard lose its tail while the others keep theirs.
func (in *Injector) killShardMaster(ctx context.Context, p params) (resent int, err error) {
	cluster := in.testbed.Cluster
	shard, _, err := in.busyShard(ctx)
	if err != nil {
		return 0, err
	}
	began, before := time.Now(), in.resent()
	killed := shard.Master
	err = in.loseTail(ctx, p, shard, func() error {
		killed.Kill()
		return nil
	})
	if err != nil {
		return 0, err
	}
	if err := cluster.AwaitFailover(ctx, shard); err != nil {
		return 0, err
	}
	if err := killed.Start(ctx); err != nil {
		return 0, err
	}
	in.awaitResumed(ctx, began, noticesLostTail)
	err = cluster.AwaitHealthy(ctx)
	return in.resent() - before, err
}

func (in *Injector) hangShardMaster(ctx context.Context, p params) (int, error) {
	cluster := in.testbed.Cluster
	shard, _, err := in.busyShard(ctx)
	if err != nil {
		return 0, err
	}
	resumed, err := in.hangMaster(ctx, p, shard, func() error { return cluster.AwaitFailover(ctx, shard) })
	return resumed, errors.Join(err, cluster.AwaitHealthy(ctx))
}

// reshard moves a shard's live rooms, and some of its other keys, to the next shard.
func (in *Injector) reshard(ctx context.Context, p params) (followed int, err error) {
	cluster := in.testbed.Cluster
	from, rooms, err := in.busyShard(ctx)
	if err != nil {
		return 0, err
	}
	to := cluster.Shards[(slices.Index(cluster.Shards, from)+1)%len(cluster.Shards)]
	others, err := from.Keys(ctx)
	if err != nil {
		return 0, err
	}
	p.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	rooms = slices.DeleteFunc(rooms, func(key string) bool { return !from.Subscribed(ctx, key) })

	migration, err := cluster.BeginMigration(ctx, from, to, slices.Concat(rooms, others[:min(len(others), otherKeysMoved)]))
	if err != nil {
		return 0, err
	}
	for _, step := range []func(context.Context) error{migration.MoveKeys, migration.Finish} {
		sleep(ctx, p.between(300*time.Millisecond, time.Second)) // so that players race in each state of the move
		if err := step(ctx); err != nil {
			return 0, err
		}
	}
	// A room whose visitors have left meanwhile is never subscribed to again.
	poll(ctx, time.Second, func() bool {
		followed = max(followed, count(rooms, func(key string) bool { return to.Subscribed(ctx, key) }))
		return followed == len(rooms)
	})
	return followed, migration.AwaitAgreement(ctx)
}
