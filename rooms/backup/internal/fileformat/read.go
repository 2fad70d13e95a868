package fileformat

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

// What can be wrong with a file.
var (
	ErrNotBackup = errors.New("it is not a Gridrace backup, or its start is damaged; give a file that gridrace backup wrote, as it wrote it")
	ErrNewer     = errors.New("it was written by a newer Gridrace")
	ErrTruncated = errors.New("it is cut short or damaged; copy it again, or use another backup")
	ErrDamaged   = errors.New("it is damaged; copy it again, or use another backup")
)

// maxBytes is the longest string that Redis takes.
const maxBytes = 512 << 20

// Reader reads a backup. The checksum comes last, so no item is to be trusted before Each returns nil.
type Reader struct {
	Begun time.Time
	file  *bufio.Reader
	body  *bufio.Reader
	err   error // the first failure; every later read returns zero
}

// NewReader reads the start of a backup.
func NewReader(from io.Reader) (*Reader, error) {
	file := bufio.NewReader(from)
	line, err := file.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return nil, err
	}
	version, ours := strings.CutPrefix(string(line), Magic)
	format, _ := strconv.Atoi(strings.TrimSuffix(version, "\n")) // 0 if it is no number
	switch {
	case !ours:
		return nil, ErrNotBackup
	case errors.Is(err, io.EOF):
		return nil, ErrTruncated
	case format > Format:
		return nil, fmt.Errorf("%w, in backup format %d, and this one reads up to %d; use that release or a later one", ErrNewer, format, Format)
	case format < 1:
		return nil, ErrDamaged
	}
	compressed, err := gzip.NewReader(file)
	if err != nil {
		return nil, classify(err)
	}
	compressed.Multistream(false)
	r := &Reader{file: file, body: bufio.NewReader(compressed)}
	r.Begun = time.UnixMilli(r.readVarint())
	return r, classify(r.err)
}

// Each visits the items in the order in which they were written, and then checks the file's end.
func (r *Reader) Each(visit func(Item) error) error {
	for {
		mark, err := r.body.ReadByte()
		if err != nil {
			return classify(err)
		}
		if mark == endMark {
			break
		}
		item := r.item(mark)
		if r.err != nil {
			return classify(r.err)
		}
		if err := visit(item); err != nil {
			return err
		}
	}
	// Nothing may follow the end mark, inside the gzip stream or after it.
	for _, rest := range []*bufio.Reader{r.body, r.file} { // gzip verifies its checksum at the end of the body
		if _, err := rest.ReadByte(); err == nil {
			return ErrDamaged
		} else if !errors.Is(err, io.EOF) {
			return classify(err)
		}
	}
	return nil
}

// item reads what follows an item's first byte. An unknown mark gives an empty item, which is damage.
func (r *Reader) item(mark byte) (item Item) {
	item.Name = string(r.bytes())
	item.TTL = time.Duration(r.readUvarint(math.MaxInt64/uint64(time.Millisecond))) * time.Millisecond
	switch mark {
	case logMark:
		item.Class = store.Logs
		for seq, last := uint64(1), r.readUvarint(math.MaxInt32); seq <= last && r.err == nil; seq++ {
			at := store.Position{Seq: seq, Tag: r.readUvarint(math.MaxUint64)}
			data := r.bytes()
			trimmed := len(item.Entries) == 0 && at.Tag == 0 && len(data) == 0
			if !trimmed {
				item.Entries = append(item.Entries, store.Entry{At: at, Data: data})
			}
		}
	case recordMark:
		item.Class = store.Records
		item.Value = r.bytes()
	case setMark:
		item.Class = store.Sets
		for left := r.readUvarint(math.MaxInt32); left > 0 && r.err == nil; left-- {
			m := store.Member{Name: string(r.bytes()), Score: r.readVarint()}
			r.require(-store.MaxScore <= m.Score && m.Score <= store.MaxScore)
			item.Members = append(item.Members, m)
		}
	}
	r.require(!item.Empty())
	return item
}

// require marks the file as damaged unless ok.
func (r *Reader) require(ok bool) {
	if !ok && r.err == nil {
		r.err = ErrDamaged
	}
}

func (r *Reader) readUvarint(limit uint64) (n uint64) {
	if r.err == nil {
		n, r.err = binary.ReadUvarint(r.body)
	}
	r.require(n <= limit)
	return n
}

func (r *Reader) readVarint() (n int64) {
	if r.err == nil {
		n, r.err = binary.ReadVarint(r.body)
	}
	return n
}

// bytes reads a length and that many bytes. It does not allocate by the length, which in a damaged
// file can be anything.
func (r *Reader) bytes() []byte {
	var b bytes.Buffer
	if n := r.readUvarint(maxBytes); r.err == nil {
		_, r.err = io.CopyN(&b, r.body, int64(n))
	}
	return b.Bytes()
}

// classify turns an error from reading into ErrTruncated or ErrDamaged, unless the disk caused it.
func classify(err error) error {
	switch {
	case err == nil || errors.As(err, new(*fs.PathError)): // the disk's fault, not the file's
		return err
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return ErrTruncated
	}
	return ErrDamaged
}
