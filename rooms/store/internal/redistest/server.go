// Package redistest runs real Redis servers for tests. Importing it takes over go-redis's logger, whose
// lines are then shown only for a test that fails.
package redistest

import (
	"bufio"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Server is a running master, replica or Sentinel.
type Server struct {
	Addr    string
	Process *os.Process
}

// Start runs a redis-server on a free loopback port until the test ends. config gives the lines of its
// configuration file, which must set that port. It skips the test if the program is not installed.
func Start(t testing.TB, config func(port string) string, args ...string) Server {
	t.Helper()
	program, err := exec.LookPath("redis-server")
	if err != nil {
		t.Skip("skipped: redis-server is not on PATH")
	}
	clientLog.showOnFailure(t)
	var output string
	for range 5 { // another process can take a port between our finding it and Redis binding it
		port := freePort(t)
		file := filepath.Join(t.TempDir(), "redis.conf")
		if err := os.WriteFile(file, []byte("bind 127.0.0.1\n"+config(port)), 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command(program, append([]string{file}, args...)...)
		cmd.Dir = filepath.Dir(file)
		var ready bool
		output, ready = launch(t, cmd)
		if ready {
			return Server{Addr: "127.0.0.1:" + port, Process: cmd.Process}
		}
	}
	t.Fatalf("redis-server did not start:\n%s", output)
	return Server{}
}

// launch starts a server that is killed when the test ends, and waits until it says that it is ready.
// If it exits first, launch returns what it printed.
func launch(t testing.TB, cmd *exec.Cmd) (output string, ready bool) {
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	lines := bufio.NewScanner(stdout)
	for lines.Scan() {
		if line := lines.Text(); strings.Contains(line, "Ready to accept connections") || strings.Contains(line, "+monitor master") {
			go func() { _, _ = io.Copy(io.Discard, stdout) }() // a full pipe would stop the server
			return "", true
		}
		output += lines.Text() + "\n"
	}
	return output, false
}

func freePort(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// Await polls until done. Its limit only turns a hang into a failure. It allows for a Sentinel that,
// starved of the processor for 2 s, stands still for 30 s before it acts again.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(3 * time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting for", what)
		}
		time.Sleep(50 * time.Millisecond)
	}
}
