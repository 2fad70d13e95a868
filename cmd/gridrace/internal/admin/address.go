package admin

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const (
	socketName = "admin.sock"
	// maxAddress is the longest path that every system takes as the address of a Unix socket.
	maxAddress = 103
)

// socketAddress returns a path to the data folder's socket that is short enough to listen on or to dial.
// The socket itself is always in the data folder, however long that folder's path is. The address is
// valid until release is called; a listener or a connection outlives it.
func socketAddress(dataDir string) (address string, release func(), err error) {
	direct := filepath.Join(dataDir, socketName)
	abstract := strings.HasPrefix(direct, "@") // such an address names no file
	switch {
	case len(direct) <= maxAddress && !abstract:
		return direct, func() {}, nil
	case runtime.GOOS == "linux":
		return addressByDescriptor(dataDir)
	}
	return addressByLink(dataDir)
}

// addressByDescriptor reaches the folder through /proc. That writes nothing, so it works on a full disk,
// and in a container that has no temporary folder.
func addressByDescriptor(dataDir string) (address string, release func(), err error) {
	folder, err := os.Open(dataDir)
	if err != nil {
		return "", nil, err
	}
	address = fmt.Sprintf("/proc/self/fd/%d/%s", folder.Fd(), socketName)
	return address, func() { folder.Close() }, nil
}

// addressByLink reaches the folder through a symbolic link in a private temporary folder.
func addressByLink(dataDir string) (address string, release func(), err error) {
	target, err := filepath.Abs(dataDir)
	if err != nil {
		return "", nil, err
	}
	temp, err := os.MkdirTemp("", "gridrace")
	if err != nil {
		return "", nil, err
	}
	link := filepath.Join(temp, "data")
	if err := os.Symlink(target, link); err != nil {
		return "", nil, errors.Join(err, os.Remove(temp))
	}
	release = func() {
		_ = os.Remove(link)
		_ = os.Remove(temp)
	}
	return filepath.Join(link, socketName), release, nil
}
