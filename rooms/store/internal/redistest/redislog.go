package redistest

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/redis/go-redis/v9"
)

// go-redis prints every retry and every word from Sentinel through one logger for the whole process.
// Tests cause those on purpose, so the lines are kept and shown only for a test that fails. The logger
// is set in init because replacing it while any client runs is a data race.
func init() { redis.SetLogger(&clientLog) }

var clientLog = redisLog{lines: map[testing.TB][]string{}}

// redisLog cannot tell whose client logged a line, so it keeps each for all tests that have a server.
type redisLog struct {
	mu    sync.Mutex
	lines map[testing.TB][]string
}

func (l *redisLog) Printf(_ context.Context, format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	l.mu.Lock()
	defer l.mu.Unlock()
	for t := range l.lines {
		l.lines[t] = append(l.lines[t], line)
	}
}

// showOnFailure collects lines until the test ends. A second call for the same test does nothing.
func (l *redisLog) showOnFailure(t testing.TB) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, collecting := l.lines[t]; collecting {
		return
	}
	l.lines[t] = nil
	t.Cleanup(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if t.Failed() {
			for _, line := range l.lines[t] {
				t.Log("go-redis:", line)
			}
		}
		delete(l.lines, t)
	})
}
