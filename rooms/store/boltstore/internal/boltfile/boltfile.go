// Package boltfile reads a bbolt file that may be damaged.
//
// bbolt trusts its file. It maps the file into memory and follows the page numbers that it finds there,
// so damage makes it fault, loop, or allocate without limit, and so does its own Tx.Check. This reader
// checks every number before it uses it, and goes on past a page that it cannot read.
//
// It knows version 2 of bbolt's format, in which numbers have the byte order of the machine.
package boltfile

import (
	"encoding/binary"
	"fmt"
	"io"
)

// Visitor is called for each item, in order within its bucket. An error ends the walk.
type Visitor func(bucket string, key, value []byte) error

// Summary is what a walk found besides the items.
type Summary struct {
	Commit    uint64            // the id of the transaction that was read
	Sequences map[string]uint64 // of each bucket that was found, by name
	Fault     string            // the first thing that is wrong with the file, or empty
}

type reader struct {
	Summary
	file  io.ReaderAt
	size  uint64
	visit Visitor

	meta    meta
	read    map[uint64]bool // the pages that were read, so that a cycle ends
	claimed map[uint64]bool // the pages that are in use or free
}

// Walk visits every item that can be read. The only errors that it returns are the visitor's.
func Walk(file io.ReaderAt, size int64, visit Visitor) (Summary, error) {
	r := &reader{
		Summary: Summary{Sequences: map[string]uint64{}},
		file:    file,
		size:    uint64(size),
		visit:   visit,
		read:    map[uint64]bool{},
		claimed: map[uint64]bool{},
	}
	found := r.readMeta()
	if !found {
		return r.Summary, nil
	}
	r.Commit = r.meta.Commit
	if r.size < r.meta.Pages*uint64(r.meta.PageSize) {
		r.fault("it is cut short, to %d of %d bytes", r.size, r.meta.Pages*uint64(r.meta.PageSize))
	}
	if err := r.walkPage(new(bucket), r.meta.Root, nil); err != nil {
		return r.Summary, err
	}
	r.checkFreeList()
	return r.Summary, nil
}

func (r *reader) fault(format string, args ...any) {
	if r.Fault == "" {
		r.Fault = fmt.Sprintf(format, args...)
	}
}

func uint16At(b []byte) uint64 { return uint64(binary.NativeEndian.Uint16(b)) }
func uint32At(b []byte) uint64 { return uint64(binary.NativeEndian.Uint32(b)) }
func uint64At(b []byte) uint64 { return binary.NativeEndian.Uint64(b) }
