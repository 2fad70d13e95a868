package main

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/acmetest"
	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

const site = "https://" + acmetest.Domain

// domainArgs keeps a node on loopback. No test may give --domain without them, or it would call a public authority.
func domainArgs(name, directory string) []string {
	return []string{"--domain", name, "--acme-directory", directory, "--https-listen", "127.0.0.1:0", "--http-listen", "127.0.0.1:0"}
}

// secureNode is a process that serves the authority's domain.
type secureNode struct {
	t                    *testing.T
	authority            *acmetest.Authority
	process              *exec.Cmd
	outputFile           string
	https, http, metrics string // addresses
}

func startSecure(t *testing.T, authority *acmetest.Authority, args ...string) *secureNode {
	n := &secureNode{t: t, authority: authority, outputFile: filepath.Join(t.TempDir(), "output")}
	output := succeeded(os.Create(n.outputFile))
	defer output.Close()
	args = append(args, "--acme-root", authority.RootFile, "--metrics-listen", "127.0.0.1:0", "--prefill=false")
	n.process = exec.Command(succeeded(os.Executable()), append(domainArgs("https://Race.Example./", authority.Directory), args...)...)
	n.process.Env = []string{"RUN_AS_GRIDRACE=1", "GORACE=atexit_sleep_ms=0"}
	n.process.Stdout, n.process.Stderr = output, output
	if err := n.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = n.process.Process.Kill() // it may have stopped
		_ = n.process.Wait()
	})
	return n
}

