package archive

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gridrace/gridrace/rooms/store"
)

// tombstone is the hot value of a deleted record. It hides any copy in the archive, until a mover deletes both.
var tombstone = []byte("\x00gridrace archive: this record is deleted")

// visible is what a hot value means to a reader.
func visible(hot []byte) []byte {
	if bytes.Equal(hot, tombstone) {
		return nil
	}
	return hot
}

func isOwn(key string) bool { return strings.HasPrefix(key, ownPrefix) }

// Get is store.Store's. It never takes an archive that is unavailable for one that lacks the record.
func (s *Store) Get(ctx context.Context, key string) ([]byte, error) {
	if isOwn(key) {
		return nil, nil
	}
	value, err := s.Store.Get(ctx, key)
	if err != nil || !s.policy.MovesRecord(key) {
		return value, err
	}
	if value != nil {
		return visible(value), nil
	}
	archived, err := s.archived(ctx, []string{key})
	return archived[key], err
}

// GetMany is store.GetMany.
func (s *Store) GetMany(ctx context.Context, keys []string) ([][]byte, error) {
	values, err := store.GetMany(ctx, s.Store, keys)
	if err != nil {
		return nil, err
	}
	var missing []string
	for i, key := range keys {
		if values[i] == nil && s.policy.MovesRecord(key) {
			missing = append(missing, key)
		}
	}
	archived, err := s.archived(ctx, missing)
	if err != nil {
		return nil, err
	}
	for i, key := range keys {
		if values[i] == nil {
			values[i] = archived[key]
		} else if s.policy.MovesRecord(key) {
			values[i] = visible(values[i])
		}
	}
	return values, nil
}

const unexpired = "(expires_at IS NULL OR expires_at > now())"

// archived reads records that the hot store lacks.
func (s *Store) archived(ctx context.Context, keys []string) (map[string][]byte, error) {
	if len(keys) == 0 || store.SkipsArchive(ctx) {
		return nil, nil
	}
	id, err := s.pairedID(ctx)
	if id == "" {
		return nil, err
	}
	names := make([][]byte, len(keys))
	for i, key := range keys {
		names[i] = []byte(key)
	}
	// The join gives a row of nulls if no record is found, and no row at all in another database.
	rows, err := query[struct{ Name, Value []byte }](ctx, s.db,
		"SELECT name, value FROM gridrace_owner LEFT JOIN gridrace_records ON name = ANY($2) AND "+unexpired+" WHERE archive_id = $1", id, names)
	if err == nil && len(rows) == 0 {
		err = unavailable(ErrOtherStore)
	}
	values := map[string][]byte{}
	for _, row := range rows {
		values[string(row.Name)] = row.Value
	}
	return values, s.count(ctx, err)
}

// Swap is store.Store's. It writes only to the hot store, but reads the archive for a record that is not hot.
func (s *Store) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	if !s.policy.MovesRecord(key) {
		return s.Store.Swap(ctx, key, old, value, ttl)
	}
	if len(value) == 0 {
		value, ttl = tombstone, 0
	}
	for {
		hot, err := s.Store.Get(ctx, key)
		if err != nil {
			return err
		}
		if hot == nil {
			return s.swapMissing(ctx, key, old, value, ttl)
		}
		if !bytes.Equal(visible(hot), old) {
			return store.ErrConflict
		}
		// After a conflict the record may only have moved, which is no conflict to the caller.
		if err := s.Store.Swap(ctx, key, hot, value, ttl); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// swapMissing is Swap for a record that the hot store lacks.
func (s *Store) swapMissing(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	swapFrom := func(ctx context.Context, current []byte) error {
		if !bytes.Equal(current, old) {
			return store.ErrConflict
		}
		return s.Store.Swap(ctx, key, nil, value, ttl)
	}
	if store.SkipsArchive(ctx) {
		return swapFrom(ctx, nil)
	}
	id, err := s.pairedID(ctx)
	if err != nil {
		return err
	}
	if id == "" {
		return swapFrom(ctx, nil)
	}
	// Without the lock, a rival's value could be written and moved between the comparison and the swap.
	return s.write(ctx, func(ctx context.Context, tx pgx.Tx) error {
		var current []byte
		err := tx.QueryRow(ctx, "SELECT value FROM gridrace_records WHERE name = $1 AND "+unexpired, []byte(key)).Scan(&current)
		if err != nil && !errors.Is(err, pgx.ErrNoRows) {
			return unavailable(err)
		}
		return swapFrom(ctx, current)
	})
}
