package archive

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// migrations take the schema from each version to the next. Never edit one that has been released.
// Names are bytea because a store's names are any text, and PostgreSQL's text cannot hold a NUL.
var migrations = []string{
	`CREATE TABLE gridrace_owner (
		only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
		store_id   text NOT NULL,
		archive_id text NOT NULL
	);
	CREATE TABLE gridrace_records (
		name       bytea PRIMARY KEY,
		value      bytea NOT NULL,
		expires_at timestamptz
	);
	CREATE INDEX ON gridrace_records (expires_at) WHERE expires_at IS NOT NULL;`,

	`CREATE TABLE gridrace_logs (
		name     bytea,
		last_seq bigint,
		last_tag bigint,
		tags     bigint[] NOT NULL,
		entries  bytea[] NOT NULL,
		PRIMARY KEY (name, last_seq, last_tag)
	);`,
}

// ErrNewerSchema means that a later release has migrated the database.
var ErrNewerSchema = errors.New("the database was set up by a newer Gridrace; upgrade this one")

const (
	undefinedTable = "42P01"
	selectVersion  = "SELECT coalesce(max(version), 0) FROM gridrace_migrations"
)

// schemaVersion is 0 for a database that Gridrace has never used.
func (db *database) schemaVersion(ctx context.Context) (version int, err error) {
	err = db.pool.QueryRow(ctx, selectVersion).Scan(&version)
	if sqlState(err) == undefinedTable {
		return 0, nil
	}
	if version > len(migrations) {
		return 0, fmt.Errorf("%w (its schema has version %d, and this one knows up to %d)", ErrNewerSchema, version, len(migrations))
	}
	return version, err
}

// migrate applies all the missing migrations or none. Nodes that start together take turns at the lock.
func (db *database) migrate(ctx context.Context) error {
	return db.locked(ctx, func(ctx context.Context, tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `CREATE TABLE IF NOT EXISTS gridrace_migrations (
			version    integer PRIMARY KEY,
			applied_at timestamptz NOT NULL DEFAULT now()
		)`)
		if err != nil {
			return err
		}
		var version int
		if err := tx.QueryRow(ctx, selectVersion).Scan(&version); err != nil {
			return err
		}
		for ; version < len(migrations); version++ {
			if _, err := tx.Exec(ctx, migrations[version]); err != nil {
				return fmt.Errorf("migration %d: %w", version+1, err)
			}
			if _, err := tx.Exec(ctx, "INSERT INTO gridrace_migrations (version) VALUES ($1)", version+1); err != nil {
				return err
			}
		}
		return nil
	})
}
