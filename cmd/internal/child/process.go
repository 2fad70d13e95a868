// Package child runs the real programs that the load and fault tools test: gridrace nodes, their stores
// and nginx, each on a loopback port.
package child

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// startTimeout bounds the wait for a program to answer.
const startTimeout = 30 * time.Second

// Options say how to run a program.
type Options struct {
	Dir    string   // its working folder, which is made if need be and holds its output
	Prefix []string // a command that replaces itself with the program, such as taskset -c 0
	Args   []string // after the program's own
	Env    []string // added to this process's, which is passed on without its GRIDRACE_ variables
}

// Process is a program that can be stopped and started again on the same port. It is safe for
// concurrent use.
type Process struct {
	Addr string // host and port

	options Options
	command []string
	ready   func(context.Context) error

	mu     sync.Mutex
	cmd    *exec.Cmd
	exited chan struct{}
}

// start tries a few ports, as another process can take one before the program binds it.
func start(ctx context.Context, options Options, prepare func(*Process) error) (*Process, error) {
	err := os.MkdirAll(options.Dir, 0o700)
	if err != nil {
		return nil, err
	}
	for range 3 {
		p := &Process{options: options}
		p.Addr, err = FreeAddr()
		if err != nil {
			return nil, err
		}
		err = prepare(p)
		if err != nil {
			return nil, err
		}
		err = p.Start(ctx)
		if err == nil {
			return p, nil
		}
		if !strings.Contains(err.Error(), "already in use") {
			break
		}
	}
	return nil, err
}

// FreeAddr finds a loopback port. It is below those that systems give to outgoing connections, so
// none of them takes it while its program is down.
func FreeAddr() (addr string, err error) {
	for range 100 {
		var listener net.Listener
		listener, err = net.Listen("tcp", fmt.Sprint("127.0.0.1:", 12000+rand.IntN(20000)))
		if err == nil {
			return listener.Addr().String(), listener.Close()
		}
	}
	return "", fmt.Errorf("no loopback port is free: %w", err)
}

// Start runs the program again after Kill or Stop, and waits until it answers.
func (p *Process) Start(ctx context.Context) error {
	if err := p.launch(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	poll := time.Tick(20 * time.Millisecond)
	for {
		err := p.ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-poll:
		case <-p.Exited():
			return fmt.Errorf("%s exited as it started:\n%s", p, p.Tail())
		case <-ctx.Done():
			p.Kill()
			return fmt.Errorf("%s did not become ready: %w\n%s", p, err, p.Tail())
		}
	}
}

// Install sets another program and other arguments for the next Start. Nothing else may use p meanwhile.
func (p *Process) Install(program string, args []string) {
	p.command[0] = program
	p.options.Args = args
}

func (p *Process) launch() error {
	output, err := os.OpenFile(p.LogPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer output.Close()
	line := slices.Concat(p.options.Prefix, p.command, p.options.Args)
	cmd := exec.Command(line[0], line[1:]...)
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "GRIDRACE_") })
	cmd.Dir = p.options.Dir
	cmd.Env = slices.Concat(inherited, p.options.Env)
	cmd.Stdout = output
	cmd.Stderr = output
	cmd.SysProcAttr = attributes()
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // Stop reads the status
		close(exited)
	}()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cmd, p.exited = cmd, exited
	return nil
}

func (p *Process) current() (*exec.Cmd, <-chan struct{}) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.cmd, p.exited
}

func (p *Process) String() string { return filepath.Base(p.command[0]) + " at " + p.Addr }

// PID is the process id from the latest start.
func (p *Process) PID() int {
	cmd, _ := p.current()
	return cmd.Process.Pid
}

// Exited is closed when the process from the latest start has ended.
func (p *Process) Exited() <-chan struct{} {
	_, exited := p.current()
	return exited
}

// Kill is kill -9, and returns once the process is gone. It does nothing to one that has ended.
func (p *Process) Kill() {
	cmd, exited := p.current()
	_ = cmd.Process.Kill()
	<-exited
}

// Stop sends SIGTERM, and fails unless the program exits cleanly within timeout. Either way the process is
// gone when Stop returns.
func (p *Process) Stop(timeout time.Duration) error {
	defer p.Kill()
	cmd, exited := p.current()
	if err := terminate(cmd.Process); err != nil && !errors.Is(err, os.ErrProcessDone) {
		return err
	}
	select {
	case <-exited:
	case <-time.After(timeout):
		return fmt.Errorf("%s did not exit within %v of SIGTERM", p, timeout)
	}
	if !cmd.ProcessState.Success() {
		return fmt.Errorf("%s ended with %v:\n%s", p, cmd.ProcessState, p.Tail())
	}
	return nil
}

// Pause freezes the process, with its sockets open, or thaws it. Windows cannot.
func (p *Process) Pause(paused bool) error {
	cmd, _ := p.current()
	return pause(cmd.Process, paused)
}

// LogPath names the file that holds the output of every start.
func (p *Process) LogPath() string { return filepath.Join(p.options.Dir, "output.log") }

// Tail is the end of the program's output.
func (p *Process) Tail() string {
	output, _ := os.ReadFile(p.LogPath()) // the output only adds detail to another error
	return strings.TrimSpace(string(output[max(0, len(output)-2000):]))
}
