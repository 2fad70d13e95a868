package backup

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"time"

	"github.com/gridrace/gridrace/rooms/backup/internal/fileformat"
	"github.com/gridrace/gridrace/rooms/store"
)

// Verified is a backup that was read to its end and found whole.
type Verified struct {
	file   io.ReadSeeker
	digest string
	begun  time.Time
	counts map[store.Class]int
}

// Verify reads a whole backup. The file must stay open for Restore.
func Verify(file io.ReadSeeker) (*Verified, error) {
	v := &Verified{file: file, counts: map[store.Class]int{}}
	var err error
	v.digest, err = v.each(func(item fileformat.Item) error {
		v.counts[item.Class]++
		return nil
	})
	return v, err
}

// each reads the file from its start, and returns its hash.
func (v *Verified) each(visit func(fileformat.Item) error) (digest string, err error) {
	if _, err := v.file.Seek(0, io.SeekStart); err != nil {
		return "", err
	}
	hash := sha256.New()
	r, err := fileformat.NewReader(io.TeeReader(v.file, hash))
	if err != nil {
		return "", err
	}
	v.begun = r.Begun
	err = r.Each(visit)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// String says what the backup holds.
func (v *Verified) String() string {
	return fmt.Sprintf("the backup of %s UTC (logs: %d, records: %d, ranked sets: %d)",
		v.begun.UTC().Format(time.DateTime), v.counts[store.Logs], v.counts[store.Records], v.counts[store.Sets])
}

// Recognise reports whether a file starts as a backup does, whole or not.
func Recognise(file io.Reader) bool {
	start := make([]byte, len(fileformat.Magic))
	_, err := io.ReadFull(file, start)
	return err == nil && string(start) == fileformat.Magic
}
