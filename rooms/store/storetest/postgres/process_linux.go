package postgres

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

const supported = true

// nobody is the user that the server runs as in place of root, which it refuses.
const nobody = 65534

// attributes also end the server with its parent, even one that is killed and cannot clean up.
func attributes() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attributes
}

// handOver gives a folder to the user that the server runs as.
func handOver(dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(dir, nobody, nobody)
}

func pause(server *os.Process, paused bool) error {
	signal := syscall.SIGCONT
	if paused {
		signal = syscall.SIGSTOP
	}
	if err := server.Signal(signal); err != nil {
		return err
	}
	for _, child := range children(server.Pid) {
		_ = syscall.Kill(child, signal) // it may just have ended
	}
	return nil
}

func kill(server *os.Process) {
	if server.Signal(syscall.SIGSTOP) != nil { // so that it starts no more children
		return
	}
	// A child that outlived the server would hold its shared memory, and so prevent a restart.
	for left := children(server.Pid); len(left) > 0; left = children(server.Pid) {
		for _, child := range left {
			_ = syscall.Kill(child, syscall.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
	_ = server.Kill()
}

// quit is PostgreSQL's immediate shutdown, which unlike a kill frees its shared memory.
func quit(server *os.Process) {
	_ = pause(server, false) // these fail only if it has ended
	_ = server.Signal(syscall.SIGQUIT)
}

// children lists a process's living children. Each of PostgreSQL's is in a process group of its own, so no
// one signal reaches them all.
func children(parent int) (found []int) {
	files, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, file := range files {
		stat, _ := os.ReadFile(file) // "PID (NAME) STATE PARENT …"
		var state string
		var itsParent int
		_, _ = fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &itsParent)
		if itsParent == parent && state != "Z" {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			found = append(found, pid)
		}
	}
	return found
}
