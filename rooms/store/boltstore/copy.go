package boltstore

import (
	"context"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"time"

	"go.etcd.io/bbolt"

	"github.com/gridrace/gridrace/rooms/store"
)

const pageSize = 256

// List calls visit between transactions, because an open transaction keeps the file from growing.
// Logs that have a tail are listed from memory, where their latest expiry is, and skipped in the database.
func (s *boltStore) List(ctx context.Context, class store.Class, visit func([]store.Listed) error) error {
	var journaled map[string]tail
	if class == store.Logs {
		s.tailsMu.RLock()
		journaled = maps.Clone(s.tails)
		s.tailsMu.RUnlock()
	}
	var recent []store.Listed
	for log, t := range journaled {
		recent = s.appendListed(recent, log, t.expiry)
	}
	for page := range slices.Chunk(recent, pageSize) {
		if err := visit(page); err != nil {
			return err
		}
	}
	from := []byte{}
	for from != nil {
		var page []store.Listed
		err := s.db.View(func(tx *bbolt.Tx) error {
			page, from = s.page(tx, class, from)
			return ctx.Err()
		})
		page = slices.DeleteFunc(page, func(l store.Listed) bool { return journaled[l.Name].entries != nil })
		if err == nil && len(page) > 0 {
			err = visit(page)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// page lists up to pageSize names, starting at the key from. next is nil when no names are left.
func (s *boltStore) page(tx *bbolt.Tx, class store.Class, from []byte) (page []store.Listed, next []byte) {
	bucket := map[store.Class][]byte{store.Logs: headsBucket, store.Records: recordsBucket, store.Sets: ranksBucket}[class]
	c := tx.Bucket(bucket).Cursor()
	for range pageSize {
		k, v := c.Seek(from)
		if k == nil {
			return page, nil
		}
		length, skip := binary.Uvarint(k)
		name := string(k[skip:][:length])
		from = append(keyOf(name), 0xff) // skips a set's other members too: no score starts with 0xff
		var expiry uint64
		if class != store.Sets {
			expiry = uint64At(v)
		}
		page = s.appendListed(page, name, expiry)
	}
	return page, from
}

// appendListed adds a name to a page, unless it has expired.
func (s *boltStore) appendListed(page []store.Listed, name string, expiry uint64) []store.Listed {
	if expiry == 0 {
		return append(page, store.Listed{Name: name})
	}
	if left := int64(expiry) - s.now().UnixMilli(); left > 0 {
		return append(page, store.Listed{Name: name, TTL: time.Duration(left) * time.Millisecond})
	}
	return page
}

func (s *boltStore) Load(ctx context.Context, log string, entries []store.Entry, ttl time.Duration) error {
	if len(entries) == 0 || entries[0].At.Seq == 0 {
		return errors.New("a log must have a first entry")
	}
	if _, journaled := s.tail(log); journaled { // the old tail would hide the loaded entries
		if err := s.checkpoint(ctx, 0); err != nil {
			return err
		}
	}
	return s.writes.Do(ctx, func(tx *bbolt.Tx) error { return replaceLog(tx, keyOf(log), tail{entries, s.expiry(ttl)}) })
}
