// Package answers remembers the answers of each player's recent races, so that nobody wins by memory.
// An answer is kept as its game.Fingerprint.
package answers

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/store"
)

const (
	// recentRaces is how many of a player's races are remembered.
	recentRaces = 100
	// lifetime counts from the player's last race.
	lifetime = 30 * 24 * time.Hour
)

func key(player string) string { return "answers:" + player }

// Known returns the answers that any of the players has met recently.
func Known(ctx context.Context, s store.Store, players []string) (map[uint64]bool, error) {
	var keys []string
	for _, player := range players {
		keys = append(keys, key(player))
	}
	lists, err := record.GetMany[[]uint64](ctx, s, keys)
	known := map[uint64]bool{}
	for _, list := range lists {
		if list != nil {
			for _, answer := range *list {
				known[answer] = true
			}
		}
	}
	return known, err
}

// Add notes that the players are about to meet an answer.
func Add(ctx context.Context, s store.Store, players []string, answer uint64) error {
	errs := make([]error, len(players))
	var writes sync.WaitGroup // side by side, so that the store can batch them
	for i, player := range players {
		writes.Go(func() {
			_, errs[i] = record.Update(ctx, s, key(player), lifetime, func(stored *[]uint64) *[]uint64 {
				if stored == nil {
					return &[]uint64{answer}
				}
				others := slices.DeleteFunc(*stored, func(a uint64) bool { return a == answer })
				kept := others[max(0, len(others)-recentRaces+1):]
				return new(append(kept, answer))
			})
		})
	}
	writes.Wait()
	return errors.Join(errs...)
}

// Forget deletes what is known of a player.
func Forget(ctx context.Context, s store.Store, player string) error {
	return record.Delete(ctx, s, key(player))
}
