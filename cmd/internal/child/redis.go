package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// ErrNoRedis means that redis-server is not installed.
var ErrNoRedis = errors.New("redis-server is not on PATH; install Redis 7 or later")

// Redis runs a redis-server with these lines of configuration, and returns once it has loaded its
// data. It takes no snapshots unless a line says so. The argument --sentinel makes it a Sentinel.
func Redis(ctx context.Context, options Options, config ...string) (*Process, error) {
	program, err := exec.LookPath("redis-server")
	if err != nil {
		return nil, ErrNoRedis
	}
	return start(ctx, options, func(p *Process) error {
		host, port, _ := net.SplitHostPort(p.Addr)
		p.command = []string{program, "./redis.conf"}
		p.ready = func(ctx context.Context) error { return ping(ctx, p.Addr) }
		lines := fmt.Sprintf("bind %s\nport %s\nsave \"\"\n%s\n", host, port, strings.Join(config, "\n"))
		return os.WriteFile(filepath.Join(options.Dir, "redis.conf"), []byte(lines), 0o600)
	})
}

// ping succeeds if Redis answers within a second, even if only to ask for a password. A server that is still
// loading its data answers with an error.
func ping(ctx context.Context, addr string) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
	if err != nil {
		return err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	if _, err := conn.Write([]byte("PING\r\n")); err != nil {
		return err
	}
	reply, err := bufio.NewReader(conn).ReadString('\n')
	if err == nil && !strings.HasPrefix(reply, "+PONG") && !strings.HasPrefix(reply, "-NOAUTH") {
		return errors.New(strings.TrimSpace(reply))
	}
	return err
}
