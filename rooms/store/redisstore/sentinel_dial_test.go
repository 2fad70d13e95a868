package redisstore

import (
	"context"
	"errors"
	"net"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/redis/go-redis/v9"
)

func TestAMasterThatComesBackIsUsedOnlyIfItHasNotBeenReplaced(t *testing.T) {
	const nextPoll = pollInterval / 2
	for name, c := range map[string]struct {
		wasDown  bool
		named    string // by the next poll, if any Sentinel answers it
		wantErr  error
		wantWait time.Duration
	}{
		"never down":       {named: "old"},
		"restarted":        {wasDown: true, named: "old", wantWait: nextPoll},
		"replaced":         {wasDown: true, named: "new", wantErr: errReplaced, wantWait: nextPoll},
		"with no Sentinel": {wasDown: true, wantWait: longestVouching},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				defer time.Sleep(backgroundTimeout) // for the timers below
				down := c.wasDown
				d := newDialer(t.Context(), time.Second, nil)
				d.connect = func(context.Context, string, string) (net.Conn, error) {
					if down {
						return nil, syscall.ECONNREFUSED
					}
					conn, _ := net.Pipe()
					return conn, nil
				}
				s := newSentinels(&redis.FailoverOptions{}, d, new(sync.WaitGroup))
				s.consider(t.Context(), sentinelAnswer{master: "old"})
				dial := func() (time.Duration, error) {
					began := time.Now()
					_, err := s.dialMaster(t.Context(), "tcp", "")
					return time.Since(began), err
				}
				if _, err := dial(); (err != nil) != down {
					t.Fatalf("the first dial gave %v", err)
				}

				down = false
				askedEarlier := sentinelAnswer{master: "old", askedAt: time.Now().Add(-time.Millisecond)}
				time.AfterFunc(time.Millisecond, func() { s.consider(t.Context(), askedEarlier) })
				if c.named != "" {
					time.AfterFunc(nextPoll, func() { s.consider(t.Context(), sentinelAnswer{master: c.named, askedAt: time.Now()}) })
				}
				if waited, err := dial(); !errors.Is(err, c.wantErr) || waited != c.wantWait {
					t.Errorf("got %v after %v, want %v after %v", err, waited, c.wantErr, c.wantWait)
				}
				if waited, err := dial(); err != nil || waited != 0 {
					t.Errorf("the dial after that gave %v after %v", err, waited)
				}
			})
		})
	}
}
