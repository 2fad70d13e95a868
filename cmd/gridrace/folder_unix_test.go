//go:build unix

package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

// fullDisk is a variable under which the program can write to no file, even as root. A limit on the size of
// files stands in for a disk that is full.
const fullDisk = "RUN_WITH_FULL_DISK"

func init() {
	if os.Getenv(fullDisk) != "" {
		must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{}))
	}
}

func TestOnAFullDiskABackupWorksAndServeSaysWhyItDoesNot(t *testing.T) {
	t.Parallel()
	dir, _ := stoppedFolder(t)
	env := []string{fullDisk + "=1", "GRIDRACE_DATA=" + dir, "GRIDRACE_LISTEN=127.0.0.1:0"}
	_, stderr, status := gridrace(t, "", env, "serve")
	wantRefusal(t, stderr, status, dir, "the disk is full", "gridrace backup")
	_, stderr, status = gridrace(t, "", env, "backup", "here.backup")
	wantRefusal(t, stderr, status, `cannot write "here.backup"`, "another disk")

	backup := succeeds(t, "", env, "backup", "-")
	if says := succeeds(t, backup, nil, "restore", "--check", "-"); !strings.Contains(says, "records: 1,") {
		t.Errorf("the backup holds %s", says)
	}
}

func TestAFirstStartOnAFullDiskLeavesNothingToMistakeForDamage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	_, stderr, status := gridrace(t, "", []string{fullDisk + "=1"}, "serve", "--listen", "127.0.0.1:0", "--data", dir)
	wantRefusal(t, stderr, status, "the disk is full")
	if left := must(os.ReadDir(dir)); len(left) != 0 {
		t.Errorf("the folder holds %v", left)
	}
}
