package testbed

import (
	"context"
	"errors"
	"time"
)

// Pair is a master and its replica. In a Cluster without replicas, the second is nil.
type Pair struct{ Master, Replica *Server }

// Stall cuts the replica off from its master's writes, but not from whoever could promote it. It calls begin
// just before, and makes sure that the replica has every write from before that call.
func (p *Pair) Stall(ctx context.Context, begin func()) error {
	if err := p.beginTail(ctx, begin); err != nil {
		return err
	}
	// With a password that the master does not know, the replica cannot connect again.
	return errors.Join(
		p.Replica.admin.ConfigSet(ctx, "masterauth", "stalled").Err(),
		p.Master.admin.ClientKillByFilter(ctx, "TYPE", "replica").Err(),
	)
}

func (p *Pair) beginTail(ctx context.Context, begin func()) error {
	if err := await(ctx, "the replica to confirm a write", p.replicated); err != nil {
		return err
	}
	begin()
	if !p.replicated(ctx) {
		return errors.New("the replica has fallen behind by itself")
	}
	return nil
}

// replicated reports whether the replica has every write that the master had when it was called.
func (p *Pair) replicated(ctx context.Context) bool {
	conn := p.Master.admin.Conn() // WAIT is for the writes of its own connection
	defer conn.Close()
	// Any write will do, and this one needs no key, which a Cluster might keep on another shard.
	const library = "#!lua name=faults\nredis.register_function('marker', function() end)"
	return conn.FunctionLoadReplace(ctx, library).Err() == nil && conn.Wait(ctx, 1, 2*time.Second).Val() == 1
}

// AwaitPromotion waits until the replica is the master, and swaps the two.
func (p *Pair) AwaitPromotion(ctx context.Context) error {
	if err := await(ctx, "the replica's promotion", p.Replica.isMaster); err != nil {
		return err
	}
	p.Master, p.Replica = p.Replica, p.Master
	return p.Master.admin.ConfigSet(ctx, "masterauth", "").Err()
}

// AwaitDemotion waits until a former master has learnt that it was replaced.
func (p *Pair) AwaitDemotion(ctx context.Context) error {
	return await(ctx, "the former master to step down", func(ctx context.Context) bool {
		return p.Replica.admin.Ping(ctx).Err() == nil && !p.Replica.isMaster(ctx)
	})
}

// AwaitReplica waits until the replica follows the master.
func (p *Pair) AwaitReplica(ctx context.Context) error {
	return await(ctx, "the replica to catch up", p.Replica.followsMaster)
}
