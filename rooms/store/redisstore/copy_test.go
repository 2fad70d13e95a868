package redisstore_test

import (
	"fmt"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestAListingDoesNotGoOnOverANewConnection(t *testing.T) {
	address, ctx := storetest.Redis(t), t.Context()
	s, err := redisstore.Open(ctx, address)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	options, _ := redis.ParseURL(address) // Open has read it
	client := redis.NewClient(options)
	defer client.Close()
	records := map[string]string{}
	for i := range 2000 {
		records[fmt.Sprintf("gridrace:record:{%d}", i)] = "x"
	}
	if err := client.MSet(ctx, records).Err(); err != nil {
		t.Fatal(err)
	}
	pages := 0
	err = s.List(ctx, store.Records, func([]store.Listed) error {
		pages++
		return client.ClientKillByFilter(ctx, "TYPE", "normal").Err()
	})
	if err == nil || pages != 1 {
		t.Errorf("it gave %d pages and %v", pages, err)
	}
}

// Without a pool of its own, or when that is busy, a pipeline takes a connection from the main pool.
func TestAListingDoesNotWaitForTheConnectionThatItHolds(t *testing.T) {
	ctx := t.Context()
	s, err := redisstore.Open(ctx, storetest.Redis(t)+"?pool_size=1&pipeline_pool_size=-1")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if err := s.Swap(ctx, "a", nil, []byte("x"), 0); err != nil {
		t.Fatal(err)
	}
	var all []store.Listed
	err = s.List(ctx, store.Records, func(page []store.Listed) error {
		all = append(all, page...)
		return nil
	})
	if err != nil || len(all) != 1 {
		t.Errorf("it gave %v and %v", all, err)
	}
}
