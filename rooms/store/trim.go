package store

import (
	"context"
	"errors"
)

// Trimming is optional too, like the shortcuts of partial.go. A wrapper of a Store must pass it on.
type trimmer interface {
	Trim(ctx context.Context, log string, upTo Position, snapshot []byte) error
}

// Trim replaces a log's entries up to and including upTo with one entry, which has that position and the
// snapshot as its data. It is atomic. The later entries, the head and the expiry stay as they were, so a reader or
// writer who has come as far as upTo notices nothing. One who has not gets ErrDiverged, and a read from the zero
// position begins with the snapshot.
//
// It fails with ErrDiverged if the log does not hold upTo, and with errors.ErrUnsupported if the store has no Trim
// method or cannot trim this log.
func Trim(ctx context.Context, s Store, log string, upTo Position, snapshot []byte) error {
	if t, ok := s.(trimmer); ok {
		return t.Trim(ctx, log, upTo, snapshot)
	}
	return errors.ErrUnsupported
}
