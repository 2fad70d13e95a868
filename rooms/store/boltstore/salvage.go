package boltstore

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Salvage replaces a damaged store with one that holds all that can still be read of it. It keeps the
// damaged files in a new folder inside dir, and returns lines of text that say what was lost. A store that
// is not damaged is left alone.
func Salvage(dir string) (report string, err error) {
	s, err := OpenReadOnly(dir)
	if err == nil {
		return fmt.Sprintf("The store in %q needs no salvage, and was not changed.\n", dir), s.Close()
	}
	if !errors.Is(err, ErrDamaged) {
		return "", err
	}
	report, err = salvage(dir)
	if err != nil && isOutOfRoom(err) {
		return "", fmt.Errorf("%w (%w); free some space, or copy the folder to a larger disk and salvage it there", ErrDiskFull, err)
	}
	return report, err
}

// salvage changes the store only by its final rename, so after an interruption it can be run again.
func salvage(dir string) (report string, err error) {
	rebuilt, err := newDatabaseFile(dir)
	if err != nil {
		return "", err
	}
	defer os.Remove(rebuilt)
	lines, err := rebuild(dir, rebuilt)
	if err != nil {
		return "", err
	}
	kept, err := os.MkdirTemp(dir, time.Now().UTC().Format("damaged-2006-01-02-"))
	if err != nil {
		return "", err
	}
	lines = append(lines, fmt.Sprintf("The damaged files are kept in %q.", kept))
	report = strings.Join(lines, "\n") + "\n"
	if err := keepOriginals(dir, kept, report); err != nil {
		return "", errors.Join(err, os.RemoveAll(kept))
	}
	if err := os.Rename(rebuilt, databasePath(dir)); err != nil {
		return "", err
	}
	if err := syncFolder(dir); err != nil { // the journal must not go before the new database is in place
		return "", err
	}
	return report, removeJournal(dir)
}

func keepOriginals(dir, kept, report string) error {
	for _, name := range []string{databaseName, journalName(0), journalName(1)} {
		from := filepath.Join(dir, name)
		to := filepath.Join(kept, name)
		if !exists(from) {
			continue
		}
		// A link needs no room, and keeps a file that the disk cannot read. Not every file system has links.
		err := os.Link(from, to)
		if err != nil {
			err = copyFile(from, to)
		}
		if err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(kept, "report.txt"), []byte(report), 0o600); err != nil {
		return err
	}
	return errors.Join(syncFolder(kept), syncFolder(dir))
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}
