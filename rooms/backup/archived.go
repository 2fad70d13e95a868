package backup

import (
	"context"
	"fmt"

	"github.com/gridrace/gridrace/rooms/backup/internal/archive"
	"github.com/gridrace/gridrace/rooms/store"
	pgarchive "github.com/gridrace/gridrace/rooms/store/archive"
)

// storeBatch writes items. In a store with an archive, the records that would move there go there at once,
// since the store itself may have no room for them all.
func storeBatch(ctx context.Context, s store.Store, batch []archive.Item) error {
	archived, _ := s.(*pgarchive.Store)
	var hot []archive.Item
	var lasting []pgarchive.Record
	for _, item := range batch {
		if archived != nil && item.Class == store.Records && archived.Takes(item.Name) {
			lasting = append(lasting, pgarchive.Record{Listed: item.Listed, Value: item.Value})
		} else {
			hot = append(hot, item)
		}
	}
	if len(lasting) > 0 {
		if err := archived.Import(ctx, lasting); err != nil {
			return fmt.Errorf("cannot write to the archive: %w", err)
		}
	}
	return forEachConcurrently(hot, func(item archive.Item) error { return storeItem(ctx, s, item) })
}
