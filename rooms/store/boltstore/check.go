package boltstore

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store/boltstore/internal/boltfile"
)

// checkDatabase reads a whole database, and fails if it is damaged. It comes before bbolt opens the
// file for writing, because bbolt would take an empty file for a new one, and crash on other damage.
func checkDatabase(dir string) error {
	// Opened for reading, bbolt looks only at the file's headers. It is here for its lock, which keeps a
	// server from writing during the check. If it fails for another reason, the check finds a better one.
	lock, err := openBolt(databasePath(dir), true)
	if errors.Is(err, ErrLocked) {
		return err
	}
	if err == nil {
		defer lock.Close()
	}
	found, err := surveyDatabase(dir, func(string, []byte, []byte) error { return nil })
	if err != nil {
		return err
	}
	if err := found.checkFormat(); err != nil {
		return err
	}
	if problems := found.problems(); len(problems) > 0 {
		return damage{databaseName, problems[0]}.refusal(dir)
	}
	return nil
}

// survey is what a walk through a database found.
type survey struct {
	boltfile.Summary
	meta      map[string][]byte // the items of metaBucket
	tallies   map[string]tally  // of the items that were read, by bucket
	malformed map[string]int    // how many items do not fit the layout, by bucket
}

// surveyDatabase gives visit each item that can be read and that fits the layout.
func surveyDatabase(dir string, visit boltfile.Visitor) (*survey, error) {
	found := &survey{meta: map[string][]byte{}, tallies: map[string]tally{}, malformed: map[string]int{}}
	file, err := os.Open(databasePath(dir))
	if errors.Is(err, fs.ErrNotExist) {
		found.Fault = "it is missing, though its journal is there"
		return found, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", file.Name())
	}
	found.Summary, err = boltfile.Walk(file, info.Size(), func(bucket string, key, value []byte) error {
		found.tallies[bucket] = found.tallies[bucket].plus(key, value)
		if !fitsLayout(bucket, key, value) {
			found.malformed[bucket]++
			return nil
		}
		if bucket == string(metaBucket) {
			found.meta[string(key)] = value
		}
		return visit(bucket, key, value)
	})
	return found, err
}

// fitsLayout reports whether an item has the lengths that its bucket's items have.
func fitsLayout(bucket string, key, value []byte) bool {
	_, rest, named := cutName(key)
	named = named && len(key) <= bbolt.MaxKeySize
	switch bucket {
	case string(headsBucket):
		return named && len(rest) == 0 && len(value) == 24
	case string(entriesBucket):
		return named && len(rest) == 8 && len(value) >= 8
	case string(recordsBucket):
		return named && len(rest) == 0 && len(value) >= 8
	case string(scoresBucket):
		return named && len(value) == 8
	case string(ranksBucket):
		return named && len(rest) >= 8
	}
	return true
}

// cutName undoes keyOf, and returns what follows the name in a key.
func cutName(key []byte) (name, rest []byte, ok bool) {
	length, size := binary.Uvarint(key)
	if size <= 0 || length > uint64(len(key)-size) {
		return nil, nil, false
	}
	return key[size:][:length], key[size:][length:], true
}

// checkFormat refuses a database of a later layout, unless damage may be what changed the format's number.
func (s *survey) checkFormat() error {
	found := s.meta[string(formatKey)]
	if found == nil || string(found) == format || s.bucketProblem(metaBucket) != "" {
		return nil
	}
	return fmt.Errorf("it holds format %q, written by a newer Gridrace", found)
}

// problems lists what is wrong with the database.
func (s *survey) problems() (problems []string) {
	if s.Fault != "" {
		problems = append(problems, s.Fault)
	}
	const firstCommit = 2 // bbolt numbers the two headers of a new file 0 and 1
	if s.Commit < firstCommit {
		return problems // the file is new or cannot be read at all, so it has no buckets to look at
	}
	for _, name := range allBuckets {
		if problem := s.bucketProblem(name); problem != "" {
			problems = append(problems, problem)
		}
	}
	return problems
}

// bucketProblem is empty if the bucket is whole.
func (s *survey) bucketProblem(name []byte) string {
	sequence, exists := s.Sequences[string(name)]
	written := unpackTally(sequence)
	read := s.tallies[string(name)]
	tallied := talliedAt(s.meta[string(talliedKey)], s.Commit)
	switch {
	case !exists:
		return fmt.Sprintf("its table %q is missing", name)
	case tallied && read.count < written.count:
		return fmt.Sprintf("%d of the %d items in its table %q cannot be read", written.count-read.count, written.count, name)
	case s.malformed[string(name)] > 0:
		return fmt.Sprintf("%d items in its table %q cannot be read", s.malformed[string(name)], name)
	case tallied && read != written:
		return fmt.Sprintf("at least one item in its table %q is not as it was written", name)
	}
	return ""
}
