package admin

import (
	"bytes"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestARunningServerIsBackedUpWhateverItsFolderIsCalled(t *testing.T) {
	t.Chdir(t.TempDir())
	s, err := boltstore.Open("store")
	check(t, err)
	defer s.Close()
	check(t, s.Swap(t.Context(), "key", nil, []byte("value"), 0))

	folders := []string{"@data", strings.Repeat("deep/", 100)}
	for length := 90; length < 100; length++ { // on both sides of each system's limit
		folders = append(folders, strings.Repeat("x", length))
	}
	for _, dir := range folders {
		check(t, os.MkdirAll(dir, 0o700))
		stop, err := Serve(dir, s)
		check(t, err)
		var file bytes.Buffer
		check(t, Backup(t.Context(), dir, &file))
		_, err = backup.Verify(bytes.NewReader(file.Bytes()))
		check(t, err)
		stop()
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("the stopped server left %v in %s", left, dir)
		}
	}
}

// The first release listens on admin.sock by the path that it was given, which can be a short, relative one.
func TestTheFirstReleasesSocketIsFoundByALongPath(t *testing.T) {
	dir := filepath.Join(t.TempDir(), strings.Repeat("x", 200))
	check(t, os.Mkdir(dir, 0o700))
	t.Chdir(dir)
	listener, err := net.Listen("unix", "admin.sock")
	check(t, err)
	defer listener.Close()

	for _, find := range []func(string) (string, func(), error){socketAddress, addressByLink} {
		address, release, err := find(dir)
		check(t, err)
		conn, err := net.Dial("unix", address)
		check(t, err)
		conn.Close()
		release()
	}
}
