package redisstore

import (
	"context"
	"errors"
	"testing"

	"github.com/redis/go-redis/v9"
)

func TestAFailoverRepeatsACommandButNotAHandshake(t *testing.T) {
	for name, repeated := range map[string]bool{"get": true, "evalsha": true, "hello": false, "client": false} {
		var tries int
		failOnce := func() error {
			tries++
			if tries == 1 {
				return errReplaced
			}
			return nil
		}
		alone := failoverRetries{}.ProcessHook(func(context.Context, redis.Cmder) error { return failOnce() })
		pipelined := failoverRetries{}.ProcessPipelineHook(func(context.Context, []redis.Cmder) error { return failOnce() })
		cmd := redis.NewCmd(t.Context(), name)

		if err := alone(t.Context(), cmd); errors.Is(err, errReplaced) == repeated {
			t.Errorf("%s gave %v", name, err)
		}
		tries = 0
		if err := pipelined(t.Context(), []redis.Cmder{cmd}); errors.Is(err, errReplaced) == repeated {
			t.Errorf("%s in a pipeline gave %v", name, err)
		}
	}
}
