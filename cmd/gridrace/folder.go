package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/admin"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// openFolder opens the embedded store. Its errors say what to do.
func openFolder(ctx context.Context, dir string, readOnly bool) (store.Store, error) {
	open := boltstore.Open
	if readOnly {
		open = boltstore.OpenReadOnly
	}
	st, err := open(dir)
	// The lock is on the database file, so a server whose file was deleted is found only by its socket.
	// That server can still make a backup.
	if errors.Is(err, boltstore.ErrDamaged) && admin.IsServed(ctx, dir) {
		err = boltstore.ErrLocked
	}
	return st, explainFolder(dir, err)
}

// explainFolder adds advice to an error that has none.
func explainFolder(dir string, err error) error {
	switch {
	case err == nil, errors.Is(err, boltstore.ErrDamaged), errors.Is(err, boltstore.ErrDiskFull):
		return err
	case errors.Is(err, boltstore.ErrLocked):
		return fmt.Errorf("the data folder %q is %w; stop that one, or choose another folder with --data", dir, err)
	}
	return fmt.Errorf("cannot use the data folder %q: %w; choose another with --data", dir, err)
}

// salvage rebuilds a damaged embedded store, and prints what was lost.
func salvage(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("salvage", flag.ContinueOnError)
	dir := flags.String("data", defaultDataDir, "the data `folder` to salvage")
	if err := readEnvironment(flags); err != nil {
		return err
	}
	if _, err := parse(flags, args, 0); err != nil {
		return err
	}
	if boltstore.Missing(*dir) {
		return fmt.Errorf("there is no store in the folder %q; give the server's --data", *dir)
	}
	if admin.IsServed(ctx, *dir) {
		return explainFolder(*dir, boltstore.ErrLocked)
	}
	report, err := boltstore.Salvage(*dir)
	fmt.Print(report)
	return explainFolder(*dir, err)
}
