package main

import (
	"bufio"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/admin"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// servedFolder is a data folder that a server holds, with one player.
func servedFolder(t *testing.T) (dir, player string) {
	dir = t.TempDir()
	s := must(boltstore.Open(dir))
	stop := must(admin.Serve(dir, s))
	t.Cleanup(func() {
		stop()
		s.Close()
	})
	return dir, must(players.In(s).Create(t.Context(), "Ann")).ID
}

func succeeds(t *testing.T, stdin string, env []string, args ...string) string {
	t.Helper()
	stdout, stderr, status := gridrace(t, stdin, env, args...)
	if status != 0 || stderr != "" {
		t.Fatalf("%q: status %d, %s", args, status, stderr)
	}
	return stdout
}

func TestARunningServerMovesToRedisAndBack(t *testing.T) {
	t.Parallel()
	dir, ann := servedFolder(t)
	redis, out := []string{"GRIDRACE_REDIS=" + storetest.Redis(t)}, t.TempDir()
	file, back := filepath.Join(out, "file"), filepath.Join(t.TempDir(), "new")
	if _, stderr, status := gridrace(t, "", redis, "backup", file); status != 1 || !strings.Contains(stderr, "holds no Gridrace data") {
		t.Errorf("a backup of an empty Redis: status %d, %s", status, stderr)
	}
	succeeds(t, succeeds(t, "", redis, "backup", "--data", dir, "-"), redis, "restore", "-")
	succeeds(t, "", redis, "backup", file)
	succeeds(t, "", redis, "backup", file, "--overwrite")
	if mode, files := must(os.Stat(file)).Mode(), must(os.ReadDir(out)); mode != 0o600 || len(files) != 1 {
		t.Errorf("the backup has the mode %v, in a folder with %v", mode, files)
	}
	if _, stderr, status := gridrace(t, "", redis, "restore", file); status != 1 || !strings.Contains(stderr, "delete the keys that match gridrace:*") {
		t.Errorf("a second restore: status %d, %s", status, stderr)
	}
	if says := succeeds(t, "", redis, "restore", "--data", back, file); !strings.Contains(says, "records: 1,") {
		t.Errorf("the restore says %s", says)
	}
	if shown := succeeds(t, "", nil, "admin", "--data", back, "show", ann); !strings.Contains(shown, "Ann") {
		t.Errorf("the player came back as %s", shown)
	}
}

func TestABackupOrRestoreThatIsRefusedChangesNothing(t *testing.T) {
	t.Parallel()
	live, _ := servedFolder(t)
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	succeeds(t, "", nil, "backup", "--data", live, in("good"))
	succeeds(t, "", nil, "restore", "--data", in("full"), in("good"))
	succeeds(t, "", nil, "restore", "--data", in("new"), "--check", in("good"))
	good := string(must(os.ReadFile(in("good"))))
	files := map[string]string{
		"good": good, "cut": good[:len(good)-1], "damaged": good[:len(good)-8] + "12345678", "newer": strings.Replace(good, "1", "2", 1), "notes": "notes\n",
	}
	for name, data := range files {
		must(0, os.WriteFile(in(name), []byte(data), 0o600))
	}
	half := must(boltstore.Open(in("half")))
	must(0, half.Swap(t.Context(), "restoring", nil, []byte("another file's hash"), 0))
	half.Close()

	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"backup", 2, "needs a file"},
		{"backup --data @full --redis redis://127.0.0.1:1 @out", 2, "not both"},
		{"backup --data @new @out", 1, "no store in the folder"},
		{"backup --data @ @out", 1, "no store in the folder"},
		{"backup --data @full @good", 1, "add --overwrite"},
		{"backup --data @new --overwrite @good", 1, "no store in the folder"},
		{"backup --data @full --overwrite @notes", 1, "not a backup"},
		{"backup --data @full @full", 1, "is a folder"},
		{"backup --data @full @new/out", 1, "cannot write in the folder"},
		{"restore --data @new @missing", 1, "no such file"},
		{"restore --data @new @full", 1, "is a folder"},
		{"restore --data @new @cut", 1, "cut short"},
		{"restore --check @damaged", 1, "damaged"},
		{"restore --data @new @newer", 1, "newer Gridrace"},
		{"restore --data @new @notes", 1, "not a Gridrace backup"},
		{"restore --data @new -", 1, "standard input: it is not a Gridrace backup"},
		{"restore --data @full @good", 1, "already holds Gridrace data; move the folder away"},
		{"restore --data " + live + " @good", 1, "stop that one"},
		{"restore --data @half @good", 1, "part of another backup"},
		{"backup --data @half @out", 1, "run the same gridrace restore again"},
		{"serve --listen 127.0.0.1:0 --data @half", 1, "run the same gridrace restore again"},
	} {
		args := strings.Fields(c.args)
		for i := range args {
			args[i] = strings.Replace(args[i], "@", dir+"/", 1)
		}
		stdout, stderr, status := gridrace(t, "", nil, args...)
		if status != c.status || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, c.says) {
			t.Errorf("%s: status %d, %q, %q; want %d and %q", c.args, status, stdout, stderr, c.status, c.says)
		}
	}
	for name, data := range files {
		if string(must(os.ReadFile(in(name)))) != data {
			t.Errorf("%s was changed", name)
		}
	}
	if left := must(os.ReadDir(dir)); len(left) != len(files)+2 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestABackupThatTheServerCannotFinishFails(t *testing.T) {
	t.Parallel()
	dir := must(os.MkdirTemp("", ""))
	defer os.RemoveAll(dir)
	s := must(boltstore.Open(dir))
	defer s.Close()
	stop := must(admin.Serve(dir, s))
	if _, stderr, status := gridrace(t, "", nil, "backup", "--data", dir, "-"); status != 1 || !strings.Contains(stderr, "holds no Gridrace data") {
		t.Errorf("a failure in the server: status %d, %s", status, stderr)
	}
	stop()

	dying := must(net.Listen("unix", filepath.Join(dir, "admin.sock")))
	defer dying.Close()
	go func() {
		if conn, err := dying.Accept(); err == nil {
			_, _ = http.ReadRequest(bufio.NewReader(conn)) // closing with a request unread would reset the connection
			_, _ = conn.Write([]byte("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\ng\r\n"))
			conn.Close()
		}
	}()
	if _, stderr, status := gridrace(t, "", nil, "backup", "--data", dir, "-"); status != 1 || !strings.Contains(stderr, "stopped before") {
		t.Errorf("a server that dies: status %d, %s", status, stderr)
	}
}
