package boltstore

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const databaseName = "gridrace.db"

func databasePath(dir string) string { return filepath.Join(dir, databaseName) }

// database is bbolt, guarded against a file that is damaged while it is open. bbolt meets such damage
// with a panic or a memory fault. Here it becomes an error, and nothing more is written, because a write
// to a damaged tree can destroy what a salvage would have kept.
type database struct {
	bolt *bbolt.DB
	dir  string
	file fs.FileInfo // the file that was opened

	damaged  atomic.Pointer[error] // the first damage that was met
	panicked atomic.Bool           // bbolt may still hold its locks, so it is not called again
}

func openBolt(path string, readOnly bool) (*bbolt.DB, error) {
	bolt, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: time.Second, ReadOnly: readOnly})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	}
	return bolt, err
}

// openDatabase opens a folder's database if it is whole. It writes nothing.
func openDatabase(dir string, readOnly bool) (*database, error) {
	if err := checkDatabase(dir); err != nil {
		return nil, err
	}
	file, err := os.Stat(databasePath(dir))
	if err != nil {
		return nil, err
	}
	bolt, err := openBolt(databasePath(dir), readOnly)
	if err != nil {
		return nil, err
	}
	return &database{bolt: bolt, dir: dir, file: file}, nil
}

// View runs a transaction that only reads.
func (d *database) View(read func(*bbolt.Tx) error) error {
	return d.guard(func() error { return d.bolt.View(read) })
}

// Update runs a transaction that writes.
func (d *database) Update(change func(*bbolt.Tx) error) error {
	if err := d.writable(); err != nil {
		return err
	}
	err := d.guard(func() error {
		return d.bolt.Update(func(tx *bbolt.Tx) error {
			if problem := d.changeToFile(tx); problem != "" {
				return d.markDamaged(problem)
			}
			return change(tx)
		})
	})
	return explainFullDisk(d.dir, err)
}

// Close leaves the file open after a panic, until the process ends.
func (d *database) Close() error { return d.guard(d.bolt.Close) }

// writable fails if the store must take no write, whether to the database or to the journal.
func (d *database) writable() error {
	if d.bolt.IsReadOnly() {
		return bolterrors.ErrDatabaseReadOnly
	}
	if err := d.damaged.Load(); err != nil {
		return *err
	}
	return nil
}

// changeToFile describes what another program has done to the file, if bbolt would write on without noticing.
func (d *database) changeToFile(tx *bbolt.Tx) (problem string) {
	now, err := os.Stat(databasePath(d.dir))
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && !os.SameFile(now, d.file):
		return "it was deleted, moved or replaced while in use; before stopping this server, save its data with gridrace backup"
	case err == nil && now.Size() < tx.Size():
		return "it was cut short while in use"
	}
	return ""
}

// guard turns a panic in bbolt into an error that names the damage.
func (d *database) guard(call func() error) (err error) {
	if d.panicked.Load() {
		return *d.damaged.Load()
	}
	// The file is mapped into memory, so a page that is cut off, or that the disk cannot read, is a fault.
	previous := debug.SetPanicOnFault(true)
	defer debug.SetPanicOnFault(previous)
	defer func() {
		if cause := recover(); cause != nil {
			slog.Debug("the database panicked", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			err = d.markDamaged("a part of it could not be read while in use")
			d.panicked.Store(true)
		}
	}()
	return call()
}

// markDamaged stops all writing. It logs the first damage, since not every caller reports its errors.
func (d *database) markDamaged(problem string) error {
	err := damage{databaseName, problem}.refusal(d.dir)
	isFirst := d.damaged.CompareAndSwap(nil, &err)
	if isFirst {
		slog.Error("the store takes no more writes; stop this server", "error", err)
	}
	return *d.damaged.Load()
}
