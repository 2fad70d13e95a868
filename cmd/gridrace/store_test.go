package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// redisAfter starts a Redis, gives it commands, and returns its URL.
func redisAfter(t *testing.T, commands ...[]any) string {
	url := storetest.Redis(t)
	operator := redis.NewClient(&redis.Options{Addr: strings.TrimPrefix(url, "redis://")})
	defer operator.Close()
	for _, command := range commands {
		if err := operator.Do(t.Context(), command...).Err(); err != nil {
			t.Fatal(err)
		}
	}
	return url
}

// serveBriefly runs a server with a signing key that is refused, which ends it just after the store is opened.
func serveBriefly(t *testing.T, url string) (stderr string) {
	_, stderr, _ = gridrace(t, "", nil, "--listen", "127.0.0.1:0", "--redis", url, "--signing-key", "short")
	return stderr
}

func TestAnEvictionPolicyIsWarnedOfAtTheStart(t *testing.T) {
	stderr := serveBriefly(t, redisAfter(t, []any{"CONFIG", "SET", "maxmemory-policy", "allkeys-lru"}))
	if !strings.Contains(stderr, "WARN") || !strings.Contains(stderr, "noeviction") {
		t.Errorf("the server said %q", stderr)
	}
}

func TestARedisUserWhoCannotPublishCanBackUpButNotServe(t *testing.T) {
	url := redisAfter(t, []any{"SET", "gridrace:record:{name}", "value"}, []any{"ACL", "SETUSER", "default", "resetchannels"})
	if stderr := serveBriefly(t, url); strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "&gridrace:*") {
		t.Errorf("the server said %q", stderr)
	}
	_, stderr, status := gridrace(t, "", nil, "backup", "--redis", url, filepath.Join(t.TempDir(), "backup"))
	if status != 0 {
		t.Errorf("the backup gave status %d, %q", status, stderr)
	}
}
