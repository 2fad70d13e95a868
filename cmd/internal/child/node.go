package child

import (
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
)

// Build compiles gridrace into a folder, with any further flags for go build, and returns its path.
// The working folder must be inside the repository.
func Build(ctx context.Context, dir string, flags ...string) (string, error) {
	binary, err := filepath.Abs(filepath.Join(dir, "gridrace"))
	if err != nil {
		return "", err
	}
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	args := slices.Concat([]string{"build", "-o", binary}, flags, []string{"github.com/gridrace/gridrace/cmd/gridrace"})
	if output, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build gridrace; run this inside its repository: %w\n%s", err, output)
	}
	return binary, nil
}

// Node runs gridrace serve, and returns once it is ready. Without --redis, its data is in its folder.
// It generates only the puzzles that rooms ask for, so that its first minute is like any other.
func Node(ctx context.Context, binary string, options Options) (*Process, error) {
	options.Env = append([]string{"GRIDRACE_PREFILL=false"}, options.Env...) // as a flag, the first release would refuse it
	return start(ctx, options, func(p *Process) error {
		p.command = []string{binary, "serve", "--listen", p.Addr}
		p.ready = func(ctx context.Context) error { return getOK(ctx, p.URL()+"/readyz") }
		return nil
	})
}

// URL is a node's, with no slash at its end.
func (p *Process) URL() string { return "http://" + p.Addr }

func getOK(ctx context.Context, url string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	request.Close = true
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("%s says %s", url, reply.Status)
	}
	return nil
}
