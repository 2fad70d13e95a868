//go:build linux || darwin

package store_test

import (
	"context"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestAStoreWithNoLimitOfItsOwnIsPartlyFull(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		if fullness, err := store.Fullness(t.Context(), open()); err != nil || fullness <= 0 || fullness >= 1 {
			t.Errorf("got %v, %v", fullness, err)
		}
	})
}

func TestAClusterIsAsFullAsTheFullestMasterThatTells(t *testing.T) {
	t.Parallel()
	url, masters := storetest.Cluster(t)
	s, err := redisstore.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	do := func(master int, command ...any) {
		if err := masters[master].Do(t.Context(), command...).Err(); err != nil {
			t.Fatal(err)
		}
	}
	do(1, "CONFIG", "SET", "maxmemory", "10mb") // an empty server uses 1 or 2 MB
	do(2, "CLIENT", "PAUSE", 2000)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	if fullness, err := store.Fullness(ctx, s); err != nil || fullness < 0.05 || fullness > 0.5 {
		t.Errorf("beside a silent master, got %v, %v", fullness, err)
	}

	for master := range masters {
		do(master, "ACL", "SETUSER", "default", "-info")
	}
	if fullness, err := store.Fullness(t.Context(), s); err == nil {
		t.Errorf("without INFO, got %v", fullness)
	}
}
