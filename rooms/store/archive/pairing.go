package archive

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gridrace/gridrace/rooms/store"
)

// A store and its database are paired before anything moves, in three steps that can each be repeated:
//
//  1. The store gets a random id, in idKey.
//  2. The database takes that id as its owner, and gets a random id of its own.
//  3. The database's id is copied to store.ArchiveKey. From then on, a database without it is not the archive.
const (
	ownPrefix = "archive:" // of the hot records that only this package sees
	idKey     = ownPrefix + "id"
)

// selectOwner gives empty ids before the second step.
const selectOwner = "SELECT coalesce(max(store_id), ''), coalesce(max(archive_id), '') FROM gridrace_owner"

// The reasons for which Open refuses a database.
var (
	ErrEmptyDatabase = errors.New("the store has an archive, but this database is empty; give the one that the store was using")
	ErrOtherStore    = errors.New("the database is the archive of another store; give this store's own, or an empty one if it has none")
)

// isMistake tells an error that the operator must mend from an outage.
func isMistake(err error) bool {
	const badLogin, noDatabase, noSchema, noPrivilege = "28", "3D000", "3F000", "42501"
	state := sqlState(err)
	return strings.HasPrefix(state, badLogin) || state == noDatabase || state == noSchema || state == noPrivilege ||
		errors.Is(err, ErrEmptyDatabase) || errors.Is(err, ErrOtherStore) || errors.Is(err, ErrNewerSchema)
}

// hotError is a failure of the hot store, which says nothing of PostgreSQL's health.
type hotError struct{ error }

// pairedID is the id of the store's database. It is "" if the archive is not in use, and so holds nothing.
func (s *Store) pairedID(ctx context.Context) (string, error) {
	if id := s.id.Load(); id != nil {
		return *id, nil
	}
	stored, err := s.Store.Get(ctx, store.ArchiveKey)
	id := string(stored)
	if id != "" {
		s.id.Store(&id)
	}
	return id, err
}

// check succeeds if the database answers, has the current schema, and is this store's archive or may become it.
func (s *Store) check(ctx context.Context) error {
	bounded, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	paired, err := s.pairedID(bounded)
	if err != nil {
		return hotError{err}
	}
	version, err := s.db.schemaVersion(bounded)
	switch {
	case err != nil:
		return err
	case version == 0 && paired != "":
		return ErrEmptyDatabase // and it is left so
	case version < len(migrations):
		if err := s.db.migrate(ctx); err != nil {
			return err
		}
	}
	return s.checkOwner(ctx, paired)
}

func (s *Store) checkOwner(ctx context.Context, paired string) error {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	var owner, archiveID string
	err := s.db.pool.QueryRow(ctx, selectOwner).Scan(&owner, &archiveID)
	switch {
	case err != nil || archiveID == paired:
		return err
	case archiveID == "":
		return ErrEmptyDatabase
	case paired != "":
		return ErrOtherStore
	}
	id, err := s.Store.Get(ctx, idKey) // the pairing may be between its second and third steps
	if err != nil {
		return hotError{err}
	}
	if string(id) != owner {
		return ErrOtherStore
	}
	return nil
}

// pair makes sure that the store and the database are paired. It also restores a last step that a failover has lost.
func (s *Store) pair(ctx context.Context) error {
	archiveID, err := s.pairedID(ctx)
	if err == nil && archiveID == "" {
		archiveID, err = s.ownDatabase(ctx)
	}
	if err != nil {
		return err
	}
	paired, err := s.claim(ctx, store.ArchiveKey, archiveID)
	if err != nil {
		return err
	}
	s.id.Store(&paired)
	if paired != archiveID { // another node was given another database, and came first
		return ErrOtherStore
	}
	return nil
}

// ownDatabase takes the first two steps.
func (s *Store) ownDatabase(ctx context.Context) (archiveID string, err error) {
	id, err := s.claim(ctx, idKey, rand.Text())
	if err != nil {
		return "", err
	}
	var owner string
	err = s.db.locked(ctx, func(ctx context.Context, tx pgx.Tx) error {
		_, err := tx.Exec(ctx, "INSERT INTO gridrace_owner (store_id, archive_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", id, rand.Text())
		if err != nil {
			return err
		}
		return tx.QueryRow(ctx, selectOwner).Scan(&owner, &archiveID)
	})
	if err == nil && owner != id {
		err = ErrOtherStore
	}
	return archiveID, err
}

// claim stores a hot record unless there is one, and returns whichever is stored.
func (s *Store) claim(ctx context.Context, key, value string) (string, error) {
	for {
		stored, err := s.Store.Get(ctx, key)
		if stored != nil || err != nil {
			return string(stored), err
		}
		if err := s.Store.Swap(ctx, key, nil, []byte(value), 0); !errors.Is(err, store.ErrConflict) {
			return value, err
		}
	}
}

// write is database.locked for a paired archive. The URL can come to lead elsewhere between two checks.
func (s *Store) write(ctx context.Context, work func(context.Context, pgx.Tx) error) error {
	if err := s.db.health(); err != nil {
		return err
	}
	return s.db.locked(ctx, func(ctx context.Context, tx pgx.Tx) error {
		var archiveID string
		if err := tx.QueryRow(ctx, selectOwner).Scan(nil, &archiveID); err != nil {
			return err
		}
		if archiveID != *s.id.Load() {
			return ErrOtherStore
		}
		return work(ctx, tx)
	})
}
