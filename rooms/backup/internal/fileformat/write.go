// Package fileformat reads and writes the file of a backup, which docs/backups.md describes.
package fileformat

import (
	"bufio"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// Format is the version that is written, and the latest that is read.
const Format = 1

// Magic starts the file's first line. The format's number follows it.
const Magic = "gridrace backup "

// The first byte of an item, or of the end.
const (
	logMark    = 'L'
	recordMark = 'R'
	setMark    = 'S'
	endMark    = '.'
)

// Item is a log, a record or a set. Of Entries, Value and Members, it has the one of its class.
type Item struct {
	Class store.Class
	store.Listed
	Entries []store.Entry
	Value   []byte
	Members []store.Member
}

// Empty reports whether the item holds nothing, and so does not exist in a store.
func (i Item) Empty() bool { return len(i.Entries)+len(i.Value)+len(i.Members) == 0 }

// trimmedEntries counts the entries that a log once had before its first. It is 0 if the first Seq is one that no
// log can reach, which is then reported as damage.
func (i Item) trimmedEntries() uint64 {
	const mostTrimmed = 1 << 24
	if len(i.Entries) == 0 || i.Entries[0].At.Seq-1 > mostTrimmed {
		return 0
	}
	return i.Entries[0].At.Seq - 1
}

// Writer writes a backup. Until it is closed, a Reader refuses the file as cut short.
type Writer struct {
	file       *bufio.Writer
	compressed *gzip.Writer
	buf        []byte // reused for each item; until the first, it holds the time at which the backup began
}

// NewWriter writes the first line of a backup. begun is on the store's clock.
func NewWriter(w io.Writer, begun time.Time) *Writer {
	file := bufio.NewWriterSize(w, 64<<10)
	fmt.Fprintf(file, "%s%d\n", Magic, Format)
	return &Writer{file, gzip.NewWriter(file), binary.AppendVarint(nil, begun.UnixMilli())}
}

// Add writes an item.
func (w *Writer) Add(item Item) error {
	head := func(mark byte) []byte {
		return binary.AppendUvarint(appendBytes(append(w.buf, mark), item.Name), uint64(item.TTL.Milliseconds()))
	}
	var b []byte
	switch item.Class {
	case store.Logs:
		// A trimmed entry is written with a tag and a length of 0, so that the first release can still read the file.
		trimmed := item.trimmedEntries()
		b = binary.AppendUvarint(head(logMark), trimmed+uint64(len(item.Entries)))
		b = append(b, make([]byte, 2*trimmed)...)
		for i, e := range item.Entries {
			if want := trimmed + uint64(i+1); e.At.Seq != want {
				return fmt.Errorf("the log %q is damaged: it has no entry %d", item.Name, want)
			}
			b = appendBytes(binary.AppendUvarint(b, e.At.Tag), e.Data)
		}
	case store.Records:
		b = appendBytes(head(recordMark), item.Value)
	case store.Sets:
		b = binary.AppendUvarint(head(setMark), uint64(len(item.Members)))
		for _, m := range item.Members {
			b = binary.AppendVarint(appendBytes(b, m.Name), m.Score)
		}
	}
	w.buf = b[:0]
	_, err := w.compressed.Write(b)
	return err
}

// Close marks the backup as whole.
func (w *Writer) Close() error {
	if _, err := w.compressed.Write(append(w.buf, endMark)); err != nil {
		return err
	}
	if err := w.compressed.Close(); err != nil {
		return err
	}
	return w.file.Flush()
}

func appendBytes[T string | []byte](b []byte, data T) []byte {
	return append(binary.AppendUvarint(b, uint64(len(data))), data...)
}
