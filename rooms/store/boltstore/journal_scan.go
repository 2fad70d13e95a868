package boltstore

import (
	"bytes"
	"fmt"
)

const lastWriteLost = "its last write is damaged, and the moves in it are lost; check the disk"

// journalScan is what one file of the journal holds of one generation.
//
// Each frame is synced before the next is written, so a crash can tear only the last one. A frame that
// cannot be read is therefore damage if a later write is known: either a whole frame follows it, or the
// database has a note of one.
type journalScan struct {
	generation uint64
	entries    []journalEntry // with those that were repaired, and those that follow damage
	problems   []string       // damage before the last write
	warnings   []string       // what was wrong with the last write
	// leftover is the frame after the last write, if its checksum says that it is of an earlier generation.
	leftover []journalEntry

	data   []byte
	offset int          // of the next frame in data
	noted  journalWrite // the last write that the database knows of, or zero
}

func scanJournal(data []byte, generation uint64, noted journalWrite) *journalScan {
	s := &journalScan{generation: generation, data: data, noted: noted}
	more := true
	for more {
		more = s.step()
	}
	return s
}

// step goes past one frame, or one stretch of damage.
func (s *journalScan) step() (more bool) {
	if f, ok := decodeFrame(s.data[s.offset:]); ok && f.isOf(s.generation) {
		s.accept(f)
		return true
	}
	next, followed := s.findFrame(func(f frame) bool { return f.isOf(s.generation) })
	if !followed && s.offset >= s.noted.start {
		return s.readLastWrite()
	}
	if f, ok := repairFrame(s.data[s.offset:next], s.generation, bitsInAByte); ok {
		s.problems = append(s.problems, fmt.Sprintf("the write at byte %d has one wrong byte, which a salvage corrects", s.offset))
		s.accept(f)
		return true
	}
	switch {
	case followed:
		s.problems = append(s.problems, fmt.Sprintf("bytes %d to %d cannot be read, though later writes can", s.offset, next-1))
	case len(s.data) < s.noted.end:
		s.problems = append(s.problems, fmt.Sprintf("it is cut short, to %d of at least %d bytes", len(s.data), s.noted.end))
	default:
		s.problems = append(s.problems, fmt.Sprintf("its last writes, from byte %d on, cannot be read", s.offset))
	}
	s.offset = next
	return followed
}

func (s *journalScan) accept(f frame) {
	s.entries = append(s.entries, f.entries...)
	s.offset += f.size()
}

// findFrame returns the offset of the first wanted frame after the current one, or the end of the data.
// It tries every byte, because the length of a damaged frame cannot be trusted.
func (s *journalScan) findFrame(wanted func(frame) bool) (offset int, found bool) {
	for offset := s.offset + 1; offset < len(s.data); offset++ {
		if f, ok := decodeFrame(s.data[offset:]); ok && wanted(f) {
			return offset, true
		}
	}
	return len(s.data), false
}

// readLastWrite looks at what follows the last whole frame. That is usually nothing, zeros, or frames of an
// earlier generation. It can also be a write that was torn or damaged, which never stops a start.
func (s *journalScan) readLastWrite() (more bool) {
	rest := s.data[s.offset:]
	finished := s.offset < s.noted.end
	if !finished && isZeros(rest) {
		return false
	}
	if f, ok := decodeFrame(rest); !finished && ok && f.generation() < s.generation {
		s.leftover = f.entries
		return false
	}
	// Only one bit is corrected here. No operator has asked for a repair, and the more corrections are
	// tried, the likelier it is that a torn frame passes its checksum by chance.
	if f, ok := repairFrame(rest, s.generation, 1); ok {
		s.warnings = append(s.warnings, "its last write had one damaged bit, which was corrected; check the disk")
		s.accept(f)
		return true
	}
	if finished {
		s.warnings = append(s.warnings, lastWriteLost)
	} else if !s.beforeLeftovers() {
		s.warnings = append(s.warnings, "it ends in an unfinished write, which was dropped; that is normal after a crash")
	}
	return false
}

func isZeros(data []byte) bool { return len(bytes.TrimLeft(data, "\x00")) == 0 }

// beforeLeftovers reports whether frames of an earlier generation come later. The bytes up to them are
// then expected: they are the end of a frame that was partly overwritten.
func (s *journalScan) beforeLeftovers() bool {
	_, found := s.findFrame(func(frame) bool { return true })
	return found
}

// writtenGeneration finds the generation of a file from its data alone. One frame does not show it, since
// some seed makes any checksum right, so the first two must agree.
func writtenGeneration(data []byte) (generation uint64, ok bool) {
	first, ok := decodeFrame(data)
	if !ok {
		return 0, false
	}
	generation = first.generation()
	second, ok := decodeFrame(data[first.size():])
	return generation, ok && second.isOf(generation)
}
