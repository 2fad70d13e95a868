package child

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Nginx runs nginx in front of two nodes, on deploy/nginx.conf with only addresses and paths
// changed. End it with Stop, since Kill would leave its workers running.
func Nginx(ctx context.Context, options Options, node1, node2 *Process) (*Process, error) {
	program, err := exec.LookPath("nginx")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/nginx") // Debian has that folder only on root's PATH
	}
	if err != nil {
		return nil, errors.New("nginx is not on PATH; install it")
	}
	config, err := readRepositoryFile(ctx, "deploy/nginx.conf")
	if err != nil {
		return nil, err
	}
	return start(ctx, options, func(p *Process) error {
		path := filepath.Join(options.Dir, "nginx.conf")
		p.command = []string{program, "-e", "stderr", "-c", path, "-g", "daemon off;"}
		p.ready = func(ctx context.Context) error { return getOK(ctx, p.URL()+"/readyz") }
		local := strings.NewReplacer(
			"/tmp/", options.Dir+"/",
			"node1:8080", node1.Addr,
			"node2:8080", node2.Addr,
			"listen 8080", "listen "+p.Addr,
		)
		return os.WriteFile(path, []byte(local.Replace(config)), 0o600)
	})
}
