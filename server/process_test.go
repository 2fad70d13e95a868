package server

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

func run(t *testing.T, dir string, env []string, command ...string) {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
}

// install builds the product from a checkout, and returns the program.
func install(t *testing.T, checkout string) string {
	bin := t.TempDir()
	run(t, checkout, []string{"GOBIN=" + bin}, "go", "install", "./cmd/gridrace")
	return filepath.Join(bin, "gridrace")
}

// launch runs the real server in a folder, with no other program in reach. kill is kill -9.
func launch(t *testing.T, program, dir string, args ...string) (url string, kill func()) {
	cmd := exec.Command(program, append(args, "--listen", "127.0.0.1:0")...)
	var log strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = dir, []string{"PATH="}, &log
	stdout := must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	kill = sync.OnceFunc(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	t.Cleanup(func() {
		kill()
		if t.Failed() {
			t.Log("the server logged:\n", log.String())
		}
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal("the server did not start:", err)
	}
	greeting := strings.Fields(line)
	return greeting[len(greeting)-1], kill
}

func TestKillingTheServerLosesNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	program := install(t, "..")
	for name, flags := range map[string]func(*testing.T) []string{
		"embedded": func(t *testing.T) []string { return []string{"--data", t.TempDir()} },
		"redis":    func(t *testing.T) []string { return []string{"--redis", storetest.Redis(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			args := flags(t)
			url, kill := launch(t, program, t.TempDir(), args...)
			ann, bob := (&node{url: url}).meet(t, shikaku)
			ann.send(wire.Command{Type: "start"})
			ann.await("racing")
			bob.await("racing")

			// A long way round, so that there are always moves in flight when the server dies.
			solution := ann.solution().Moves()
			reset := must(game.NewPlay(ann.puzzle()).DecodeMove([]byte(`{"op":"reset"}`)))
			var moves []game.Move
			for len(moves) < 200 {
				moves = append(append(moves, solution[:len(solution)-1]...), reset)
			}
			moves = append(moves, solution...)

			tabs := []*tab{ann, bob}
			for range 3 {
				acked := make([]wire.Ack, len(tabs))
				for _, c := range tabs {
					for n := c.state.You.N + 1; n <= c.state.You.N+60; n++ {
						c.send(moveMessage(n, moves[n-1]))
					}
				}
				for range 10 {
					for i, c := range tabs {
						c.expect("ack", &acked[i])
					}
				}
				kill()
				url, kill = launch(t, program, t.TempDir(), args...)
				for i, c := range tabs {
					acked[i].N = c.lastAck(acked[i].N)
					c.url = url
					tabs[i] = c.join(c.state.Code)
					you := tabs[i].state.You
					if you.N < acked[i].N || string(you.Board) != c.boardAfter(moves[:you.N]) || string(convert.JSON(you.Moves)) != string(convert.JSON(moves[:you.N])) {
						t.Fatalf("%s had move %d acknowledged, and came back to %+v", c.Name, acked[i].N, you)
					}
				}
			}
			for _, c := range tabs {
				c.play(c.state.You.N+1, moves[c.state.You.N:]...)
			}
			for _, c := range tabs {
				c.await("finished")
				// The two finish within milliseconds, so the credit for a round trip can put either first.
				for i, p := range c.state.Players {
					rival := c.state.Players[1-i]
					if p.Status != "solved" || (p.Place == 2) != (p.Ms > rival.Ms) {
						t.Errorf("%s sees %+v", c.Name, c.state.Players)
					}
				}
			}
		})
	}
}

// lastAck counts on from n through the acks that a dead server had already sent.
func (c *tab) lastAck(n int) int {
	for kind, _, err := c.read(); err == nil; kind, _, err = c.read() {
		if kind == "ack" {
			n++
		}
	}
	return n
}

// This tests the last commit, not the working tree: a file that git ignores must not be needed.
func TestABinaryInstalledFromACloneServesARaceAnywhere(t *testing.T) {
	t.Parallel()
	if exec.Command("git", "-C", "..", "cat-file", "-e", "HEAD:cmd/gridrace").Run() != nil {
		t.Skip("skipped: this needs git and a checkout")
	}
	clone := filepath.Join(t.TempDir(), "gridrace")
	run(t, "..", nil, "git", "clone", "--quiet", "file://"+filepath.ToSlash(must(filepath.Abs(".."))), clone)
	program := install(t, clone)
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	url, _ := launch(t, program, t.TempDir())

	u := newUser(t, url, "Ann")
	assets := regexp.MustCompile(`/assets/[^"]+`).FindAllString(string(u.call("GET", "/", nil).body), -1)
	if len(assets) == 0 {
		t.Error("the page names no assets")
	}
	for _, path := range assets {
		if r := u.call("GET", path, nil); r.status != 200 || !strings.Contains(r.header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s: %d %v", path, r.status, r.header)
		}
	}
	ann := u.join(u.createRoom(shikaku))
	ann.send(wire.Command{Type: "start"})
	ann.await("racing")
	ann.play(1, ann.solution().Moves()...)
	ann.await("finished")
}
