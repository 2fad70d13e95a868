package testbed

import (
	"context"
	"strings"
)

// Quorum is a master and a replica under three Sentinels, with Redis's default timeouts.
type Quorum struct {
	Pair
	Named *Server // the only Sentinel that the nodes' URL names
}

func (tb *Testbed) startQuorum(ctx context.Context) (url string, err error) {
	q := new(Quorum)
	tb.Quorum = q
	q.Master, err = tb.startDataServer(ctx)
	if err != nil {
		return "", err
	}
	q.Replica, err = tb.startDataServer(ctx, "replicaof "+hostAndPort(q.Master.Addr))
	if err != nil {
		return "", err
	}
	if err := q.AwaitReplica(ctx); err != nil {
		return "", err
	}
	sentinels := make([]*Server, 3)
	for i := range sentinels {
		sentinels[i], err = tb.startRedis(ctx, []string{"--sentinel"}, "sentinel monitor "+masterName+" "+hostAndPort(q.Master.Addr)+" 2")
		if err != nil {
			return "", err
		}
	}
	q.Named = sentinels[0]
	err = awaitAll(ctx, "the Sentinels to meet", sentinels, func(s *Server) bool {
		return strings.Contains(s.admin.Info(ctx, "sentinel").Val(), "slaves=1,sentinels=3")
	})
	return "redis://" + q.Named.Addr + "?master_name=" + masterName, err
}

func awaitAll(ctx context.Context, what string, servers []*Server, done func(*Server) bool) error {
	for _, server := range servers {
		if err := await(ctx, what, func(context.Context) bool { return done(server) }); err != nil {
			return err
		}
	}
	return nil
}
