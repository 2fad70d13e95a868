package upgrade

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// handover is a way for one program's data to reach another.
type handover struct {
	name string
	from func(*testing.T) location
	// killed ends the first program with kill -9 instead of SIGTERM.
	killed bool
	// restoreTo, if set, makes the store that a backup of the running first program is restored into.
	restoreTo func(*testing.T) location
}

// A backup has one format, so two handovers have each store write one and restore one.
var handovers = []handover{
	{name: "embedded", from: newEmbedded},
	{name: "embedded killed", from: newEmbedded, killed: true},
	{name: "redis", from: newRedis},
	{name: "backup of embedded to redis", from: newEmbedded, restoreTo: newRedis},
	{name: "backup of redis to embedded", from: newRedis, restoreTo: newEmbedded},
}

func TestAnUpgradeOpensAllThatTheReleaseStored(t *testing.T) {
	forEachHandover(t, func(t *testing.T, p pair, how handover) {
		writer, store := how.prepare(t, p.released)
		h := writeHistory(writer)
		before := h.snapshot(writer)
		how.carryOut(writer, p.current, store)
		if how.killed {
			wantUnfoldedJournal(t, store)
		}
		reader := p.current.serve(t, store)
		p.compare(t, "snapshot", before, h.snapshot(reader))
		h.resume(reader)
	})
}

func TestARollbackOpensAllThatWasStoredInTheOldFormat(t *testing.T) {
	forEachHandover(t, func(t *testing.T, p pair, how handover) {
		writer, store := how.prepare(t, p.current, "--max-format=1")
		h := writeHistory(writer)
		before := h.snapshot(writer)
		how.carryOut(writer, p.released, store)
		reader := p.released.serve(t, store)
		p.compare(t, "snapshot", h.snapshot(reader), before)
		h.resume(reader)
	})
}

func forEachHandover(t *testing.T, test func(*testing.T, pair, handover)) {
	forEachRelease(t, func(t *testing.T, p pair) {
		for _, how := range handovers {
			t.Run(how.name, func(t *testing.T) {
				t.Parallel()
				test(t, p, how)
			})
		}
	})
}

// prepare starts the first program, and returns the store that the second will open.
func (how handover) prepare(t *testing.T, first program, flags ...string) (*node, location) {
	source := how.from(t)
	target := source
	if how.restoreTo != nil {
		target = how.restoreTo(t)
	}
	return first.serve(t, source, flags...), target
}

// carryOut ends the writer, and leaves its data in the target for the next program.
func (how handover) carryOut(writer *node, next program, target location) {
	t := writer.t
	if how.restoreTo != nil {
		file := filepath.Join(newDir(t), "gridrace.backup")
		writer.program.run(t, "backup", writer.store, file)
		next.run(t, "restore", target, file)
	}
	if how.killed {
		writer.process.Kill()
	} else {
		check(t, writer.process.Stop(timeout))
	}
}

// wantUnfoldedJournal makes sure that the test covers entries which are not in the database yet.
func wantUnfoldedJournal(t *testing.T, embedded location) {
	t.Helper()
	journals, err := filepath.Glob(filepath.Join(embedded.value, "journal-*"))
	check(t, err)
	for _, path := range journals {
		data, err := os.ReadFile(path)
		check(t, err)
		if bytes.Contains(data, []byte("room:")) {
			return
		}
	}
	t.Fatalf("the killed server left no room's entry in a journal: %q", journals)
}
