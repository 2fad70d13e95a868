package redisstore

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"
)

const failoverRetryDelay = 20 * time.Millisecond

// isFailingOver reports whether an error means that a master is being replaced, or has just been.
func isFailingOver(err error) bool {
	if err == nil {
		return false
	}
	return errors.Is(err, errReplaced) || errors.Is(err, redis.ErrClusterTopologyUnhealthy) || redis.IsClusterDownError(err)
}

// retryDuringFailover calls try until it reports that no failover was in its way, for at most
// backgroundTimeout. Failing at once would be slower for players: they would be disconnected, and would
// still be backing off when the new master is ready.
func retryDuringFailover(ctx context.Context, try func() (failingOver bool)) {
	failingOver := try()
	if !failingOver {
		return
	}
	// The limit starts only now, because the first try may have waited long on a hung master.
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	for failingOver {
		select {
		case <-time.After(failoverRetryDelay):
			failingOver = try()
		case <-ctx.Done():
			return
		}
	}
}

// failoverRetries is a go-redis hook that applies retryDuringFailover to every command and pipeline.
// Repeating them is as safe as it is after a lost reply, which the Store's contract allows for.
type failoverRetries struct{ noHooks }

func (failoverRetries) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) (err error) {
		if isHandshake(cmd) {
			return next(ctx, cmd)
		}
		retryDuringFailover(ctx, func() bool {
			cmd.SetErr(nil)
			err = next(ctx, cmd)
			return isFailingOver(err)
		})
		return err
	}
}

func (failoverRetries) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return func(ctx context.Context, cmds []redis.Cmder) (err error) {
		if slices.ContainsFunc(cmds, isHandshake) {
			return next(ctx, cmds)
		}
		retryDuringFailover(ctx, func() bool {
			for _, cmd := range cmds {
				cmd.SetErr(nil)
			}
			err = next(ctx, cmds)
			return isFailingOver(err) || slices.ContainsFunc(cmds, func(cmd redis.Cmder) bool { return isFailingOver(cmd.Err()) })
		})
		return err
	}
}

// isHandshake reports whether a command sets up a connection. go-redis passes those through the hooks
// too. A retry would use the same dead connection, and keep its place in the pool from the new master.
func isHandshake(cmd redis.Cmder) bool {
	return slices.Contains([]string{"hello", "auth", "select", "client"}, cmd.Name())
}

// noHooks is a redis.Hook that changes nothing. A hook embeds it, and overrides what it needs.
type noHooks struct{}

func (noHooks) DialHook(next redis.DialHook) redis.DialHook          { return next }
func (noHooks) ProcessHook(next redis.ProcessHook) redis.ProcessHook { return next }
func (noHooks) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return next
}
