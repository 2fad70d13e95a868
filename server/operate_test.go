//go:build unix

package server

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// process is the real server, with its private listener.
type process struct {
	*exec.Cmd
	url, private, logFile string
}

func operate(t *testing.T, program string, args ...string) *process {
	p := &process{Cmd: exec.Command(program, append(args, "--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0")...)}
	p.Dir, p.Env = t.TempDir(), []string{"PATH="}
	p.logFile = filepath.Join(p.Dir, "log")
	log := must(os.Create(p.logFile))
	defer log.Close()
	p.Stderr = log
	lines := bufio.NewScanner(must(p.StdoutPipe()))
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = p.Process.Kill()
		_ = p.Wait()
	})
	for _, url := range []*string{&p.url, &p.private} {
		for *url == "" && lines.Scan() {
			*url = regexp.MustCompile(`http://[\d.:]+`).FindString(lines.Text())
		}
	}
	if p.private == "" {
		t.Fatal(p.log())
	}
	return p
}

func (p *process) log() string { return string(must(os.ReadFile(p.logFile))) }

func (p *process) awaitExit(t *testing.T) {
	t.Helper()
	defer time.AfterFunc(hangTimeout, func() { _ = p.Process.Kill() }).Stop()
	if err := p.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, p.log())
	}
}

// lockedRedis is a Redis with a password. freeze stops its process, so that it neither answers nor hangs up.
func lockedRedis(t *testing.T, password string) (url string, freeze func()) {
	address := strings.TrimPrefix(storetest.Redis(t), "redis://")
	client := redis.NewClient(&redis.Options{Addr: address})
	defer client.Close()
	pid := must(strconv.Atoi(regexp.MustCompile(`process_id:(\d+)`).FindStringSubmatch(client.Info(t.Context(), "server").Val())[1]))
	must(client.ConfigSet(t.Context(), "requirepass", password).Result())
	return "redis://:" + password + "@" + address, func() { _ = syscall.Kill(pid, syscall.SIGSTOP) }
}

func TestOperatingTheRealServer(t *testing.T) {
	t.Parallel()
	program := install(t, "..")
	var all sync.WaitGroup // they mostly wait, so they need no turn at a core
	for name, test := range map[string]func(*testing.T, string){
		"SIGTERM drains": drains,
		"after the drain, everyone is sent elsewhere": sendsEveryoneElsewhere,
		"a frozen store does not hold up the exit":    exitsWithoutItsStore,
		"the log holds no secret":                     logsNoSecret,
		"only the private listener has metrics":       keepsMetricsPrivate,
	} {
		all.Go(func() { t.Run(name, func(t *testing.T) { test(t, program) }) })
	}
	all.Wait()
}

func drains(t *testing.T, program string) {
	p := operate(t, program, "--drain-delay", "1h")
	ann, _ := (&node{url: p.url}).meet(t, shikaku)
	_ = p.Process.Signal(syscall.SIGTERM)
	eventually(t, "readiness to fail", func() bool { return ann.call("GET", "/readyz", nil).status == http.StatusServiceUnavailable })
	ann.ok("GET", "/healthz", nil, new(any))
	ann.fails("GET", "/api/rooms/"+ann.state.Code, nil, 503, "unavailable", "stopping")
	ann.fails("GET", "/api/rooms/"+ann.state.Code+"/ws", nil, 503, "unavailable", "stopping")
	ann.fails("POST", "/api/match", wire.MatchRequest{Kind: "shikaku"}, 503, "unavailable", "stopping")
	ann.send(wire.Command{Type: "ping"})
	ann.expect("pong", nil)
}

func sendsEveryoneElsewhere(t *testing.T, program string) {
	p := operate(t, program, "--drain-delay", "1ms")
	ann, _ := (&node{url: p.url}).meet(t, shikaku) // Bob never reads, so never answers a close frame
	stuck := must(net.Dial("tcp", strings.TrimPrefix(p.url, "http://")))
	defer stuck.Close()
	fmt.Fprint(stuck, "POST /api/players HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
	_ = p.Process.Signal(syscall.SIGTERM)
	ann.closedWith(websocket.StatusServiceRestart)
	p.awaitExit(t)
}

func exitsWithoutItsStore(t *testing.T, program string) {
	url, freeze := lockedRedis(t, "password")
	p := operate(t, program, "--redis", url)
	ann, _ := (&node{url: p.url}).meet(t, shikaku)
	freeze()
	_ = p.Process.Signal(syscall.SIGTERM)
	ann.closedWith(websocket.StatusServiceRestart)
	p.awaitExit(t)
}

func logsNoSecret(t *testing.T, program string) {
	password, key, oldKey := "redis-password", strings.Repeat("new-key.", 4), strings.Repeat("old,key.", 4)
	url, freeze := lockedRedis(t, password)
	ann := newUser(t, operate(t, program, "--redis", url, "--signing-key", oldKey).url, "Ann").from("192.0.2.1")
	p := operate(t, program, "--redis", url, "--signing-key", key, "--log-level", "debug", "--log-format", "json",
		"--old-signing-keys", "stored, "+strings.ReplaceAll(oldKey, ",", `\,`))
	oldToken := ann.token
	if !ann.visit(&node{url: p.url}) || ann.token == oldToken {
		t.Fatalf("the old key's token was not renewed: %s", ann.received)
	}
	ann.join(ann.createRoom(shikaku)).refused(ann.token, "bad_request")
	var offer wire.Transfer
	ann.ok("POST", "/api/session/transfer", nil, &offer)
	ann.ok("POST", "/api/session/claim", offer, new(wire.Session))
	ann.call("GET", "/api/rooms/"+ann.token+"?token="+ann.token, nil)
	freeze()
	ann.fails("GET", "/readyz", nil, 503, "unavailable", "store")

	log := p.log()
	for _, secret := range []string{password, "new-key", "old,key", oldToken, ann.token, offer.Secret} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %q", secret)
		}
	}
	for line := range strings.Lines(log) {
		if strings.HasSuffix(line, "\n") && !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
	if strings.Count(log, "--trusted-proxies") != 1 || !strings.Contains(log, `"route":"/api/session/claim"`) || !strings.Contains(log, "a request failed") {
		t.Errorf("the log is\n%s", log)
	}
}

func keepsMetricsPrivate(t *testing.T, program string) {
	p := operate(t, program)
	for path, want := range map[string][2]int{
		"/metrics": {404, 200}, "/debug/pprof/": {404, 200}, "/debug/pprof/heap": {404, 200},
		"/debug/pprof/cmdline": {404, 404}, "/api/kinds": {200, 404},
	} {
		private := stranger(t, p.private).callUnchecked("GET", path, nil).Response // this listener is no part of the API
		if got := [2]int{stranger(t, p.url).call("GET", path, nil).status, private.StatusCode}; got != want {
			t.Errorf("%s gave %v in public and in private, want %v", path, got, want)
		}
	}
}
