//go:build linux || darwin

package boltstore

import (
	"context"
	"errors"
	"syscall"
)

// Fullness is that of the data folder's disk. As in df, the blocks that are reserved for root do not count as space.
func (s *boltStore) Fullness(context.Context) (float64, error) {
	var disk syscall.Statfs_t
	if err := syscall.Statfs(s.dir, &disk); err != nil {
		return 0, err
	}
	used := disk.Blocks - disk.Bfree
	if used+disk.Bavail == 0 { // some file systems tell no size
		return 0, errors.ErrUnsupported
	}
	return float64(used) / float64(used+disk.Bavail), nil
}
