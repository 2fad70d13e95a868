// Package postgres runs a real PostgreSQL server on loopback, for this module's tests and its fault tool.
// It needs Linux.
package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	random "math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// ErrMissing means that PostgreSQL's server cannot be run here.
var ErrMissing = errors.New("PostgreSQL's initdb is neither on PATH nor in /usr/lib/postgresql, or this is not Linux")

const startTimeout = 30 * time.Second

// Server is a PostgreSQL that can be killed and started again on the same port. Only NewDatabase is safe
// for concurrent use.
type Server struct {
	Addr     string // host and port
	Password string // of the user gridrace

	programs string // the folder of initdb and postgres
	dir      string
	process  *os.Process
	exited   chan struct{}
}

// Start makes a server in a temporary folder, and returns once it answers. Close removes both.
func Start(ctx context.Context) (*Server, error) {
	programs := findPrograms()
	if programs == "" || !supported {
		return nil, ErrMissing
	}
	dir, err := os.MkdirTemp("", "gridrace-postgres")
	if err != nil {
		return nil, err
	}
	s := &Server{Password: rand.Text(), programs: programs, dir: dir}
	err = s.initialise()
	if err == nil {
		err = s.startOnFreePort(ctx)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func findPrograms() string {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // where Debian keeps it
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		return ""
	}
	return filepath.Dir(found[len(found)-1])
}

func (s *Server) initialise() error {
	if err := handOver(s.dir); err != nil {
		return err
	}
	// The folder keeps other users out, and the server's own must be able to read this.
	if err := os.WriteFile(filepath.Join(s.dir, "password"), []byte(s.Password), 0o644); err != nil {
		return err
	}
	initdb := s.command("initdb", "-D", "data", "-U", "gridrace", "-A", "scram-sha-256", "--pwfile=password", "--no-sync", "--no-locale", "-E", "UTF8")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.programs, program), args...)
	cmd.Dir = s.dir
	cmd.SysProcAttr = attributes()
	return cmd
}

// startOnFreePort tries a few ports. They are below those that the system gives to outgoing connections, so
// none of those takes the port while the server is down.
func (s *Server) startOnFreePort(ctx context.Context) (err error) {
	for range 5 {
		s.Addr = fmt.Sprint("127.0.0.1:", 12000+random.IntN(20000))
		var listener net.Listener
		listener, err = net.Listen("tcp", s.Addr)
		if err == nil {
			listener.Close()
			return s.Restart(ctx)
		}
	}
	return err
}

// Restart runs the server again after Kill, and waits until it answers. It does not sync its files, which
// loses nothing unless the machine itself stops.
func (s *Server) Restart(ctx context.Context) error {
	logPath := filepath.Join(s.dir, "output.log")
	output, err := os.Create(logPath)
	if err != nil {
		return err
	}
	defer output.Close()
	host, port, _ := net.SplitHostPort(s.Addr)
	cmd := s.command("postgres", "-D", "data", "-h", host, "-p", port, "-k", "", "-F",
		"-c", "shared_buffers=16MB", "-c", "dynamic_shared_memory_type=mmap")
	cmd.Stdout = output
	cmd.Stderr = output
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // its output says why it ended
		close(exited)
	}()
	s.process, s.exited = cmd.Process, exited

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		err := s.exec(ctx, "SELECT 1")
		if err == nil {
			return nil
		}
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-exited:
		case <-ctx.Done():
		}
		printed, _ := os.ReadFile(logPath) // it only adds detail
		return fmt.Errorf("PostgreSQL did not start: %w\n%s", err, printed)
	}
}

// NewDatabase makes an empty database, and returns its URL.
func (s *Server) NewDatabase(ctx context.Context) (url string, err error) {
	name := "test_" + strings.ToLower(rand.Text())
	return s.url(name), s.exec(ctx, "CREATE DATABASE "+name)
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://gridrace:%s@%s/%s?sslmode=disable", s.Password, s.Addr, database)
}

func (s *Server) exec(ctx context.Context, statement string) error {
	conn, err := pgx.Connect(ctx, s.url("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}

// Pause freezes all the server's processes, with their sockets open, or thaws them.
func (s *Server) Pause(paused bool) error { return pause(s.process, paused) }

// Kill is kill -9 of all the server's processes, and returns once they are gone.
func (s *Server) Kill() {
	kill(s.process)
	<-s.exited
}

// Close stops the server, whatever state it is in, and deletes its data.
func (s *Server) Close() {
	if s.process != nil {
		quit(s.process)
		<-s.exited
	}
	os.RemoveAll(s.dir)
}
