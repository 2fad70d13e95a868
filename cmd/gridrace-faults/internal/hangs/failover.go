package hangs

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// resumeAfterPromotion is how long a visitor may wait once a hung master's replica has been promoted.
const resumeAfterPromotion = 5 * time.Second

// hangClusterMaster hangs the master that holds the due-list, which every race needs.
func hangClusterMaster(ctx context.Context, d *deployment) (string, error) {
	c, err := d.startCluster(ctx)
	if err != nil {
		return "", err
	}
	master, err := c.masterOf(ctx, dueKey)
	if err != nil {
		return "", err
	}
	replica, err := c.addReplica(ctx, d, master)
	if err != nil {
		return "", err
	}
	return timeFailover(ctx, d, c.url(), replica, master)
}

// hangMasterAndSentinel hangs a master and one of three Sentinels, as when their machine freezes. That
// Sentinel is the only one that the nodes' URL names.
func hangMasterAndSentinel(ctx context.Context, d *deployment) (string, error) {
	master, err := d.startRedis(ctx, nil, "repl-diskless-sync-delay 0")
	if err != nil {
		return "", err
	}
	hostAndPort := strings.Replace(master.Addr, ":", " ", 1)
	replica, err := d.startRedis(ctx, nil, "replicaof "+hostAndPort)
	if err != nil {
		return "", err
	}
	err = await(ctx, "the replica to catch up", func() bool { return replica.followsMaster(ctx) })
	if err != nil {
		return "", err
	}
	sentinels := make([]redisServer, 3)
	for i := range sentinels {
		sentinels[i], err = d.startRedis(ctx, []string{"--sentinel"}, "sentinel monitor main "+hostAndPort+" 2")
		if err != nil {
			return "", err
		}
	}
	for _, sentinel := range sentinels {
		err := await(ctx, "the Sentinels to meet", func() bool {
			return strings.Contains(sentinel.admin.Info(ctx, "sentinel").Val(), "slaves=1,sentinels=3")
		})
		if err != nil {
			return "", err
		}
	}
	return timeFailover(ctx, d, "redis://"+sentinels[0].Addr+"?master_name=main", replica, master, sentinels[0])
}

// timeFailover hangs servers under a crowd, and measures from the replica's promotion until the visitors
// who lost their sockets can play again. The servers stay hung to the end.
func timeFailover(ctx context.Context, d *deployment, redisURL string, replica redisServer, hung ...redisServer) (string, error) {
	url, err := d.startSite(ctx, redisURL)
	if err != nil {
		return "", err
	}
	p, err := startPlay(ctx, url, d.seed)
	if err != nil {
		return "", err
	}
	endTail := p.checker.OpenTail(time.Now().Add(-time.Second)) // the master may not have sent its last writes on
	for _, server := range hung {
		if err := server.Pause(true); err != nil {
			return "", err
		}
	}
	hungAt := time.Now()
	endTail(hungAt)
	err = await(ctx, "the promotion", func() bool {
		p.noteSockets()
		return replica.isMaster(ctx)
	})
	if err != nil {
		return "", err
	}
	promotedAt := time.Now()

	replaced, err := p.awaitReconnects(ctx)
	if err != nil {
		return "", err
	}
	var sincePromotion waits
	for _, socket := range replaced {
		if socket.ResumedAt.After(promotedAt) {
			sincePromotion = append(sincePromotion, socket.ResumedAt.Sub(promotedAt))
		}
	}
	measured := fmt.Sprintf("the promotion took %.0f s; from then, %d visitors resumed after %v",
		promotedAt.Sub(hungAt).Seconds(), len(sincePromotion), sincePromotion)
	return measured, errors.Join(sincePromotion.check(resumeAfterPromotion), p.finish())
}
