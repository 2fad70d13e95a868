package boltstore

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
)

// journal is a write-ahead log for appends. An append is durable once it is in the journal, which
// costs one short write for a whole batch, whereas in the database every append would rewrite pages of
// its own. A checkpoint later moves the entries to the database, many to a page.
//
// Without the journal a move costs 1.3 times the CPU, and the 99th percentile of its latency is 4.9 times
// as long (5,000 players; see docs/performance.md).
//
// Each checkpoint begins a new generation of the journal. Generations take turns in two files, which
// are overwritten and not truncated, since syncing a file that has not grown is cheaper. A file is a
// series of frames, which can be followed by what is left of an earlier generation.
//
// A journal is not safe for concurrent use, except for lastWrites.
type journal struct {
	dir        string
	files      [2]*os.File
	lastWrites [2]atomic.Pointer[journalWrite] // by file; nil before the first
	generation uint64
	size       int64  // bytes written in this generation
	frame      []byte // the last frame; its memory is reused
	failing    bool   // the last write failed
}

func journalName(generation uint64) string { return fmt.Sprint("journal-", generation%2) }

func journalPath(dir string, generation uint64) string {
	return filepath.Join(dir, journalName(generation))
}

// open starts a generation with both files empty. What they held must be in the database.
func (j *journal) open(dir string, generation uint64) (err error) {
	j.dir = dir
	j.generation = generation
	for i := range j.files {
		j.files[i], err = os.OpenFile(journalPath(dir, uint64(i)), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
		if err != nil {
			return err
		}
	}
	return syncFolder(dir)
}

// removeJournal deletes both files. What they held must be in the database.
func removeJournal(dir string) error {
	for generation := range uint64(2) {
		err := os.Remove(journalPath(dir, generation))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func syncFolder(dir string) error {
	if runtime.GOOS == "windows" { // Windows cannot sync a folder
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// close ignores errors, which lose nothing: every write was synced.
func (j *journal) close() {
	for _, f := range j.files {
		_ = f.Close()
	}
}

// rotate starts the next generation, at the beginning of the other file.
func (j *journal) rotate() {
	j.generation++
	j.size = 0
}

// write stores the appends, all or none. After a failure, the next write goes in the same place.
func (j *journal) write(list []journalEntry) error {
	j.frame = encodeFrame(j.frame, j.generation, list)
	if err := j.put(j.frame); err != nil {
		return err
	}
	start := j.size
	j.size += int64(len(j.frame))
	j.lastWrites[j.generation%2].Store(&journalWrite{j.generation, int(start), int(j.size)})
	return nil
}

// check fails for as long as the journal cannot be written, as on a full disk. After a failed write it
// tries as many zeros in the same place, which a reader takes for the end of the file.
func (j *journal) check() error {
	if !j.failing {
		return nil
	}
	return j.put(make([]byte, len(j.frame)))
}

func (j *journal) put(data []byte) error {
	f := j.files[j.generation%2]
	_, err := f.WriteAt(data, j.size)
	if err == nil {
		err = syncData(f)
	}
	j.failing = err != nil
	return explainFullDisk(j.dir, err)
}
