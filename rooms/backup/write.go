// Package backup copies a store, embedded or Redis, to a file, and such a file to either store.
//
// Nodes go on writing while a backup is made, so it is not a snapshot. It is consistent because it
// copies each effect before its cause: first the leaderboards, then profiles and replays, then the
// logs. So if the backup holds a result, it also holds the log that ends in that result.
//
// The reverse does not hold: a race can be finished in its log and be missing from a profile. Such a
// race was on the due-list, which is copied first of all, or else it started after the backup began.
// A restore puts both sorts on the due-list, and settling a race again counts nothing twice.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/backup/internal/fileformat"
	"github.com/gridrace/gridrace/rooms/store"
)

// Format is the version of the file's format.
const Format = fileformat.Format

// concurrency is how many calls to the store are in flight together, so that they share the wait for a
// round trip or a sync of the disk.
const concurrency = 128

var errEmptyStore = errors.New("the store holds no Gridrace data; give the server's --data or --redis")

// Write makes a backup. If it fails, Verify refuses what it wrote.
func Write(ctx context.Context, s store.Store, w io.Writer) error {
	empty, err := isEmpty(ctx, s)
	if err != nil {
		return err
	}
	if empty {
		return errEmptyStore
	}
	begun, err := s.Time(ctx)
	if err != nil {
		return err
	}
	stopHolding := holdTrims(ctx, s)
	defer stopHolding()
	file := fileformat.NewWriter(w, begun)
	var due []store.Listed
	for _, set := range rooms.DueSets() {
		due = append(due, store.Listed{Name: set})
	}
	if err := copyOut(ctx, s, file, store.Sets, due); err != nil {
		return err
	}
	for _, class := range []store.Class{store.Sets, store.Records, store.Logs} {
		err := s.List(ctx, class, func(page []store.Listed) error {
			if class == store.Sets {
				page = slices.DeleteFunc(page, func(l store.Listed) bool { return slices.Contains(due, l) }) // copied above
			}
			return copyOut(ctx, s, file, class, page)
		})
		if err != nil {
			return err
		}
	}
	// Checked last, because the first move to an archive may have come during the backup.
	if err := store.CheckComplete(ctx, s); err != nil {
		return err
	}
	return file.Close()
}

// copyOut reads a page of logs, records or sets from the store, and adds them to the file.
func copyOut(ctx context.Context, s store.Store, file *fileformat.Writer, class store.Class, page []store.Listed) error {
	items := make([]*fileformat.Item, len(page))
	for i, listed := range page {
		items[i] = &fileformat.Item{Class: class, Listed: listed}
	}
	if err := forEachConcurrently(items, func(item *fileformat.Item) error { return fetchItem(ctx, s, item) }); err != nil {
		return err
	}
	for _, item := range items {
		if item.Empty() { // gone since it was listed
			continue
		}
		if err := file.Add(*item); err != nil {
			return err
		}
	}
	return nil
}

func fetchItem(ctx context.Context, s store.Store, item *fileformat.Item) (err error) {
	switch item.Class {
	case store.Logs:
		item.Entries, err = s.Read(ctx, item.Name, store.Position{})
		if errors.Is(err, store.ErrDiverged) { // the log was trimmed between two of its pages
			item.Entries, err = s.Read(ctx, item.Name, store.Position{})
		}
	case store.Records:
		item.Value, err = s.Get(ctx, item.Name)
	case store.Sets:
		item.Members, err = s.Ranked(ctx, item.Name, store.MaxScore, math.MaxInt32)
	}
	if err != nil {
		return fmt.Errorf("cannot read the %s %q: %w", item.Class, item.Name, err)
	}
	return nil
}

func isEmpty(ctx context.Context, s store.Store) (bool, error) {
	found := errors.New("found something")
	for _, class := range []store.Class{store.Records, store.Logs, store.Sets} {
		err := s.List(ctx, class, func([]store.Listed) error { return found })
		if errors.Is(err, found) {
			return false, nil
		}
		if err != nil {
			return false, err
		}
	}
	return true, nil
}

// forEachConcurrently calls do for each element, a chunk at a time. It stops after a chunk in which a
// call fails, and returns the first error.
func forEachConcurrently[T any](list []T, do func(T) error) error {
	for chunk := range slices.Chunk(list, concurrency) {
		errs := make([]error, len(chunk))
		var calls sync.WaitGroup
		for i, v := range chunk {
			calls.Go(func() { errs[i] = do(v) })
		}
		calls.Wait()
		for _, err := range errs {
			if err != nil {
				return err
			}
		}
	}
	return nil
}
