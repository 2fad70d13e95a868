package upgrade

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

const repository = "../../../.."

// program is a gridrace binary.
type program struct {
	name string
	path string
}

// pair is a release and the working tree that must be compatible with it.
type pair struct {
	released, current program
	// optional names the JSON fields that the release knows, but leaves out when they are empty.
	optional map[string]bool
}

// forEachRelease runs a test in parallel for every released commit.
func forEachRelease(t *testing.T, test func(*testing.T, pair)) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("skipped: these tests stop servers with SIGTERM, which Windows lacks")
	}
	pairs, err := buildOnce()
	if errors.Is(err, child.ErrNoHistory) {
		t.Skip("skipped:", err)
	}
	check(t, err)
	for _, p := range pairs {
		t.Run(p.released.name, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

var buildOnce = sync.OnceValues(buildAll)

func buildAll() ([]pair, error) {
	commits, err := child.Releases(context.Background())
	if err != nil {
		return nil, err
	}
	var pairs []pair
	for _, commit := range commits {
		p, err := buildRelease(commit)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, p)
	}
	current, err := buildWorkingTree()
	for i := range pairs {
		pairs[i].current = current
	}
	return pairs, err
}

// buildRelease returns a pair that still lacks its current program.
func buildRelease(commit string) (pair, error) {
	dir := filepath.Join(workDir, commit)
	path, err := child.BuildRelease(context.Background(), commit, dir)
	if err != nil {
		return pair{}, err
	}
	released := program{name: fmt.Sprintf("%.7s", commit), path: path}
	optional, err := optionalFields(filepath.Join(dir, "server", "wire"))
	return pair{released: released, optional: optional}, err
}

func buildWorkingTree() (program, error) {
	// go test repeats a cached result unless something that the test itself opened has changed. It
	// cannot see what go build reads, so list every folder of the binary's source here.
	stopAtError := func(_ string, _ fs.DirEntry, err error) error { return err }
	for _, folder := range []string{"cmd", "server", "rooms", "game", "web/dist"} {
		if err := filepath.WalkDir(filepath.Join(repository, folder), stopAtError); err != nil {
			return program{}, err
		}
	}
	path, err := child.Build(context.Background(), workDir, "-trimpath", "-buildvcs=false")
	return program{name: "current", path: path}, err
}
