package archive

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	defaultConnections = 8
	// readTimeout is well below the time that a request may spend on the store.
	readTimeout = 2 * time.Second
	// writeTimeout bounds a transaction, and so how long a frozen node can keep the write lock.
	writeTimeout = 10 * time.Second
	// writeLock is the advisory lock under which the archive is written. It spells "gridrace".
	writeLock = 0x6772696472616365
)

// ErrUnavailable is in the error of every call that needed PostgreSQL and got no answer.
var ErrUnavailable = errors.New("the archive is unavailable")

// database is PostgreSQL behind a circuit breaker: once it has failed a check or left a read unanswered, calls
// fail at once until a check succeeds.
type database struct {
	pool    *pgxpool.Pool
	readers chan struct{} // holds a value for each query in progress
	down    atomic.Pointer[error]
}

// openDatabase does not connect yet.
func openDatabase(url string) (*database, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = readTimeout
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	pool, err := pgxpool.NewWithConfig(context.Background(), config)
	const reserved = 2 // for the check and the mover
	return &database{pool: pool, readers: make(chan struct{}, max(1, config.MaxConns-reserved))}, err
}

// close does not wait long, because pgx would give each connection to a hung server 15 s to say goodbye.
func (db *database) close() {
	closed := make(chan struct{})
	go func() {
		db.pool.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(500 * time.Millisecond):
	}
}

func (db *database) health() error {
	if cause := db.down.Load(); cause != nil {
		return unavailable(*cause)
	}
	return nil
}

// noteHealth opens or closes the breaker. It logs each outage once, and again if it turns out to be a mistake.
func (db *database) noteHealth(err error) {
	if err == nil {
		if db.down.Swap(nil) != nil {
			slog.Info("the archive is back")
		}
		return
	}
	before := db.down.Swap(&err)
	if before == nil || isMistake(err) && !isMistake(*before) {
		slog.Error("the archive is unavailable; races go on, but what has moved there cannot be read", "error", err)
	}
}

func unavailable(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, cause)
}

// query returns the rows of a query, each as a struct with a field for each column.
func query[Row any](ctx context.Context, db *database, sql string, args ...any) ([]Row, error) {
	// Queries queue here and not in the pool, so that a rush of them, such as a backup's, is not taken for a hang.
	select {
	case db.readers <- struct{}{}:
		defer func() { <-db.readers }()
	case <-ctx.Done():
		return nil, unavailable(ctx.Err())
	}
	if err := db.health(); err != nil {
		return nil, err
	}
	bounded, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	rows, _ := db.pool.Query(bounded, sql, args...) // CollectRows returns its error
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Row])
	if err != nil && bounded.Err() != nil && ctx.Err() == nil {
		db.noteHealth(err)
	}
	return found, unavailable(err)
}

// locked runs work in a transaction that holds the write lock. A node that has lost the lock cannot commit, so
// what work reads from the hot store and writes here can never replace something newer.
func (db *database) locked(ctx context.Context, work func(context.Context, pgx.Tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	// The hot copy is dropped after the commit, so the commit must be on disk whatever the server's default is.
	begin := fmt.Sprintf(`BEGIN ISOLATION LEVEL READ COMMITTED;
		SET LOCAL synchronous_commit = on;
		SET LOCAL idle_in_transaction_session_timeout = %d;
		SET LOCAL lock_timeout = %[1]d;
		SELECT pg_advisory_xact_lock(%d)`, writeTimeout.Milliseconds(), int64(writeLock))
	return pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{BeginQuery: begin}, func(tx pgx.Tx) error { return work(ctx, tx) })
}

// sqlState is PostgreSQL's code for an error, or "".
func sqlState(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code
	}
	return ""
}
