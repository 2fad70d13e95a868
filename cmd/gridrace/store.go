package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
)

const defaultDataDir = "gridrace-data"

// storeLocation is where the store is: in Redis if redisURL is set, and otherwise in dataDir.
type storeLocation struct {
	redisURL, dataDir string
	archiveURL        string // "" if it has no archive
	readOnly          bool   // nothing is written in dataDir, so its disk may be full
}

func storeFlags(flags *flag.FlagSet) *storeLocation {
	l := new(storeLocation)
	flags.StringVar(&l.redisURL, "redis", "", "keep everything in the Redis at this `URL`, like redis://localhost:6379")
	flags.StringVar(&l.dataDir, "data", defaultDataDir, "without --redis, keep everything in this `folder`")
	flags.StringVar(&l.archiveURL, "archive", "", "keep replays and finished events in the PostgreSQL at this `URL`, like postgres://localhost/gridrace")
	return l
}

// String names the store for a message. It leaves out the Redis URL, which can hold a password.
func (l *storeLocation) String() string {
	if l.redisURL != "" {
		return "Redis"
	}
	return l.dataDir
}

// resolveFlags refuses --data together with --redis, and lets --data win over GRIDRACE_REDIS. An operator
// who moves a data folder to Redis has that variable set, and still has to name the folder.
func (l *storeLocation) resolveFlags(parsed *flag.FlagSet) error {
	given := map[string]bool{}
	parsed.Visit(func(f *flag.Flag) { given[f.Name] = true })
	if given["data"] && given["redis"] && l.redisURL != "" {
		return usageError{fmt.Errorf("%s works on one store; give --data or --redis, not both", parsed.Name())}
	}
	if given["data"] {
		l.redisURL = ""
	}
	return nil
}

// open opens the store for a server. It names any mistake in how Redis is set up.
func (l *storeLocation) open(ctx context.Context) (store.Store, error) {
	st, err := l.openWhole(ctx)
	if err != nil {
		return nil, err
	}
	warnings, err := redisstore.CheckSetup(ctx, withoutArchive(st))
	if err != nil {
		st.Close()
		return nil, fmt.Errorf("cannot use %s: %w", l, err)
	}
	for _, warning := range warnings {
		slog.Warn(warning)
	}
	return st, nil
}

// openExisting is openWhole, except that it does not make a new embedded store.
func (l *storeLocation) openExisting(ctx context.Context) (store.Store, error) {
	if l.redisURL == "" && boltstore.Missing(l.dataDir) {
		return nil, fmt.Errorf("there is no store in the folder %q; give the server's --data or --redis", l.dataDir)
	}
	return l.openWhole(ctx)
}

// openWhole refuses a store that a restore has only half filled, or whose archive is not given.
func (l *storeLocation) openWhole(ctx context.Context) (store.Store, error) {
	st, err := l.connect(ctx)
	if err != nil {
		return nil, err
	}
	if err := backup.CheckWhole(ctx, st); err != nil {
		st.Close()
		return nil, fmt.Errorf("cannot use %s: %w", l, err)
	}
	return st, nil
}

// connect opens the store whatever it holds. Its errors say which flag to change.
func (l *storeLocation) connect(ctx context.Context) (store.Store, error) {
	hot, err := l.connectHot(ctx)
	if err != nil {
		return nil, err
	}
	return l.withArchive(ctx, hot)
}

func (l *storeLocation) connectHot(ctx context.Context) (store.Store, error) {
	if l.redisURL == "" {
		return openFolder(ctx, l.dataDir, l.readOnly)
	}
	redis.SetLogger(redisLogger{})
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	st, err := redisstore.Open(ctx, l.redisURL)
	if errors.Is(err, redisstore.ErrBadURL) {
		err = usageError{fmt.Errorf("--redis is %w; write it like redis://localhost:6379", err)}
	} else if err != nil && !errors.As(err, new(redisstore.AccessError)) {
		err = fmt.Errorf("%w; start it, correct --redis, or leave that out to use a data folder", err)
	}
	return st, err
}

// redisLogger lowers go-redis's log to debug level, because it logs every retry. The node itself reports
// an outage once.
type redisLogger struct{}

func (redisLogger) Printf(ctx context.Context, format string, args ...any) {
	slog.DebugContext(ctx, fmt.Sprintf(format, args...))
}
