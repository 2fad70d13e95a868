package boltstore

import "go.etcd.io/bbolt"

// The database keeps notes on the journal, since a journal that is cut or deleted cannot tell of that
// itself. The notes go along with commits that are made anyway, of which a server makes one every few seconds.

// journaledKey holds 1 while both files of the journal must exist, and 0 while either may be missing, as
// when a crash comes between making or deleting the one and the other.
var journaledKey = []byte("journaled")

// journalWrite says where a frame was written. A file's last is kept in metaBucket, under the file's name.
type journalWrite struct {
	generation uint64
	start, end int
}

// journalNotes is what the database knows of the journal.
type journalNotes struct {
	checkpointed uint64
	lastWrites   [2]journalWrite
	// known is false if the first release was the last to write, since it keeps no journaledKey.
	known     bool
	journaled bool
}

// readJournalNotes decodes the items of metaBucket as they were at a commit.
func readJournalNotes(get func(key []byte) []byte, commit uint64) (notes journalNotes) {
	if v := get(checkpointedKey); len(v) == 8 {
		notes.checkpointed = uint64At(v)
	}
	for i := range notes.lastWrites {
		if v := get([]byte(journalName(uint64(i)))); len(v) == 24 {
			notes.lastWrites[i] = journalWrite{uint64At(v), int(uint64At(v[8:])), int(uint64At(v[16:]))}
		}
	}
	notes.known = talliedAt(get(talliedKey), commit)
	notes.journaled = notes.known && string(get(journaledKey)) == "1"
	return notes
}

// lastWrite is zero if no write of the generation was noted.
func (n journalNotes) lastWrite(generation uint64) journalWrite {
	if w := n.lastWrites[generation%2]; w.generation == generation {
		return w
	}
	return journalWrite{}
}

func noteLastWrites(tx *bbolt.Tx, j *journal) error {
	for i := range j.lastWrites {
		w := j.lastWrites[i].Load()
		if w == nil {
			continue
		}
		note := withUint64s(nil, w.generation, uint64(w.start), uint64(w.end))
		if err := put(tx.Bucket(metaBucket), []byte(journalName(w.generation)), note); err != nil {
			return err
		}
	}
	return nil
}

func noteJournaled(tx *bbolt.Tx) error {
	return put(tx.Bucket(metaBucket), journaledKey, []byte("1"))
}

func noteNotJournaled(tx *bbolt.Tx) error {
	return put(tx.Bucket(metaBucket), journaledKey, []byte("0"))
}
