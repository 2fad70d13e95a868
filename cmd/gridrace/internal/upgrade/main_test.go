package upgrade

import (
	"flag"
	"log"
	"os"
	"testing"
	"time"
)

// timeout turns a hang into a failure. No passing test waits for it.
const timeout = time.Minute

// workDir holds the binaries and the stores. Its path is shorter than that of a t.TempDir, because
// a data folder holds a Unix socket, whose path is limited to about 104 bytes.
var workDir string

func TestMain(m *testing.M) {
	// The tests mostly wait for countdowns, so more of them run at once than there are cores. The
	// command line is parsed later, and can override this.
	if err := flag.Set("test.parallel", "16"); err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "upgrade")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	workDir = dir
	m.Run()
}

func newDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp(workDir, "")
	check(t, err)
	return dir
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually polls until the condition holds.
func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	deadline := time.Now().Add(timeout)
	for !condition() {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting for %s", what)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// avoidMidnight waits for the next day if it is near. The dailies change at 00:00 UTC, and a real
// binary's clock cannot be set.
func avoidMidnight() {
	const day = 24 * time.Hour
	left := time.Until(time.Now().Truncate(day).Add(day))
	if left < 2*time.Minute {
		time.Sleep(left + time.Second)
	}
}
