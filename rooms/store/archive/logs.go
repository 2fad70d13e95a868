package archive

import (
	"context"

	"github.com/gridrace/gridrace/rooms/store"
)

// ReadPart is store.ReadPart.
func (s *Store) ReadPart(ctx context.Context, log string, after store.Position, limit int) ([]store.Entry, bool, error) {
	return store.ReadPart(ctx, s.Store, log, after, limit)
}
