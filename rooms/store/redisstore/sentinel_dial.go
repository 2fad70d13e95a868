package redisstore

import (
	"context"
	"net"
	"time"

	"github.com/redis/go-redis/v9"
)

// longestVouching is how long a master that has come back waits for a Sentinel's word. It is then used without,
// since Sentinels that are all down have replaced nobody.
const longestVouching = 2 * pollInterval

// DialHook replaces go-redis's dialer, which would ask a Sentinel before every connection.
func (s *sentinels) DialHook(redis.DialHook) redis.DialHook { return s.dialMaster }

// dialMaster asks no Sentinel unless the master has been down. One that has just been replaced comes back with
// the writes that its successor lacks, and takes itself for the master. Until the next poll, it would show
// players results that are lost, and acknowledge moves that nobody will keep.
func (s *sentinels) dialMaster(ctx context.Context, network, _ string) (net.Conn, error) {
	s.mu.Lock()
	master := s.current.master
	s.mu.Unlock()
	conn, err := s.dialer.dial(ctx, network, master)

	s.mu.Lock()
	if err != nil {
		s.wasDown = master
	}
	cameBack := err == nil && s.wasDown == master
	s.mu.Unlock()
	if !cameBack {
		return conn, err
	}
	if err := s.vouchFor(ctx, master); err != nil {
		_ = conn.Close() // nothing has been sent
		return nil, err
	}
	return conn, nil
}

// vouchFor waits for the answer to a question that is asked from now on. It fails if that names another master.
func (s *sentinels) vouchFor(ctx context.Context, master string) error {
	since := time.Now()
	giveUp := time.After(longestVouching)
	for waiting := true; waiting; {
		s.mu.Lock()
		answer, next := s.current, s.answered
		s.mu.Unlock()
		if answer.master != master {
			return errReplaced
		}
		if !answer.askedAt.Before(since) {
			break
		}
		select {
		case <-next:
		case <-giveUp:
			waiting = false
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wasDown = ""
	return nil
}
