package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/backup/internal/fileformat"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

// markerKey is a record that holds the file's hash from a restore's first write to its last.
const markerKey = "restoring"

// An item is restored with the ttl that it had left when it was copied, however old the backup is. So
// an old backup still has its players, and the logs of the races that are left to settle. But a ttl up
// to shortTTL counts from the time of the backup, so that a transfer link does not work again days later.
const shortTTL = players.TransferLifetime

// The reasons for which Restore and CheckWhole refuse a store.
var (
	ErrNotEmpty   = errors.New("it already holds Gridrace data")
	ErrOtherFile  = errors.New("it holds part of another backup, whose restore did not finish")
	ErrUnfinished = errors.New("a restore into it has not finished; if it was interrupted, run the same gridrace restore again")
)

// CheckWhole fails with ErrUnfinished if a restore into the store began and has not ended, and with
// store.ErrNeedsArchive if the store was opened without its archive.
func CheckWhole(ctx context.Context, s store.Store) error {
	marker, err := s.Get(ctx, markerKey)
	if marker != nil {
		return ErrUnfinished
	}
	if err != nil {
		return err
	}
	return store.CheckComplete(ctx, s)
}

// Restore fills a store that is empty, or that an interrupted restore of the same file left.
func (v *Verified) Restore(ctx context.Context, s store.Store) error {
	if err := store.CheckComplete(ctx, s); err != nil {
		return err
	}
	if err := v.markRestoring(ctx, s); err != nil {
		return err
	}
	err := v.copyIn(ctx, s)
	if err == nil {
		err = overwriteRecord(ctx, s, markerKey, nil, 0)
	}
	if err != nil {
		return fmt.Errorf("%w; the restore is unfinished, so mend that and run it again", err)
	}
	return nil
}

// markRestoring writes the marker into an empty store. It also accepts a store that already has this
// file's marker, which an interrupted restore left.
func (v *Verified) markRestoring(ctx context.Context, s store.Store) error {
	switch marker, err := s.Get(ctx, markerKey); {
	case err != nil || string(marker) == v.digest:
		return err
	case marker != nil:
		return ErrOtherFile
	}
	empty, err := isEmpty(ctx, s)
	if err != nil {
		return err
	}
	if !empty {
		return ErrNotEmpty
	}
	return s.Swap(ctx, markerKey, nil, []byte(v.digest), 0)
}

// copyIn writes the file's items to the store. The due-list comes last, and gains the races that
// started while the backup was being made.
func (v *Verified) copyIn(ctx context.Context, s store.Store) error {
	now, err := s.Time(ctx)
	if err != nil {
		return err
	}
	age := max(0, now.Sub(v.begun))
	var batch []fileformat.Item
	flush := func() error {
		err := storeBatch(ctx, s, batch)
		batch = batch[:0]
		return err
	}
	var unsettled []string
	digest, err := v.each(func(item fileformat.Item) error {
		if item.TTL != 0 && item.TTL <= shortTTL {
			item.TTL -= age
			if item.TTL < time.Millisecond {
				return nil
			}
		}
		if item.Class == store.Sets && slices.Contains(rooms.DueSets(), item.Name) {
			for _, m := range item.Members {
				unsettled = append(unsettled, m.Name)
			}
			return nil
		}
		if item.Class == store.Logs {
			unsettled = append(unsettled, rooms.RacesSince(item.Name, item.Entries, v.begun)...)
		}
		batch = append(batch, item)
		// A set can be large, and writes its own members concurrently, so it ends its batch.
		if len(batch) >= concurrency || item.Class == store.Sets {
			return flush()
		}
		return nil
	})
	if err != nil {
		return err
	}
	if digest != v.digest {
		return errors.New("the file changed while it was being read")
	}
	if err := flush(); err != nil {
		return err
	}
	// The score 0 makes each race due at once. A node that finds one still running looks again later.
	// All go in the one set that every release reads.
	return forEachConcurrently(unsettled, func(race string) error { return s.Rank(ctx, rooms.DueSet, race, 0) })
}

// storeItem writes one item. It is idempotent, so that an interrupted restore can be run again.
func storeItem(ctx context.Context, s store.Store, item fileformat.Item) (err error) {
	switch item.Class {
	case store.Logs:
		err = s.Load(ctx, item.Name, item.Entries, item.TTL)
	case store.Records:
		err = overwriteRecord(ctx, s, item.Name, item.Value, item.TTL)
	case store.Sets:
		err = forEachConcurrently(item.Members, func(m store.Member) error { return s.Rank(ctx, item.Name, m.Name, m.Score) })
	}
	if err != nil {
		return fmt.Errorf("cannot write the %s %q: %w", item.Class, item.Name, err)
	}
	return nil
}

// overwriteRecord writes a record whatever it holds now, since an interrupted restore may have written it.
func overwriteRecord(ctx context.Context, s store.Store, key string, value []byte, ttl time.Duration) error {
	var old []byte
	for {
		err := s.Swap(ctx, key, old, value, ttl)
		if !errors.Is(err, store.ErrConflict) {
			return err
		}
		old, err = s.Get(ctx, key)
		if err != nil {
			return err
		}
	}
}
