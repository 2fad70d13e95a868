package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const storePackage = "github.com/gridrace/gridrace/rooms/store/redisstore"

// guard matches the comparison in the append's Lua script that fails when the log no longer ends where
// the writer last saw it.
var guard = regexp.MustCompile(`~= *after\b`)

// removeGuard writes an overlay for go build in which the guard never fails, and returns its path.
// An overlay spares the product a switch that could be left on by mistake.
func removeGuard(ctx context.Context, dir string) (overlay string, err error) {
	listing, err := exec.CommandContext(ctx, "go", "list", "-f", "{{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}", storePackage).Output()
	if err != nil {
		return "", fmt.Errorf("cannot find %s; run this inside its repository: %w", storePackage, err)
	}
	patched := filepath.Join(dir, "unguarded.go")
	overlay = filepath.Join(dir, "overlay.json")
	var found int
	for path := range strings.SplitSeq(strings.TrimSpace(string(listing)), "\n") {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		if n := len(guard.FindAll(source, -1)); n > 0 {
			found += n
			list, _ := json.Marshal(map[string]map[string]string{"Replace": {filepath.Clean(path): patched}}) // maps of strings always marshal
			if err := errors.Join(
				os.WriteFile(patched, guard.ReplaceAll(source, []byte("$0 and false")), 0o600), os.WriteFile(overlay, list, 0o600),
			); err != nil {
				return "", err
			}
		}
	}
	if found != 1 {
		return "", fmt.Errorf("cannot remove the guard: %q matches %d times in %s, not once; bring guard.go up to date", guard, found, storePackage)
	}
	return overlay, nil
}
