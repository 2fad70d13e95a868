package main

import (
	"errors"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// TestMain lets the test binary stand in for the program.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_GRIDRACE") != "" {
		main()
		return
	}
	slog.SetDefault(slog.New(slog.DiscardHandler)) // tests also damage stores that this process holds
	m.Run()
}

func gridrace(t *testing.T, stdin string, env []string, args ...string) (stdout, stderr string, status int) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var out, errOut strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = t.TempDir(), append([]string{"RUN_AS_GRIDRACE=1", "GORACE=atexit_sleep_ms=0"}, env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errOut
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}

func loopback(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

// refusingAddress is a port on which nothing listens. A port that was merely freed could be given to another
// test's server, so this one is held, as the client's end of a connection, until the test ends.
func refusingAddress(t *testing.T) string {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}}
	conn, err := dialer.Dial("tcp", loopback(t).Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return conn.LocalAddr().String()
}

func TestAFailureIsOneLineThatSaysWhatToDo(t *testing.T) {
	busy := loopback(t)
	refusing := refusingAddress(t)
	locked := t.TempDir()
	s, err := boltstore.Open(locked)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	withDomain := func(name string, more ...string) []string {
		return append(domainArgs(name, "https://"+refusing), more...)
	}

	for _, c := range []struct {
		env    string
		args   []string
		status int
		says   string
	}{
		{"", []string{"--listen", busy.Addr().String()}, 1, "already in use; stop the program that has it, or choose another port with --listen"},
		{"", []string{"serve", "--data", locked}, 1, "locked by another Gridrace; stop that one, or choose another folder with --data"},
		{"GRIDRACE_DATA=" + filepath.Join(locked, "gridrace.db"), nil, 1, "choose another with --data"},
		{"GRIDRACE_REDIS=redis://:hunter2@" + refusing, nil, 1, "start it, correct --redis"},
		{"", []string{"--redis", refusing}, 2, "write it like redis://"},
		{"", []string{"--archive", refusing}, 2, "write it like postgres://"},
		{"GRIDRACE_ARCHIVE=postgres://ann:hunter2/x@" + refusing, nil, 2, "percent-encode"},
		{"", []string{"--archive-every", "0s"}, 2, "100ms or more"},
		{"GRIDRACE_RATE_LIMITS=maybe", nil, 2, "GRIDRACE_RATE_LIMITS"},
		{"", []string{"--signing-key", "hunter2"}, 1, "at least 32"},
		{"", []string{"--origins", "example.org"}, 1, "like https://"},
		{"", []string{"--listen", "8080"}, 2, "127.0.0.1:8080"},
		{"", []string{"--rate-limits", "false"}, 2, `unexpected argument "false"`},
		{"", withDomain("10.0.0.1"), 2, `--domain "10.0.0.1" is an IP address`},
		{"", withDomain("race.example", "--https-listen", busy.Addr().String()), 1, "already in use; stop the program that has it, or choose another port with --https-listen"},
		{"", withDomain("race.example", "--http-listen", busy.Addr().String()), 1, "choose another port with --http-listen"},
		{"", withDomain("race.example", "--acme-directory", "http://"+refusing), 2, "--acme-directory is a URL like https://"},
		{"GRIDRACE_ACME_EMAIL=ada", withDomain("race.example"), 2, "--acme-email is one address"},
		{"", withDomain("race.example", "--acme-root", filepath.Join(locked, "gridrace.db")), 2, "holds no certificate"},
		{"GRIDRACE_HTTPS_LISTEN=127.0.0.1:0", nil, 2, "--https-listen does nothing without --domain"},
		{"", []string{"race"}, 2, "serve, generate, solve, admin, backup, restore, salvage and version"},
		{"", []string{"generate"}, 2, "shikaku"},
		{"", []string{"generate", "--kind", "shikaku", "--size", "21"}, 2, "5 to 20"},
		{"", []string{"generate", "--kind", "shikaku", "--seed", "x"}, 2, "whole number"},
		{"", []string{"solve", "missing.jsonl"}, 1, "missing.jsonl"},
	} {
		stdout, stderr, status := gridrace(t, "", []string{"GRIDRACE_LISTEN=127.0.0.1:0", c.env}, c.args...)
		if status != c.status || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, c.says) || strings.Contains(stderr, "hunter2") {
			t.Errorf("%s %q: status %d, %q, %q; want %d and %q", c.env, c.args, status, stdout, stderr, c.status, c.says)
		}
	}
}

func TestGeneratedPuzzlesSolveAsUnique(t *testing.T) {
	args := strings.Fields("generate --kind shikaku --size 6 --difficulty medium --count 3 --seed 5")
	puzzles, _, _ := gridrace(t, "", nil, args...)
	if again, _, _ := gridrace(t, "", nil, args...); again != puzzles {
		t.Errorf("one seed gave\n%s\nand\n%s", puzzles, again)
	}
	if solved, stderr, status := gridrace(t, puzzles, nil, "solve"); status != 0 || strings.Count(solved, `"verdict":"unique"`) != 3 {
		t.Errorf("solve: status %d, %s%s", status, solved, stderr)
	}
}

func TestSolveReadsSeveralFilesAndNamesTheOneAtFault(t *testing.T) {
	folder := t.TempDir()
	good, bad := filepath.Join(folder, "good.csv"), filepath.Join(folder, "bad.txt")
	for path, text := range map[string]string{good: "2,,\n,,4", bad: "2 . .\n. . 5"} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	solved, stderr, status := gridrace(t, "3x2:2d4", nil, "solve", good, bad, "-", good)
	if status != 1 || strings.Count(solved, `"verdict":"unique"`) != 3 || !strings.HasPrefix(stderr, bad+": line 1: the numbers add up to 7") {
		t.Errorf("status %d, %s%s", status, solved, stderr)
	}
}

func TestTheGreetingSaysWhereToPlayAndHowToLetOthersIn(t *testing.T) {
	local := greeting(&net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 81}, "data")
	open := greeting(&net.TCPAddr{IP: net.IPv6unspecified, Port: 81}, "data")
	if !strings.Contains(local, "http://127.0.0.1:81\n") || !strings.Contains(local, "--listen :81") ||
		!strings.Contains(open, "http://127.0.0.1:81\n") || strings.Contains(open, "Only this machine") {
		t.Errorf("the greetings are\n%s\n%s", local, open)
	}
}
