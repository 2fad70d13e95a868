package backup

import (
	"context"
	"fmt"

	"github.com/gridrace/gridrace/rooms/backup/internal/fileformat"
	"github.com/gridrace/gridrace/rooms/store"
)

// unloader is a store with a PostgreSQL archive.
type unloader interface {
	Unload(ctx context.Context, class store.Class, items []store.Listed) error
}

// storeBatch writes items. Those that belong in the store's archive move there at once, since the store
// itself may have no room for them all.
func storeBatch(ctx context.Context, s store.Store, batch []fileformat.Item) error {
	err := forEachConcurrently(batch, func(item fileformat.Item) error { return storeItem(ctx, s, item) })
	archived, ok := s.(unloader)
	if err != nil || !ok {
		return err
	}
	byClass := map[store.Class][]store.Listed{}
	for _, item := range batch {
		byClass[item.Class] = append(byClass[item.Class], item.Listed)
	}
	for class, items := range byClass {
		if err := archived.Unload(ctx, class, items); err != nil {
			return fmt.Errorf("cannot write to the archive: %w", err)
		}
	}
	return nil
}
