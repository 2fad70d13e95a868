package upgrade

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

const repository = "../../../.."

var errNoHistory = errors.New("a released commit is missing; these tests need git and a clone with its whole history")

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
	if errors.Is(err, errNoHistory) {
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
	commits, err := releasedCommits()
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

func releasedCommits() ([]string, error) {
	list, err := os.ReadFile(filepath.Join(repository, ".ci", "releases"))
	if err != nil {
		return nil, err
	}
	var commits []string
	for line := range strings.Lines(string(list)) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "#") {
			commits = append(commits, line)
		}
	}
	if len(commits) == 0 {
		return nil, errors.New(".ci/releases lists no commit")
	}
	return commits, nil
}

// buildRelease returns a pair that still lacks its current program.
func buildRelease(commit string) (pair, error) {
	dir := filepath.Join(workDir, commit)
	if err := extract(commit, dir); err != nil {
		return pair{}, err
	}
	released := program{name: fmt.Sprintf("%.7s", commit), path: filepath.Join(dir, "gridrace")}
	// With -trimpath, Go's build cache serves a folder whose name is new in every run.
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", released.path, "./cmd/gridrace")
	build.Dir = dir
	build.Env = append(os.Environ(), "GOWORK=off")
	if output, err := build.CombinedOutput(); err != nil {
		return pair{}, fmt.Errorf("cannot build %s: %w\n%s", commit, err, output)
	}
	optional, err := optionalFields(filepath.Join(dir, "server", "wire"))
	return pair{released: released, optional: optional}, err
}

// extract writes a commit's files into a new folder.
func extract(commit, dir string) error {
	if err := exec.Command("git", "-C", repository, "cat-file", "-e", commit).Run(); err != nil {
		return fmt.Errorf("%w (%s: %w)", errNoHistory, commit, err)
	}
	archive, err := exec.Command("git", "-C", repository, "archive", "--format=zip", "-0", commit).Output()
	if err != nil {
		return fmt.Errorf("git archive %s: %w", commit, err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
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
