package storetest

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
)

// Redis runs a redis-server on a free loopback port until the test ends, and returns its URL.
// It skips the test if the program is not installed.
func Redis(t testing.TB) string {
	return "redis://" + startRedis(t, func(port string) string { return "port " + port })
}

// startRedis returns the server's address. config gives lines for its configuration file.
func startRedis(t testing.TB, config func(port string) string, args ...string) (addr string) {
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
			return "127.0.0.1:" + port
		}
	}
	t.Fatalf("redis-server did not start:\n%s", output)
	return ""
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
