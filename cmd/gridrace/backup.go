package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/admin"
	"github.com/gridrace/gridrace/cmd/gridrace/internal/backupfile"
	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

func backUp(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("backup", flag.ContinueOnError)
	where := storeFlags(flags)
	where.readOnly = true
	if err := readEnvironment(flags); err != nil {
		return err
	}
	overwrite := flags.Bool("overwrite", false, "replace FILE if it is an earlier backup")
	path, err := parseFile(flags, args, where, os.Stdout)
	if err != nil {
		return err
	}
	write := func(w io.Writer) error {
		st, err := where.openExisting(ctx)
		if errors.Is(err, boltstore.ErrLocked) {
			return admin.Backup(ctx, where.dataDir, w)
		}
		if err != nil {
			return err
		}
		defer st.Close()
		return backup.Write(ctx, st, w)
	}
	if path == "-" {
		return write(os.Stdout)
	}
	ctx, stop := untilSignal(ctx) // lets Create remove its temporary file
	defer stop()
	written, err := backupfile.Create(path, *overwrite, write)
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("interrupted; %s was not written", path)
	}
	if err != nil {
		return err
	}
	fmt.Printf("Wrote %s to %s.\n", written, path)
	return nil
}

func restore(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("restore", flag.ContinueOnError)
	where := storeFlags(flags)
	if err := readEnvironment(flags); err != nil {
		return err
	}
	check := flags.Bool("check", false, "only verify FILE; touch no store")
	path, err := parseFile(flags, args, where, os.Stdin)
	if err != nil {
		return err
	}
	verified, closeFile, err := backupfile.Open(path)
	if err != nil {
		return err
	}
	defer closeFile()
	if *check {
		fmt.Printf("Verified %s.\n", verified)
		return nil
	}
	st, err := where.connect(ctx)
	if err != nil {
		return err
	}
	err = verified.Restore(ctx, st)
	if closeErr := st.Close(); err == nil {
		err = closeErr
	}
	if errors.Is(err, backup.ErrNotEmpty) || errors.Is(err, backup.ErrOtherFile) {
		advice := "move the folder away, or choose a new one with --data"
		if where.redisURL != "" {
			advice = "stop its servers and delete the keys that match gridrace:*, or choose an empty Redis or database with --redis"
		}
		err = fmt.Errorf("%w; %s", err, advice)
	}
	if err != nil {
		return fmt.Errorf("cannot restore into %s: %w", where, err)
	}
	fmt.Printf("Restored %s into %s.\n", verified, where)
	return nil
}

// parseFile reads a command line that names one store and one file, or "-" for a standard stream.
func parseFile(flags *flag.FlagSet, args []string, where *storeLocation, standard *os.File) (path string, err error) {
	rest, err := parse(flags, args, 1)
	if err != nil {
		return "", err
	}
	if len(rest) == 0 || rest[0] == "" {
		return "", usageError{fmt.Errorf("%s needs a file, like gridrace %[1]s gridrace.backup, or - for a pipe", flags.Name())}
	}
	if rest[0] == "-" && isTerminal(standard) {
		return "", usageError{errors.New("a backup is not text for a terminal; name a file, or use - with a pipe")}
	}
	return rest[0], where.resolveFlags(flags)
}

// isTerminal takes any character device but the null device for a terminal.
func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}
