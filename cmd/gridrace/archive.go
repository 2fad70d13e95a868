package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/archive"
)

// withArchive wraps a store in its archive, if --archive names one. If that fails, it closes the store.
func (l *storeLocation) withArchive(ctx context.Context, hot store.Store) (store.Store, error) {
	if l.archiveURL == "" {
		return hot, nil
	}
	st, err := archive.Open(ctx, hot, l.archiveURL, rooms.ArchivePolicy{})
	if err == nil {
		return st, nil
	}
	hot.Close()
	if errors.Is(err, archive.ErrBadURL) {
		return nil, usageError{fmt.Errorf("--archive is %w; write it like postgres://gridrace:PASSWORD@localhost/gridrace", err)}
	}
	return nil, fmt.Errorf("cannot use the archive: %w", err)
}

// withoutArchive is the inverse of withArchive.
func withoutArchive(st store.Store) store.Store {
	if archived, ok := st.(*archive.Store); ok {
		return archived.Store
	}
	return st
}

// startMover moves data to the archive until the node closes.
func (n *node) startMover(ctx context.Context, st *archive.Store) {
	ctx, stop := context.WithCancel(ctx)
	var mover sync.WaitGroup
	mover.Go(func() { st.Run(ctx, n.archiveEvery) })
	n.closers = append(n.closers, func() {
		stop()
		mover.Wait()
	})
}
