package archive

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/rooms/store"
)

// A log moves by being trimmed to a stub, which has the position of its last entry. So its name stays taken, and
// appending and watching need no archive. What the trim replaced is a segment in the archive, under the log's name
// and that position. Positions are random, so a segment never changes. A log that grows and moves again
// gets a further segment, which begins with the earlier stub.
var stub = []byte("\x00gridrace archive: the log up to here has moved")

func beginsWithStub(entries []store.Entry) bool {
	return len(entries) > 0 && bytes.Equal(entries[0].Data, stub)
}

// Read is store.Store's. It needs the archive only for a reader who has not come as far as what has moved.
func (s *Store) Read(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	entries, err := s.Store.Read(ctx, log, after)
	if s.mayHaveMoved(log, entries, err) {
		return s.readMoved(ctx, log, after)
	}
	return entries, err
}

// ReadPart is store.ReadPart.
func (s *Store) ReadPart(ctx context.Context, log string, after store.Position, limit int) ([]store.Entry, bool, error) {
	entries, more, err := store.ReadPart(ctx, s.Store, log, after, limit)
	if s.mayHaveMoved(log, entries, err) {
		entries, err = s.readMoved(ctx, log, after)
		return entries[:min(len(entries), limit)], len(entries) > limit, err
	}
	return entries, more, err
}

// Trim is the hot store's, for the logs that do not move.
func (s *Store) Trim(ctx context.Context, log string, upTo store.Position, snapshot []byte) error {
	if s.policy.MovesLog(log) {
		return errors.ErrUnsupported
	}
	return store.Trim(ctx, s.Store, log, upTo, snapshot)
}

// mayHaveMoved judges the outcome of a read from the hot store.
func (s *Store) mayHaveMoved(log string, entries []store.Entry, err error) bool {
	return (beginsWithStub(entries) || errors.Is(err, store.ErrDiverged)) && s.policy.MovesLog(log)
}

func (s *Store) readMoved(ctx context.Context, log string, after store.Position) ([]store.Entry, error) {
	entries, err := s.Store.Read(ctx, log, store.Position{})
	if err == nil {
		entries, err = s.expand(ctx, log, entries)
	}
	if err != nil || after == (store.Position{}) {
		return entries, err
	}
	seen := slices.IndexFunc(entries, func(e store.Entry) bool { return e.At == after })
	if seen < 0 {
		return nil, store.ErrDiverged
	}
	return entries[seen+1:], nil
}

// expand replaces the stub with which a hot log may begin by the entries that it stands for.
func (s *Store) expand(ctx context.Context, log string, entries []store.Entry) ([]store.Entry, error) {
	if !beginsWithStub(entries) {
		return entries, nil
	}
	segments, err := query[segment](ctx, s.db, "SELECT last_seq, tags, entries FROM gridrace_logs WHERE name = $1", []byte(log))
	if err != nil {
		return nil, s.count(ctx, err)
	}
	byEnd := map[store.Position]segment{}
	for _, seg := range segments {
		byEnd[seg.position(len(seg.Tags)-1)] = seg
	}
	for beginsWithStub(entries) {
		seg, found := byEnd[entries[0].At]
		if !found {
			return nil, s.count(ctx, unavailable(fmt.Errorf("it lacks the log %q, as if it were restored from an older copy", log)))
		}
		delete(byEnd, entries[0].At) // so that a damaged segment cannot lead to itself
		entries = append(seg.entries(), entries[1:]...)
	}
	return entries, nil
}

// segment is a row of gridrace_logs. PostgreSQL has no unsigned numbers, so a tag's top bit is its sign.
type segment struct {
	LastSeq int64
	Tags    []int64
	Data    [][]byte
}

func newSegment(entries []store.Entry) segment {
	seg := segment{LastSeq: int64(entries[len(entries)-1].At.Seq)}
	for _, e := range entries {
		seg.Tags = append(seg.Tags, int64(e.At.Tag))
		seg.Data = append(seg.Data, e.Data)
	}
	return seg
}

func (seg segment) position(i int) store.Position {
	firstSeq := int(seg.LastSeq) - len(seg.Tags) + 1
	return store.Position{Seq: uint64(firstSeq + i), Tag: uint64(seg.Tags[i])}
}

func (seg segment) entries() []store.Entry {
	entries := make([]store.Entry, len(seg.Data))
	for i, data := range seg.Data {
		entries[i] = store.Entry{At: seg.position(i), Data: data}
	}
	return entries
}
