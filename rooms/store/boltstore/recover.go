package boltstore

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"go.etcd.io/bbolt"
)

// recovery is what the journal held when the last process ended.
type recovery struct {
	lastGeneration uint64
	entries        []journalEntry // oldest first
	damage         []damage
	warnings       []damage                // about a last write
	leftovers      map[string]journalEntry // by file, the first append that seems to be of an earlier generation
}

// readJournal reads both files. The last process may have died during a checkpoint, so two generations
// can be left.
func readJournal(dir string, notes journalNotes) (*recovery, error) {
	r := &recovery{leftovers: map[string]journalEntry{}}
	var scans []*journalScan
	for _, generation := range []uint64{notes.checkpointed + 1, notes.checkpointed + 2} {
		name := journalName(generation)
		data, err := os.ReadFile(journalPath(dir, generation))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			otherExists := exists(journalPath(dir, generation+1))
			if notes.journaled || !notes.known && otherExists {
				r.damage = append(r.damage, damage{name, "it is missing, with any moves that it held"})
			}
			continue
		case errors.Is(err, syscall.EIO):
			r.damage = append(r.damage, damage{name, fmt.Sprintf("the disk cannot read it beyond byte %d", len(data))})
		case err != nil:
			return nil, err
		}
		written, known := writtenGeneration(data)
		if known && written > notes.checkpointed && written != generation {
			r.damage = append(r.damage, damage{databaseName, "it is older than " + name + ", or belongs to another store"})
			generation = written
		}
		scan := scanJournal(data, generation, notes.lastWrite(generation))
		for _, problem := range scan.problems {
			r.damage = append(r.damage, damage{name, problem})
		}
		for _, warning := range scan.warnings {
			r.warnings = append(r.warnings, damage{name, warning})
		}
		if scan.leftover != nil {
			r.leftovers[name] = scan.leftover[0]
		}
		scans = append(scans, scan)
	}
	slices.SortFunc(scans, func(a, b *journalScan) int { return cmp.Compare(a.generation, b.generation) })
	for _, scan := range scans {
		r.entries = append(r.entries, scan.entries...)
		r.lastGeneration = scan.generation
	}
	return r, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// gap is a log whose later entries cannot be used, because the one before them is lost.
type gap struct {
	log        string
	kept, last uint64 // the Seq before the gap, and the last that the log is known to have had
}

// tails sorts the entries that the database lacks by log. A tail ends at the first gap in its log.
func (r *recovery) tails(tx *bbolt.Tx) (map[string]tail, []gap) {
	tails := map[string]tail{}
	gaps := map[string]gap{}
	for _, e := range r.entries {
		key := keyOf(e.log)
		last := lastSeq(tx, tails, e.log)
		stored := tx.Bucket(entriesBucket).Get(withUint64s(key, e.At.Seq))
		switch {
		case stored != nil && uint64At(stored) == e.At.Tag: // a checkpoint moved it, and all that came before it
			delete(tails, e.log)
			delete(gaps, e.log)
		case e.At.Seq > 1 && tails[e.log].entries == nil && e.At.Seq < firstStoredSeq(tx, key): // it was trimmed
		case e.At.Seq > last+1:
			gaps[e.log] = gap{e.log, last, e.At.Seq}
		default:
			tails[e.log] = tails[e.log].with(e)
			delete(gaps, e.log) // the log expired and began again
		}
	}
	return tails, slices.SortedFunc(maps.Values(gaps), func(a, b gap) int { return cmp.Compare(a.log, b.log) })
}

// lastSeq is the Seq at which a log ends, in its tail or else in the database.
func lastSeq(tx *bbolt.Tx, tails map[string]tail, log string) uint64 {
	if t, ok := tails[log]; ok {
		return t.entries[len(t.entries)-1].At.Seq
	}
	return lastStoredSeq(tx, keyOf(log))
}

// lastStoredSeq is the Seq of a log's head in the database, whether or not the log has expired there.
func lastStoredSeq(tx *bbolt.Tx, key []byte) uint64 {
	head := tx.Bucket(headsBucket).Get(key)
	if head == nil {
		return 0
	}
	return uint64At(head[8:])
}

// loadJournal fills the tails from the journal, or fails if it is damaged. It writes nothing.
func (s *boltStore) loadJournal(tx *bbolt.Tx) error {
	var notes journalNotes
	meta := tx.Bucket(metaBucket)
	if meta != nil {
		notes = readJournalNotes(meta.Get, uint64(tx.ID()))
	}
	if notes.checkpointed == 0 && hasJournal(s.dir) { // the first checkpoint comes before the first journal
		return damage{databaseName, "it holds nothing, though its journal is there"}.refusal(s.dir)
	}
	r, err := readJournal(s.dir, notes)
	if err != nil {
		return err
	}
	if len(r.damage) > 0 {
		return r.damage[0].refusal(s.dir)
	}
	tails, gaps := r.tails(tx)
	if len(gaps) > 0 {
		problem := fmt.Sprintf("it lacks entry %d of the log %q", gaps[0].kept+1, gaps[0].log)
		return damage{journalName(notes.checkpointed + 1), problem}.refusal(s.dir)
	}
	s.tails = tails
	s.checkpointed = notes.checkpointed
	// Damage to the first bytes of a frame's body changes its checksum as another generation would. But a
	// true leftover is already in its log, or has expired.
	for file, e := range r.leftovers {
		if e.At.Seq == lastSeq(tx, tails, e.log)+1 && !s.expired(e.expiry) {
			r.warnings = append(r.warnings, damage{file, lastWriteLost})
		}
	}
	for _, w := range r.warnings {
		slog.Warn("recovered a journal", "file", filepath.Join(s.dir, w.file), "problem", w.problem)
	}
	return nil
}

func hasJournal(dir string) bool { return exists(journalPath(dir, 0)) || exists(journalPath(dir, 1)) }
