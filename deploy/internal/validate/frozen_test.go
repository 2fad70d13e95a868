package validate

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Requests are drawn for a node at random, so each is sent often enough to be drawn for both.
const copiesOfARequest = 20

// The frozen node never answers a question for its health. To keep a failing run short, it reports
// any other request at once.
func TestNginxSendsNoRequestToAFrozenNode(t *testing.T) {
	frozen := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/healthz" {
			t.Errorf("the frozen node got %s %s", r.Method, r.URL)
			return
		}
		<-r.Context().Done()
	}))
	defer frozen.Close()
	working := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/healthz" {
			return
		}
		body, _ := io.ReadAll(r.Body)
		fmt.Fprint(w, r.Method, " ", r.URL, " ", r.Header.Get("Upgrade"), string(body))
	}))
	defer working.Close()
	client := startNginx(t, frozen, working)

	var requests sync.WaitGroup
	for _, c := range []struct{ method, path, upgrade, body string }{
		{method: "GET", path: "/r/ABCDEF?x=%2F"},
		{method: "GET", path: "/api/rooms/ABCDEF"},
		{method: "GET", path: "/api/rooms/ABCDEF/ws?watch=1", upgrade: "websocket"},
		{method: "POST", path: "/api/session"},
		{method: "POST", path: "/api/match", body: `{"kind":"shikaku"}`},
	} {
		for range copiesOfARequest {
			requests.Go(func() {
				request, _ := http.NewRequest(c.method, "http://gridrace"+c.path, strings.NewReader(c.body))
				request.Header.Set("Upgrade", c.upgrade)
				got, err := bodyOf(client, request)
				if want := c.method + " " + c.path + " " + c.upgrade + c.body; got != want {
					t.Errorf("got %q, %v; want %q", got, err, want)
				}
			})
		}
	}
	requests.Wait()
}

func TestNginxPassesOnTheRefusalOfNodesWhoseStoreIsDown(t *testing.T) {
	node := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/healthz" {
			http.Error(w, "the store is unavailable", http.StatusServiceUnavailable)
		}
	}))
	defer node.Close()
	client := startNginx(t, node, node)
	for range copiesOfARequest {
		request, _ := http.NewRequest(http.MethodGet, "http://gridrace/api/rooms/ABCDEF", nil)
		if got, err := bodyOf(client, request); !strings.Contains(got, "the store is unavailable") {
			t.Fatalf("got %q, %v", got, err)
		}
	}
}

func bodyOf(client *http.Client, request *http.Request) (string, error) {
	reply, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	return string(body), err
}

// startNginx runs nginx.conf in front of two nodes until the test ends, and returns a client that dials it.
func startNginx(t *testing.T, node1, node2 *httptest.Server) *http.Client {
	dir := t.TempDir()
	socket := filepath.Join(dir, "s")
	local := strings.NewReplacer(
		"/tmp/", dir+"/",
		"node1:8080", node1.Listener.Addr().String(),
		"node2:8080", node2.Listener.Addr().String(),
		"listen 8080", "listen unix:"+socket,
		"proxy_read_timeout 1s", "proxy_read_timeout 3s", // so that a busy machine does not make the working node look frozen
	)
	nginx := exec.Command("nginx", "-e", "stderr", "-g", "daemon off;", "-c", write(t, "nginx.conf", local.Replace(read(t, "nginx.conf"))))
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = nginx.Process.Signal(syscall.SIGTERM) // SIGKILL would leave its workers running
		_ = nginx.Wait()
	})
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		for { // until nginx listens
			conn, err := new(net.Dialer).DialContext(ctx, "unix", socket)
			if err == nil || t.Context().Err() != nil {
				return conn, err
			}
			time.Sleep(20 * time.Millisecond)
		}
	}
	return &http.Client{Transport: &http.Transport{DialContext: dial}, Timeout: 2 * time.Minute}
}
