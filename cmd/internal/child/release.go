package child

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// ErrNoHistory means that a release cannot be built here.
var ErrNoHistory = errors.New("a released commit is missing; building it needs git and a clone with its whole history")

// repository finds the root of the repository that the working folder is in.
func repository(ctx context.Context) (string, error) {
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/gridrace/gridrace").Output()
	if err != nil {
		return "", fmt.Errorf("cannot find gridrace's source; run this inside its repository: %w", err)
	}
	return strings.TrimSpace(string(root)), nil
}

func readRepositoryFile(ctx context.Context, path string) (string, error) {
	root, err := repository(ctx)
	if err != nil {
		return "", err
	}
	text, err := os.ReadFile(filepath.Join(root, path))
	return string(text), err
}

// Releases lists the commits in .ci/releases, the latest last. There is at least one.
func Releases(ctx context.Context) (commits []string, err error) {
	list, err := readRepositoryFile(ctx, ".ci/releases")
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(list) {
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

// BuildRelease writes a commit's files into a new folder, compiles gridrace there, and returns its path.
func BuildRelease(ctx context.Context, commit, dir string) (binary string, err error) {
	if err := extract(ctx, commit, dir); err != nil {
		return "", err
	}
	binary, err = filepath.Abs(filepath.Join(dir, "gridrace"))
	if err != nil {
		return "", err
	}
	// With -trimpath, Go's build cache serves a folder whose name is new in every run.
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-o", binary, "./cmd/gridrace")
	build.Dir = dir
	build.Env = append(os.Environ(), "GOWORK=off")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build %s: %w\n%s", commit, err, output)
	}
	return binary, nil
}

func extract(ctx context.Context, commit, dir string) error {
	root, err := repository(ctx)
	if err != nil {
		return err
	}
	if err := exec.CommandContext(ctx, "git", "-C", root, "cat-file", "-e", commit).Run(); err != nil {
		return fmt.Errorf("%w (%s: %w)", ErrNoHistory, commit, err)
	}
	archive, err := exec.CommandContext(ctx, "git", "-C", root, "archive", "--format=zip", "-0", commit).Output()
	if err != nil {
		return fmt.Errorf("git archive %s: %w", commit, err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}
