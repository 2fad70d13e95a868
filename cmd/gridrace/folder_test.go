package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store/boltstore"
)

// stoppedFolder is a data folder that no server holds, with one player.
func stoppedFolder(t *testing.T) (dir, player string) {
	dir = t.TempDir()
	s := must(boltstore.Open(dir))
	defer s.Close()
	return dir, must(players.In(s).Create(t.Context(), "Annabel")).ID
}

func wantRefusal(t *testing.T, stderr string, status int, says ...string) {
	t.Helper()
	if status != 1 || strings.Count(stderr, "\n") != 1 {
		t.Errorf("status %d, %q; want status 1 and one line", status, stderr)
	}
	for _, words := range says {
		if !strings.Contains(stderr, words) {
			t.Errorf("%q lacks %q", stderr, words)
		}
	}
}

func TestEveryCommandNamesADamagedDatabaseUntilItIsSalvaged(t *testing.T) {
	t.Parallel()
	for name, harm := range map[string]func([]byte) []byte{
		"emptied": func([]byte) []byte { return nil },
		"cut":     func(db []byte) []byte { return db[:2*os.Getpagesize()] },
		"changed": func(db []byte) []byte { return bytes.ReplaceAll(db, []byte("Annabel"), []byte("Anncbel")) },
	} {
		t.Run(name, func(t *testing.T) {
			dir, player := stoppedFolder(t)
			backup := succeeds(t, "", nil, "backup", "--data", dir, "-")
			path := filepath.Join(dir, "gridrace.db")
			must(0, os.WriteFile(path, harm(must(os.ReadFile(path))), 0o600))
			env := []string{"GRIDRACE_DATA=" + dir, "GRIDRACE_LISTEN=127.0.0.1:0"}
			for _, command := range []string{"serve", "backup -", "restore -", "admin show " + player} {
				_, stderr, status := gridrace(t, backup, env, strings.Fields(command)...)
				wantRefusal(t, stderr, status, path+`" is damaged`, "gridrace salvage")
			}
			if report := succeeds(t, "", env, "salvage"); !strings.Contains(report, "can be used again") {
				t.Errorf("the salvage says %s", report)
			}
			must(0, must(boltstore.Open(dir)).Close())
		})
	}
}

func TestAServerWhoseDatabaseWasDeletedIsBackedUpAndNotSalvaged(t *testing.T) {
	t.Parallel()
	dir, _ := servedFolder(t)
	must(0, os.Remove(filepath.Join(dir, "gridrace.db")))
	_, stderr, status := gridrace(t, "", nil, "salvage", "--data", dir)
	wantRefusal(t, stderr, status, "stop that one")
	if says := succeeds(t, "", nil, "backup", "--data", dir, "file"); !strings.Contains(says, "records: 1,") {
		t.Errorf("the backup says %s", says)
	}
}
