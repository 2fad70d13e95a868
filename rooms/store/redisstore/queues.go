package redisstore

import (
	"context"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store/internal/batch"
)

// queues gather the calls to one server into pipelines. Reads have their own, so that they never wait for
// appends to gather.
type queues struct {
	appends *batch.Queue[appendCall]
	reads   *batch.Queue[*redis.Cmd]
}

// queuesFor returns the queues of the server that holds a key. Each shard of a Cluster has its
// own, so that a silent shard holds up only its own rooms.
func (s *redisStore) queuesFor(ctx context.Context, key string) (_ *queues, err error) {
	var master *redis.Client
	if s.shards != nil {
		retryDuringFailover(ctx, func() bool {
			master, err = s.shards.client.MasterForKey(ctx, key)
			return isFailingOver(err)
		})
		if err != nil {
			return nil, err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, redis.ErrClosed
	}
	if s.queues[master] == nil {
		s.queues[master] = &queues{appends: batch.New(s.flush), reads: batch.NewUnpaced(s.flushReads)}
	}
	return s.queues[master], nil
}

// readList runs a command that takes a key first and returns an array. It shares a round trip with the reads
// that are waiting, of which a node has dozens while players reconnect.
func (s *redisStore) readList(ctx context.Context, command, key string, args ...any) ([]any, error) {
	queues, err := s.queuesFor(ctx, key)
	if err != nil {
		return nil, err
	}
	call := redis.NewCmd(ctx, append([]any{command, key}, args...)...)
	call.SetFirstKeyPos(1)
	if err := queues.reads.Do(ctx, call); err != nil {
		return nil, err
	}
	return call.Slice()
}

func (s *redisStore) flushReads(calls []*redis.Cmd, errs []error) {
	ctx, cancel := context.WithTimeout(context.Background(), backgroundTimeout)
	defer cancel()
	pipe := s.client.Pipeline()
	for _, call := range calls {
		_ = pipe.Process(ctx, call) // only queues it
	}
	_, err := pipe.Exec(ctx)
	for i, call := range calls {
		errs[i] = call.Err()
		if call.Err() == nil && call.Val() == nil { // the pipeline failed before it sent this command
			errs[i] = err
		}
	}
}
