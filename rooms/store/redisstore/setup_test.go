package redisstore_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func probe(ctx context.Context, s store.Store) error {
	return s.(interface{ Probe(context.Context) error }).Probe(ctx)
}

func TestTheDocumentedSetUpsPassTheCheck(t *testing.T) {
	t.Parallel()
	storetest.Every(t, func(t *testing.T, open func() store.Store) {
		warnings, err := redisstore.CheckSetup(t.Context(), open())
		if err != nil || len(warnings) > 0 {
			t.Errorf("got %q, %v", warnings, err)
		}
	})
}

func TestAWrongSetUpIsNamed(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		config, rights string
		says           string // "refused: …" or "warned: …"
		ready          bool
	}{
		"eviction":          {"maxmemory-policy allkeys-lru", "allchannels", "warned: Redis has maxmemory-policy allkeys-lru", true},
		"eviction, no INFO": {"maxmemory-policy volatile-ttl", "allchannels -info", "set it to noeviction", true},
		"a hidden policy":   {"", "allchannels -info -config", "make sure that it is noeviction", true},
		"no channels":       {"", "resetchannels", "refused: its user cannot append to a log and publish", false},
		"no PUBLISH":        {"", "allchannels -publish", "&gridrace:*", false},
		"no scripts":        {"", "allchannels -@scripting", "refused: its user cannot", false},
		"no SUBSCRIBE":      {"", "allchannels -subscribe", "warned: the Redis user cannot subscribe", true},
		"full":              {"maxmemory 1", "allchannels", "warned: nothing", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := startServer(t, c.config+"\nuser gridrace on >password ~gridrace:* +@all "+c.rights)
			s := open(t, "redis://gridrace:password@"+redis.Addr)
			if got := describe(redisstore.CheckSetup(t.Context(), s)); !strings.Contains(got, c.says) {
				t.Errorf("got %q, want %q", got, c.says)
			}
			if err := probe(t.Context(), s); (err == nil) != c.ready {
				t.Errorf("the probe gave %v; want ready: %t", err, c.ready)
			}
			if keys := redis.admin.DBSize(t.Context()).Val(); keys > 0 {
				t.Errorf("%d keys were left behind", keys)
			}
		})
	}
}

func describe(warnings []string, err error) string {
	switch {
	case err != nil:
		return fmt.Sprint("refused: ", err)
	case len(warnings) == 0:
		return "warned: nothing"
	}
	return "warned: " + strings.Join(warnings, "\n")
}
