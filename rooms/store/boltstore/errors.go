package boltstore

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// The reasons for which a data folder cannot be used. An error that wraps ErrDamaged or ErrDiskFull also
// says what to do.
var (
	// ErrLocked means that another process has the data folder open.
	ErrLocked = errors.New("locked by another Gridrace")
	// ErrDamaged means that a file of the store is missing, or does not hold what was written. See Salvage.
	ErrDamaged = errors.New("damaged")
	// ErrDiskFull means that a write found no room. OpenReadOnly still works.
	ErrDiskFull = errors.New("the disk is full")
)

// damage is something that is wrong with one file of the store.
type damage struct {
	file    string // its name in the data folder
	problem string
}

func (d damage) describe(dir string) string {
	return fmt.Sprintf("%q is damaged: %s", filepath.Join(dir, d.file), d.problem)
}

// refusal is the error of a store that cannot be used until an operator has dealt with the damage.
func (d damage) refusal(dir string) error {
	const advice = "to keep what can be read, run gridrace salvage --data %q; or restore a backup into an empty folder"
	return fmt.Errorf("%q is %w: %s; "+advice, filepath.Join(dir, d.file), ErrDamaged, d.problem, dir)
}

// explainFullDisk names the cause of a write that failed for lack of room, and returns other errors as they are.
func explainFullDisk(dir string, err error) error {
	if err == nil || errors.Is(err, ErrDiskFull) || !isOutOfRoom(err) {
		return err
	}
	const advice = "free some space or raise the limit; gridrace backup can still copy the store to another disk"
	return fmt.Errorf("cannot write in %q because %w (%w); %s", dir, ErrDiskFull, err, advice)
}

// isOutOfRoom counts a quota and a limit on the size of files as a full disk. It compares text, because
// bbolt does not wrap the error of a file that cannot grow.
func isOutOfRoom(err error) bool {
	codes := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		const errorHandleDiskFull, errorDiskFull = 39, 112
		codes = []syscall.Errno{errorHandleDiskFull, errorDiskFull}
	}
	for _, code := range codes {
		if strings.HasSuffix(err.Error(), code.Error()) {
			return true
		}
	}
	return false
}