func succeeded[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (n *secureNode) output() string { return string(succeeded(os.ReadFile(n.outputFile))) }

// await returns the match of a pattern, once the node has printed it.
func (n *secureNode) await(pattern string) []string {
	n.t.Helper()
	wanted := regexp.MustCompile(pattern)
	deadline := time.Now().Add(time.Minute)
	for !wanted.MatchString(n.output()) {
		if time.Now().After(deadline) {
			n.t.Fatalf("the node did not print %q:\n%s", pattern, n.output())
		}
		time.Sleep(20 * time.Millisecond)
	}
	return wanted.FindStringSubmatch(n.output())
}

func (n *secureNode) awaitGreeting() {
	match := n.await(`(?s)Gridrace is at ` + site + `\n.*443 must be forwarded to (\S+)\n.*80 must be forwarded to (\S+)\n.*http://(\S+)/metrics\n`)
	n.https, n.http, n.metrics = match[1], match[2], match[3]
}

// expect makes a request, and looks for each text in the reply's status, header and body.
func (n *secureNode) expect(address string, request *http.Request, texts ...string) {
	n.t.Helper()
	response, err := n.authority.Client(address).Do(request)
	if err != nil {
		n.t.Fatalf("%v\n%s", err, n.output())
	}
	defer response.Body.Close()
	reply := fmt.Sprintf("%s %v %s", response.Status, response.Header, succeeded(io.ReadAll(response.Body)))
	for _, text := range texts {
		if !strings.Contains(reply, text) {
			n.t.Errorf("%s lacks %q: %.800s", request.URL, text, reply)
		}
	}
}

func get(url string) *http.Request { return succeeded(http.NewRequest(http.MethodGet, url, nil)) }

func post(url string) *http.Request {
	request := succeeded(http.NewRequest(http.MethodPost, url, strings.NewReader("{}")))
	request.Header.Set("Content-Type", "application/json")
	return request
}

// raceOverTLS solves a puzzle, and returns the socket still open.
func (n *secureNode) raceOverTLS(ctx context.Context) *websocket.Conn {
	ada, _, err := client.Client{URL: site, HTTP: n.authority.Client(n.https)}.NewPlayer(ctx, "Ada")
	if err != nil {
		n.t.Fatal(err)
	}
	code := succeeded(ada.CreateRoom(ctx, wire.NewRoom{Puzzle: json.RawMessage(`"3x2:2d4"`)}))
	n.expect(n.https, get(site+"/r/"+code), "200 OK", `content="`+site+"/")
	ws := succeeded(ada.Dial(ctx, code, false))
	exchange := func(message, awaited string) {
		err := ws.Write(ctx, websocket.MessageText, []byte(message))
		var frame []byte
		for err == nil && !strings.Contains(string(frame), awaited) && client.TypeOf(frame) != "error" {
			_, frame, err = ws.Read(ctx)
		}
		if !strings.Contains(string(frame), awaited) {
			n.t.Fatalf("%s got %s, %v", message, frame, err)
		}
	}
	exchange(`{"type":"start"}`, `"phase":"racing"`)
	exchange(`{"type":"move","n":1,"move":{"op":"draw","rect":[0,0,2,1]}}`, `"type":"ack"`)
	exchange(`{"type":"move","n":2,"move":{"op":"draw","rect":[0,1,2,2]}}`, `"solved":true`)
	return ws
}

func TestABareServerServesItsDomainAndARestartOrdersNothing(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	authority := acmetest.Start(t)
	data := t.TempDir()
	n := startSecure(t, authority, "--data", data, "--acme-email", "ada@race.example")
	n.awaitGreeting()
	authority.Forward(n.http)
	n.await("serving a certificate") // before any visitor

	n.expect(n.https, post(site+"/api/players"), "; Secure", "Strict-Transport-Security:[max-age=")
	n.expect(n.https, post(site+"/api/session/sign-in/options"), `"rpId":"race.example"`)
	n.expect(n.http, get("http://other.example:81//r/a%2Fb?x=1&y=%20"), "308", "Location:["+site+"//r/a%2Fb?x=1&y=%20]")
	n.expect(n.http, get("http://"+n.http+"/readyz"), "200 OK")
	n.expect(n.http, get("http://race.example/.well-known/acme-challenge/guess"), "404")
	misdirected := post(site + "/api/session/sign-in/options")
	misdirected.Host = "other.example"
	n.expect(n.https, misdirected, "308", "Location:["+site+"/api/")

	stranger, err := tls.Dial("tcp", n.https, &tls.Config{ServerName: "other.example", InsecureSkipVerify: true})
	if err == nil {
		stranger.Close()
		t.Error("another name got a certificate")
	}
	byAddress := succeeded(tls.Dial("tcp", n.https, &tls.Config{InsecureSkipVerify: true}))
	expiry := byAddress.ConnectionState().PeerCertificates[0].NotAfter
	byAddress.Close()
	n.expect(n.metrics, get("http://"+n.metrics+"/metrics"), fmt.Sprintf("\ngridrace_certificate_expiry_timestamp_seconds %g\n", float64(expiry.Unix())))

	ws := n.raceOverTLS(ctx)
	err = n.process.Process.Signal(syscall.SIGTERM)
	for err == nil {
		_, _, err = ws.Read(ctx)
	}
	if websocket.CloseStatus(err) != websocket.StatusServiceRestart || n.process.Wait() != nil {
		t.Errorf("the socket ended with %v, and the node with %v", err, n.process.ProcessState)
	}
	if regexp.MustCompile("WARN|ERROR|handshake|without TLS").MatchString(n.output()) {
		t.Errorf("the node printed\n%s", n.output())
	}

	n = startSecure(t, authority, "--data", data, "--listen", "127.0.0.1:0")
	n.awaitGreeting()
	n.expect(n.https, get(site), "200 OK")
	plain := n.await(`without TLS at http://(\S+)\n`)[1]
	n.expect(plain, get("http://"+plain), "200 OK")
	if orders := authority.Orders.Load(); orders != 1 {
		t.Errorf("%d orders", orders)
	}
}

func TestTwoNodesOnOneRedisOrderOnceAndBothAnswerTheChallenge(t *testing.T) {
	t.Parallel()
	redis := storetest.Redis(t)
	authority := acmetest.Start(t)
	a, b := startSecure(t, authority, "--redis", redis), startSecure(t, authority, "--redis", redis)
	a.awaitGreeting()
	b.awaitGreeting()
	authority.Forward(a.http, b.http)
	for _, n := range []*secureNode{a, b} {
		n.await("serving a certificate")
		n.expect(n.https, get(site), "200 OK")
	}
	if orders := authority.Orders.Load(); orders != 1 {
		t.Errorf("%d orders", orders)
	}
}

// The error is made up, because root may listen on any port.
func TestAPortThatIsNotPermittedComesWithItsRemedy(t *testing.T) {
	denied := &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.EACCES)}
	message := explainListenError("--https-listen", ":443", denied).Error()
	if !strings.Contains(message, "not permitted to listen on :443") || !strings.Contains(message, "CAP_NET_BIND_SERVICE") {
		t.Error(message)
	}
}

func TestTheProgramLinksNoTestAuthority(t *testing.T) {
	packages := string(succeeded(exec.Command("go", "list", "-deps", ".").Output()))
	if !strings.Contains(packages, "certmagic") || strings.Contains(packages, "letsencrypt/") {
		t.Errorf("the program is made of\n%s", packages)
	}
}
