package archive

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/store"
)

// Unload moves those of the given records or logs that a pass would. A restore calls it as it goes, because the
// hot store may have no room for a whole backup. It does not ask the nodes, so it is for a store that none is using.
func (s *Store) Unload(ctx context.Context, class store.Class, items []store.Listed) error {
	items = slices.DeleteFunc(slices.Clone(items), func(item store.Listed) bool {
		takes := class == store.Records && s.takesRecord(item.Name) || class == store.Logs && s.takesLog(item)
		return !takes
	})
	if len(items) == 0 {
		return nil
	}
	if err := s.db.health(); err != nil {
		return err
	}
	if err := s.pair(ctx); err != nil {
		return err
	}
	if class == store.Records {
		records := make([]candidate, len(items))
		for i, item := range items {
			records[i] = newCandidate(item)
		}
		return s.moveRecords(ctx, records)
	}
	for _, item := range items {
		if _, err := s.moveLog(ctx, item.Name); err != nil {
			return err
		}
	}
	return nil
}
