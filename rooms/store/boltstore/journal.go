package boltstore

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/gridrace/gridrace/rooms/store"
)

// The journal is a write-ahead log for appends. An append is durable once it is in the journal, which
// costs one short write for a whole batch, whereas in the database every append would rewrite pages of
// its own. A checkpoint later moves the entries to the database, many to a page.
//
// Without the journal a move costs 1.3 times the CPU, and the 99th percentile of its latency is 4.9 times
// as long (5,000 players; see docs/performance.md).
//
// Each checkpoint begins a new generation of the journal. Generations take turns in two files, which
// are overwritten and not truncated, since syncing a file that has not grown is cheaper. A file is a
// series of frames: a length, a checksum and that many bytes of appends. The checksum is seeded with the
// generation, so reading stops at the first frame that is torn or is left from an earlier generation.
const frameHeader = 8

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// journalEntry is one append. In a frame it is five varints (expiry, seq, tag and the two lengths), the
// log's name and the data.
type journalEntry struct {
	log    string
	expiry uint64
	store.Entry
}

// journal is not safe for concurrent use.
type journal struct {
	files      [2]*os.File
	generation uint64
	size       int64  // bytes written in this generation
	frame      []byte // the last frame; its memory is reused
	failing    bool   // the last write failed
}

func journalPath(dir string, generation uint64) string {
	return filepath.Join(dir, fmt.Sprint("journal-", generation%2))
}

// openJournal starts a generation with both files empty. What they held must be in the database.
func openJournal(dir string, generation uint64) (j *journal, err error) {
	j = &journal{generation: generation}
	for i := range j.files {
		j.files[i], err = os.OpenFile(journalPath(dir, uint64(i)), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
		if err != nil {
			break
		}
	}
	if err == nil {
		err = syncFolder(dir)
	}
	if err != nil {
		j.close()
		return nil, err
	}
	return j, nil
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

func checksum(generation uint64, body []byte) uint32 {
	return crc32.Update(uint32(generation), castagnoli, body)
}

// write stores the appends, all or none. After a failure, the next write goes in the same place.
func (j *journal) write(list []journalEntry) error {
	frame := slices.Grow(j.frame[:0], frameHeader)[:frameHeader]
	for _, a := range list {
		for _, n := range []uint64{a.expiry, a.At.Seq, a.At.Tag, uint64(len(a.log)), uint64(len(a.Data))} {
			frame = binary.AppendUvarint(frame, n)
		}
		frame = append(append(frame, a.log...), a.Data...)
	}
	binary.BigEndian.PutUint32(frame, uint32(len(frame)-frameHeader))
	binary.BigEndian.PutUint32(frame[4:], checksum(j.generation, frame[frameHeader:]))
	j.frame = frame
	err := j.put(frame)
	if err == nil {
		j.size += int64(len(frame))
	}
	return err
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
	return err
}

// readJournal returns one generation's appends, if its file still holds them.
func readJournal(dir string, generation uint64) (list []journalEntry, err error) {
	rest, err := os.ReadFile(journalPath(dir, generation))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for len(rest) > frameHeader {
		length := uint64(binary.BigEndian.Uint32(rest))
		sum := binary.BigEndian.Uint32(rest[4:])
		rest = rest[frameHeader:]
		if length == 0 || length > uint64(len(rest)) || checksum(generation, rest[:length]) != sum {
			break
		}
		list, err = readFrame(list, rest[:length])
		if err != nil {
			return nil, err
		}
		rest = rest[length:]
	}
	return list, nil
}

// readFrame adds the appends of one frame's body to list.
func readFrame(list []journalEntry, body []byte) ([]journalEntry, error) {
	damaged := errors.New("its journal is damaged")
	for len(body) > 0 {
		var a journalEntry
		var nameLength, dataLength uint64
		for _, into := range []*uint64{&a.expiry, &a.At.Seq, &a.At.Tag, &nameLength, &dataLength} {
			var size int
			*into, size = binary.Uvarint(body)
			if size <= 0 {
				return nil, damaged
			}
			body = body[size:]
		}
		if left := uint64(len(body)); nameLength > left || dataLength > left-nameLength {
			return nil, damaged
		}
		a.log = string(body[:nameLength])
		a.Data = body[nameLength:][:dataLength]
		list = append(list, a)
		body = body[nameLength+dataLength:]
	}
	return list, nil
}
