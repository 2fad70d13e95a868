// Package backupfile creates and opens backup files. A backup holds the signing key, so only its owner
// may read the file.
package backupfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridrace/gridrace/rooms/backup"
)

// Create writes a backup to a temporary file, and moves it to path only once it is read back and synced.
// Until then, and after a failure, any file at path is untouched.
func Create(path string, overwrite bool, write func(io.Writer) error) (*backup.Verified, error) {
	if err := mayWrite(path, overwrite); err != nil {
		return nil, err
	}
	dir := filepath.Dir(path)
	temp, err := os.CreateTemp(dir, ".gridrace-backup-*")
	if err != nil {
		return nil, fmt.Errorf("cannot write in the folder %q: %w", dir, errors.Unwrap(err))
	}
	defer os.Remove(temp.Name())
	defer temp.Close()
	if err := write(temp); err != nil {
		return nil, explainWrite(err, temp, path)
	}
	verified, err := backup.Verify(temp)
	if err != nil {
		return nil, fmt.Errorf("cannot read the new backup back: %w", err)
	}
	if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
		return nil, explainWrite(err, temp, path)
	}
	// A link, unlike a rename, fails if the name was taken meanwhile. It also fails when
	// overwriting, and on file systems without links, so those cases check again and rename.
	if err := os.Link(temp.Name(), path); err != nil {
		if err := mayWrite(path, overwrite); err != nil {
			return nil, err
		}
		if err := os.Rename(temp.Name(), path); err != nil {
			return nil, err
		}
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // not every file system can sync a folder
		folder.Close()
	}
	return verified, nil
}

// explainWrite words a failure of the temporary file with the name that the operator gave. It returns other
// errors as they are.
func explainWrite(err error, temp *os.File, path string) error {
	failure, ok := errors.AsType[*fs.PathError](err)
	if !ok || failure.Path != temp.Name() {
		return err
	}
	return fmt.Errorf("cannot write %q: %w; name a file on another disk, or - for standard output", path, failure.Err)
}

// mayWrite allows a path that is free or, with overwrite, holds an earlier backup or an empty file.
func mayWrite(path string, overwrite bool) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%q is a folder, link or device; name a file, or - for standard output", path)
	case !overwrite:
		return fmt.Errorf("%q exists; choose another name, or add --overwrite", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if info.Size() > 0 && !backup.Recognise(file) {
		return fmt.Errorf("%q is not a backup, and --overwrite replaces nothing else; choose another name", path)
	}
	return nil
}

// Open verifies a file, or for "-" standard input. Call done when the backup is no longer needed.
func Open(path string) (verified *backup.Verified, done func(), err error) {
	file, name := os.Stdin, "standard input"
	if path != "-" {
		file, err = os.Open(path)
		if err != nil {
			return nil, nil, err
		}
		name = fmt.Sprintf("%q", path)
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		file.Close()
		return nil, nil, fmt.Errorf("%s is a folder; give a file that gridrace backup wrote", name)
	}
	if err != nil || !info.Mode().IsRegular() {
		file, err = spool(file)
		if err != nil {
			return nil, nil, fmt.Errorf("cannot keep %s in a temporary file to verify it: %w; name a file, or set TMPDIR", name, err)
		}
	}
	verified, err = backup.Verify(file)
	if err != nil {
		file.Close()
		return nil, nil, fmt.Errorf("cannot use %s: %w", name, err)
	}
	return verified, func() { file.Close() }, nil
}

// spool copies a pipe to a file, because a restore reads its backup twice. The file is unlinked at once, so
// that no crash leaves it behind.
func spool(pipe *os.File) (*os.File, error) {
	defer pipe.Close()
	temp, err := os.CreateTemp("", "gridrace-restore-*")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(temp.Name()) // only Windows refuses
	if _, err := io.Copy(temp, pipe); err != nil {
		temp.Close()
		return nil, err
	}
	return temp, nil
}
