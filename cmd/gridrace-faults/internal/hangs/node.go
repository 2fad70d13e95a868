package hangs

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

// resumeElsewhere is how long a visitor of a frozen node may wait, from their first unanswered message.
const resumeElsewhere = 15 * time.Second

// hangNode freezes one of two nodes behind deploy/nginx.conf, to the end.
func hangNode(ctx context.Context, d *deployment) (string, error) {
	config, err := readNginxConfig(ctx)
	if err != nil {
		return "", err
	}
	store, err := d.startRedis(ctx, nil)
	if err != nil {
		return "", err
	}
	nodes, err := d.startNodes(ctx, "redis://"+store.Addr)
	if err != nil {
		return "", err
	}
	nginx, err := child.Nginx(ctx, child.Options{Dir: d.newFolder("nginx")}, config, nodes[0], nodes[1])
	if err != nil {
		return "", err
	}
	d.closers = append(d.closers, func() { _ = nginx.Stop(10 * time.Second) })
	p, err := startPlay(ctx, nginx.URL(), d.seed)
	if err != nil {
		return "", err
	}
	p.noteSockets()
	frozenAt := time.Now()
	if err := nodes[0].Pause(true); err != nil {
		return "", err
	}

	replaced, err := p.awaitReconnects(ctx)
	if err != nil {
		return "", err
	}
	var sinceAsking waits
	var sinceFreeze time.Duration
	for _, socket := range replaced {
		if socket.TimedOut {
			sinceAsking = append(sinceAsking, socket.ResumedAt.Sub(socket.AskedAt))
			sinceFreeze = max(sinceFreeze, socket.ResumedAt.Sub(frozenAt))
		}
	}
	measured := fmt.Sprintf("from their first unanswered move or ping, %d visitors resumed after %v; the last was back %.1f s after the freeze",
		len(sinceAsking), sinceAsking, sinceFreeze.Seconds())
	return measured, errors.Join(sinceAsking.check(resumeElsewhere), p.finish())
}

func readNginxConfig(ctx context.Context) (string, error) {
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/gridrace/gridrace").Output()
	if err != nil {
		return "", fmt.Errorf("cannot find deploy/nginx.conf; run this inside its repository: %w", err)
	}
	config, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "deploy", "nginx.conf"))
	return string(config), err
}
