// Package logtest keeps the faults that a test causes on purpose out of its output.
package logtest

import (
	"log"
	"os"
	"path/filepath"
	"testing"
)

// Capture collects what is logged until the test ends, and shows it only if the test fails. It returns
// a function that reads the log so far. The logger is global, so the test must not be parallel, though
// its subtests may be.
func Capture(t *testing.T) (logged func() string) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	logged = func() string {
		text, _ := os.ReadFile(file.Name()) // a test that needs the text fails without it
		return string(text)
	}
	log.SetOutput(file) // slog's default logger writes through package log
	t.Cleanup(func() {
		log.SetOutput(os.Stderr)
		_ = file.Close()
		if t.Failed() {
			t.Log("logged:\n", logged())
		}
	})
	return logged
}
