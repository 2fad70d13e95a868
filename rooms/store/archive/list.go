package archive

import (
	"context"
	"slices"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
)

const listPageSize = 256

// List is store.Store's. It lists the hot records before the archive's. A record leaves the hot store only once
// it is in the archive, so one that moves meanwhile is in the first listing or the second.
func (s *Store) List(ctx context.Context, class store.Class, visit func([]store.Listed) error) error {
	if class != store.Records {
		return s.Store.List(ctx, class, visit)
	}
	skipsArchive := store.SkipsArchive(ctx)
	listed := map[string]bool{}
	visitNew := func(page []store.Listed) error {
		page = slices.DeleteFunc(page, func(l store.Listed) bool { return isOwn(l.Name) || listed[l.Name] })
		if len(page) == 0 {
			return nil
		}
		return visit(page)
	}
	err := s.Store.List(ctx, class, func(page []store.Listed) error {
		err := visitNew(slices.Clone(page))
		for _, l := range page {
			if !skipsArchive && s.policy.MovesRecord(l.Name) {
				listed[l.Name] = true
			}
		}
		return err
	})
	if err != nil || skipsArchive {
		return err
	}
	return s.listArchived(ctx, visitNew)
}

func (s *Store) listArchived(ctx context.Context, visit func([]store.Listed) error) error {
	id, err := s.pairedID(ctx)
	if id == "" {
		return err
	}
	type row struct {
		Name []byte
		TTL  time.Duration
	}
	from := []byte{}
	for {
		rows, err := query[row](ctx, s.db, "SELECT name, coalesce(expires_at - now(), '0') FROM gridrace_records WHERE name >= $1 AND "+
			unexpired+" ORDER BY name LIMIT $2", from, listPageSize)
		if err != nil {
			return s.count(ctx, err)
		}
		if len(rows) == 0 {
			return s.checkOwner(ctx, id) // another database would end the listing too
		}
		page := make([]store.Listed, len(rows))
		for i, r := range rows {
			page[i] = store.Listed{Name: string(r.Name), TTL: r.TTL}
			if r.TTL > 0 {
				page[i].TTL = max(r.TTL, time.Millisecond) // the least that a store tells from for ever
			}
		}
		from = slices.Concat(rows[len(rows)-1].Name, []byte{0}) // the next name that there can be
		if err := visit(page); err != nil {
			return err
		}
	}
}
