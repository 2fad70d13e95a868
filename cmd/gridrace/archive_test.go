package main

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/child"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/storetest/postgres"
)

// awaitReply polls a URL until its reply has a status and holds some text.
func awaitReply(t *testing.T, url string, status int, holds string) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		reply := must(http.Get(url)) //nolint:bodyclose // it is closed below
		body := must(io.ReadAll(reply.Body))
		reply.Body.Close()
		if reply.StatusCode == status && strings.Contains(string(body), holds) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s answers %d, %.500s; want %d and %q", url, reply.StatusCode, body, status, holds)
		}
	}
}

func TestAStoreGainsAnArchiveAndLosesItAgain(t *testing.T) {
	t.Parallel()
	var shared postgres.Shared
	defer shared.Close()
	pg, url := shared.Server(t), shared.Database(t)
	data, file := t.TempDir(), filepath.Join(t.TempDir(), "backup")
	hot := must(boltstore.Open(data))
	must(0, hot.Swap(t.Context(), "replay:old", nil, []byte("moves"), 0))
	hot.Close()

	metrics := must(child.FreeAddr())
	node := must(child.Node(t.Context(), must(os.Executable()), child.Options{
		Dir:  t.TempDir(),
		Args: []string{"--data", data, "--archive", url, "--archive-every", "100ms", "--metrics-listen", metrics, "--prefill=false"},
		Env:  []string{"RUN_AS_GRIDRACE=1", "GORACE=atexit_sleep_ms=0"},
	}))
	defer node.Kill()
	metrics = "http://" + metrics + "/metrics"
	awaitReply(t, metrics, http.StatusOK, "gridrace_archive_moved_total 1\n")
	awaitReply(t, "http://"+node.Addr+"/api/replays/none", http.StatusNotFound, "no_replay")
	succeeds(t, "", nil, "backup", "--data", data, file)

	pg.Kill()
	must(0, node.Stop(time.Minute))
	must(0, node.Start(t.Context())) // which waits for /readyz
	awaitReply(t, metrics, http.StatusOK, "gridrace_archive_up 0\n")
	awaitReply(t, "http://"+node.Addr+"/api/replays/none", http.StatusServiceUnavailable, "unavailable")
	must(0, node.Stop(time.Minute))
	if output := string(must(os.ReadFile(node.LogPath()))); strings.Contains(output, pg.Password) || !strings.Contains(output, "the archive is unavailable") {
		t.Errorf("the node's log is\n%s", output)
	}
	if _, stderr, status := gridrace(t, "", nil, "backup", "--data", data, "--archive", url, "-"); status != 1 || !strings.Contains(stderr, "the archive is unavailable") {
		t.Errorf("a backup while PostgreSQL is down: status %d, %s", status, stderr)
	}

	must(0, pg.Restart(t.Context()))
	for args, says := range map[string]string{
		"serve":                                 "give the --archive that its servers use",
		"backup -":                              "give the --archive that its servers use",
		"admin show ann":                        "give the --archive that its servers use",
		"serve --archive " + shared.Database(t): "this database is empty",
		"serve --archive " + strings.Replace(url, pg.Password, "hunter2", 1): "password authentication failed",
	} {
		stdout, stderr, status := gridrace(t, "", []string{"GRIDRACE_LISTEN=127.0.0.1:0", "GRIDRACE_DATA=" + data}, strings.Fields(args)...)
		if status != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, says) || strings.Contains(stderr, "hunter2") {
			t.Errorf("%s: status %d, %q, %q; want %q", args, status, stdout, stderr, says)
		}
	}

	without := t.TempDir()
	succeeds(t, "", nil, "restore", "--data", without, file)
	succeeds(t, "", nil, "backup", "--data", without, "-") // which would refuse a store that needs an archive
	hot = must(boltstore.Open(without))
	defer hot.Close()
	if replay := must(hot.Get(t.Context(), "replay:old")); string(replay) != "moves" {
		t.Errorf("the replay came back as %q", replay)
	}
}
