package boltstore

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"go.etcd.io/bbolt"
)

// rebuild fills the new database at path from a damaged folder. It returns the lines of a report.
func rebuild(dir, path string) (lines []string, err error) {
	db, err := openBolt(path, false)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := db.Update(initDatabase); err != nil {
		return nil, err
	}
	found, err := copyReadable(dir, db)
	if err != nil {
		return nil, err
	}
	for _, problem := range found.problems() {
		lines = append(lines, damage{databaseName, problem}.describe(dir)+".")
	}
	if len(lines) > 0 {
		lines = append(lines, "Items that cannot be read are lost, and any that were changed stay changed. A backup may hold them.")
	}

	// Without notes, the journal is read as of the generations that its own frames show.
	var notes journalNotes
	notesAreWhole := found.bucketProblem(metaBucket) == "" && found.meta[string(checkpointedKey)] != nil
	if notesAreWhole {
		notes = readJournalNotes(func(key []byte) []byte { return found.meta[string(key)] }, found.Commit)
	}
	journal, err := readJournal(dir, notes)
	if err != nil {
		return nil, err
	}
	for _, d := range slices.Concat(journal.damage, journal.warnings) {
		if notesAreWhole || d.file != databaseName {
			lines = append(lines, d.describe(dir)+".")
		}
	}

	err = db.Update(func(tx *bbolt.Tx) error {
		if err := repairSets(tx); err != nil {
			return err
		}
		gaps, err := repairLogs(tx, journal)
		if err != nil {
			return err
		}
		lines = append(lines, describeOutcome(tx, gaps)...)
		// The old journal is marked as moved, in case a crash leaves it beside this database.
		moved := max(notes.checkpointed+2, journal.lastGeneration)
		if err := put(tx.Bucket(metaBucket), checkpointedKey, withUint64s(nil, moved)); err != nil {
			return err
		}
		return markTallied(tx)
	})
	return lines, err
}

// copyReadable copies every item that can be read from a folder's database, apart from those of metaBucket.
func copyReadable(dir string, to *bbolt.DB) (*survey, error) {
	const bytesPerCommit = 8 << 20 // a transaction holds its writes in memory
	type item struct{ bucket, key, value []byte }
	var pending []item
	pendingBytes := 0
	flush := func() error {
		items := pending
		pending = nil
		pendingBytes = 0
		return to.Update(func(tx *bbolt.Tx) error {
			for _, i := range items {
				if err := put(tx.Bucket(i.bucket), i.key, i.value); err != nil {
					return err
				}
			}
			return nil
		})
	}
	found, err := surveyDatabase(dir, func(bucket string, key, value []byte) error {
		name := []byte(bucket)
		isData := slices.ContainsFunc(dataBuckets, func(b []byte) bool { return bytes.Equal(b, name) })
		if !isData {
			return nil
		}
		pending = append(pending, item{name, key, value})
		pendingBytes += len(key) + len(value)
		if pendingBytes >= bytesPerCommit {
			return flush()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return found, flush()
}

func describeOutcome(tx *bbolt.Tx, gaps []gap) (lines []string) {
	for _, g := range gaps {
		lines = append(lines, fmt.Sprintf("Lost entries %d to %d of the log %q.", g.kept+1, g.last, g.log))
	}
	count := func(bucket []byte) uint32 { return unpackTally(tx.Bucket(bucket).Sequence()).count }
	return append(lines, fmt.Sprintf("The store can be used again (logs: %d, their entries: %d, records: %d, members of ranked sets: %d).",
		count(headsBucket), count(entriesBucket), count(recordsBucket), count(scoresBucket)))
}
