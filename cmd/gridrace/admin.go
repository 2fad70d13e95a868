package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/admin"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// runAdmin runs an operator's command on the store. If a server has the embedded store locked, the command
// is sent to that server.
func runAdmin(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("admin", flag.ContinueOnError)
	where := storeFlags(flags)
	if err := readEnvironment(flags); err != nil {
		return err
	}
	words, err := parse(flags, args, 3)
	if err != nil {
		return err
	}
	if err := admin.Check(words); err != nil {
		return usageError{err}
	}
	if err := where.resolveFlags(flags); err != nil {
		return err
	}
	var report string
	st, err := where.openExisting(ctx)
	if errors.Is(err, boltstore.ErrLocked) {
		report, err = admin.Send(ctx, where.dataDir, words)
	} else if err == nil {
		defer st.Close()
		report, err = admin.Run(ctx, st, words)
	}
	fmt.Print(report)
	return err
}
