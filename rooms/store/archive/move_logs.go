package archive

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gridrace/gridrace/rooms/store"
)

// moveLogs moves every finished log that never expires. It returns the time that it spent on finding them.
func (s *Store) moveLogs(ctx context.Context) (searching time.Duration, err error) {
	began := time.Now()
	var logs []string
	err = s.Store.List(ctx, store.Logs, func(page []store.Listed) error {
		for _, listed := range page {
			if s.takesLog(listed) {
				logs = append(logs, listed.Name)
			}
		}
		return nil
	})
	searching = time.Since(began)
	if err != nil {
		return searching, err
	}
	var firstErr error // one log that cannot move must not hold up the others for ever
	for _, log := range logs {
		began := time.Now()
		moved, err := s.moveLog(ctx, log)
		if !moved {
			searching += time.Since(began)
		}
		if err != nil && firstErr == nil {
			firstErr = fmt.Errorf("the log %q: %w", log, err)
		}
		if err != nil && (ctx.Err() != nil || !s.Up()) {
			break
		}
	}
	return searching, firstErr
}

func (s *Store) takesLog(log store.Listed) bool {
	return log.TTL == 0 && s.policy.MovesLog(log.Name)
}

// moveLog moves a log if it is finished, and has entries that have not moved yet.
func (s *Store) moveLog(ctx context.Context, log string) (moved bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	hot, err := s.Store.Read(ctx, log, store.Position{})
	if err != nil || len(hot) == 0 || len(hot) == 1 && beginsWithStub(hot) {
		return false, err
	}
	whole, err := s.expand(ctx, log, hot)
	if err != nil || !s.policy.Finished(whole) {
		return false, err
	}
	seg := newSegment(hot)
	err = s.write(ctx, func(ctx context.Context, tx pgx.Tx) error {
		_, err := tx.Exec(ctx, "INSERT INTO gridrace_logs (name, last_seq, last_tag, tags, entries) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
			[]byte(log), seg.LastSeq, seg.Tags[len(seg.Tags)-1], seg.Tags, seg.Data)
		return err
	})
	if err != nil {
		return false, err
	}
	err = store.Trim(ctx, s.Store, log, hot[len(hot)-1].At, stub) // which keeps whatever was appended meanwhile
	if errors.Is(err, store.ErrDiverged) {                        // another mover has gone further, or a failover has lost that entry
		return false, nil
	}
	if err == nil {
		s.moved.Add(1)
	}
	return err == nil, err
}
