package boltstore

import (
	"errors"
	"os"

	"go.etcd.io/bbolt"
)

// Missing reports whether the folder holds no store, so that Open would make a new one.
func Missing(dir string) bool { return !exists(databasePath(dir)) && !hasJournal(dir) }

// createDatabase gives a new database its name only once it is whole. So a crash or a full disk leaves
// no empty file, and one that is empty has been damaged.
func createDatabase(dir string) error {
	temp, err := newDatabaseFile(dir)
	if err != nil {
		return err
	}
	defer os.Remove(temp)
	// A link, unlike a rename, cannot replace a database that another process has just made.
	err = os.Link(temp, databasePath(dir))
	if err == nil || exists(databasePath(dir)) {
		return nil
	}
	return os.Rename(temp, databasePath(dir)) // the file system has no links
}

// newDatabaseFile makes a database without buckets, under a temporary name.
func newDatabaseFile(dir string) (path string, err error) {
	file, err := os.CreateTemp(dir, ".gridrace-new-*")
	if err != nil {
		return "", err
	}
	file.Close()
	db, err := openBolt(file.Name(), false)
	if err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), db.Close()
}

// initDatabase makes any missing buckets, and takes over a database that is new or that the first release wrote.
func initDatabase(tx *bbolt.Tx) error {
	for _, name := range allBuckets {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	if !talliesAreKept(tx) {
		if err := retally(tx); err != nil {
			return err
		}
		if err := noteNotJournaled(tx); err != nil {
			return err
		}
	}
	if err := put(tx.Bucket(metaBucket), formatKey, []byte(format)); err != nil {
		return err
	}
	return markTallied(tx)
}
