package store

import (
	"context"
	"errors"
)

// What a user of a Store needs to know of package archive, which moves lasting data from a store to PostgreSQL.

// ArchiveKey is the record that a store has once any of its data may be in an archive. It is hidden from
// those who read the store together with its archive.
const ArchiveKey = "archive:in-use"

// ErrNeedsArchive means that a store was opened without the archive that holds part of its data.
var ErrNeedsArchive = errors.New("part of the store's data is in a PostgreSQL archive; give the --archive that its servers use")

// CheckComplete fails with ErrNeedsArchive if s lacks data that has moved to an archive.
func CheckComplete(ctx context.Context, s Store) error {
	marker, err := s.Get(ctx, ArchiveKey)
	if marker != nil {
		return ErrNeedsArchive
	}
	return err
}

type skipArchiveKey struct{}

// SkipArchive returns a context in which calls on records never wait for an archive: a record that has moved
// there counts as missing. It suits a writer who replaces a record whatever it holds.
func SkipArchive(ctx context.Context) context.Context {
	return context.WithValue(ctx, skipArchiveKey{}, true)
}

// SkipsArchive reports whether a context comes from SkipArchive.
func SkipsArchive(ctx context.Context) bool { return ctx.Value(skipArchiveKey{}) != nil }
