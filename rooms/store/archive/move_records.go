package archive

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/rooms/store"
)

// record is a record with the lifetime that it has left.
type record struct {
	store.Listed
	Value []byte
}

// batchSize is how many records share a transaction.
const batchSize = 64

func (s *Store) takesRecord(key string) bool { return s.policy.MovesRecord(key) && !isOwn(key) }

func (s *Store) moveRecords(ctx context.Context, batch []candidate) error {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	var copied []record
	err := s.write(ctx, func(ctx context.Context, tx pgx.Tx) (err error) {
		copied, err = s.readHot(ctx, batch)
		if err != nil {
			return err
		}
		return putRecords(ctx, tx, copied)
	})
	if err != nil {
		return err
	}
	var deletions errgroup.Group
	for _, r := range copied {
		deletions.Go(func() error {
			err := s.Store.Swap(ctx, r.Name, r.Value, nil, 0)
			if err == nil {
				s.moved.Add(1)
			}
			if errors.Is(err, store.ErrConflict) { // it was rewritten, and the next pass moves that
				return nil
			}
			return err
		})
	}
	return deletions.Wait()
}

// readHot returns those of the records that are still there, each with the lifetime that it has left.
func (s *Store) readHot(ctx context.Context, batch []candidate) (records []record, err error) {
	keys := make([]string, len(batch))
	for i, c := range batch {
		keys[i] = c.key
	}
	values, err := store.GetMany(ctx, s.Store, keys)
	if err != nil {
		return nil, err
	}
	for i, c := range batch {
		r := record{Listed: store.Listed{Name: c.key}, Value: values[i]}
		if !c.expires.IsZero() {
			r.TTL = time.Until(c.expires)
		}
		if r.Value != nil && (c.expires.IsZero() || r.TTL > 0) {
			records = append(records, r)
		}
	}
	return records, nil
}

func putRecords(ctx context.Context, tx pgx.Tx, records []record) error {
	var batch pgx.Batch
	for _, r := range records {
		if bytes.Equal(r.Value, tombstone) {
			batch.Queue("DELETE FROM gridrace_records WHERE name = $1", []byte(r.Name))
			continue
		}
		var ttl *time.Duration // null is for ever
		if r.TTL > 0 {
			ttl = &r.TTL
		}
		batch.Queue(`INSERT INTO gridrace_records (name, value, expires_at) VALUES ($1, $2, clock_timestamp() + $3::interval)
			ON CONFLICT (name) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`, []byte(r.Name), r.Value, ttl)
	}
	return tx.SendBatch(ctx, &batch).Close()
}

// deleteExpired frees the rows that no read returns any more.
func (s *Store) deleteExpired(ctx context.Context) error {
	const rowsAtOnce = 1000
	for deleted := int64(rowsAtOnce); deleted == rowsAtOnce; {
		err := s.write(ctx, func(ctx context.Context, tx pgx.Tx) error {
			result, err := tx.Exec(ctx, `DELETE FROM gridrace_records
				WHERE name IN (SELECT name FROM gridrace_records WHERE expires_at <= now() LIMIT $1)`, rowsAtOnce)
			deleted = result.RowsAffected()
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
