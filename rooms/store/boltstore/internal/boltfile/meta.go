package boltfile

import (
	"encoding/binary"
	"hash/fnv"
)

// meta is the body of pages 0 and 1. Commits write the two in turn, so the later one describes the file.
type meta struct {
	Magic, Version, PageSize, Flags uint32

	Root, RootSequence uint64
	FreeList           uint64
	Pages              uint64 // how many pages are in use or free; the file may be longer
	Commit             uint64
	Checksum           uint64 // of the fields above
}

const (
	metaPages   = 2
	metaSize    = 64
	magic       = 0xED0CDAED
	version     = 2
	minPageSize = 1 << 10
	maxPageSize = 1 << 16
)

// readMeta finds the latest meta page that is whole. If only one is, bbolt would use it without a word,
// although the other may hold the last commit. A meta page fits in a sector, so a crash does not tear it.
func (r *reader) readMeta() (found bool) {
	first, firstOK := r.metaAt(0)
	second, secondOK := r.metaAt(first.PageSize)
	if !firstOK {
		second, secondOK = r.findSecondMeta()
	}
	switch {
	case r.size == 0:
		r.fault("it is empty")
	case !firstOK && !secondOK:
		r.fault("it does not start as a database does")
	case !firstOK || !secondOK:
		r.fault("one of its two headers cannot be read, so its last write may be lost")
	}
	r.meta = first
	if secondOK && (!firstOK || second.Commit > first.Commit) {
		r.meta = second
	}
	return firstOK || secondOK
}

// findSecondMeta tries each page size, for a file whose first page does not say which it has.
func (r *reader) findSecondMeta() (m meta, ok bool) {
	for size := uint32(minPageSize); size <= maxPageSize; size *= 2 {
		m, ok = r.metaAt(size)
		if ok {
			return m, true
		}
	}
	return meta{}, false
}

func (r *reader) metaAt(offset uint32) (m meta, ok bool) {
	body := make([]byte, metaSize)
	if _, err := r.file.ReadAt(body, int64(offset)+headerSize); err != nil {
		return meta{}, false
	}
	_, _ = binary.Decode(body, binary.NativeEndian, &m) // body is as long as a meta
	hash := fnv.New64a()
	hash.Write(body[:metaSize-8])
	return m, m.Magic == magic && m.Version == version && m.Checksum == hash.Sum64()
}
