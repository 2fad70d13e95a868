package players

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// interrupted calls interrupt once, just before the first write of a record.
type interrupted struct {
	store.Store
	key       string
	interrupt func()
}

func (s *interrupted) Swap(ctx context.Context, key string, old, value []byte, ttl time.Duration) error {
	if key == s.key {
		s.key = ""
		s.interrupt()
	}
	return s.Store.Swap(ctx, key, old, value, ttl)
}

func wantNoTraceOf(t *testing.T, s store.Store, player string) {
	t.Helper()
	check(t, s.List(t.Context(), store.Records, func(page []store.Listed) error {
		for _, record := range page {
			if strings.HasSuffix(record.Name, player) {
				t.Errorf("%s outlasts its player", record.Name)
			}
		}
		return nil
	}))
	for _, member := range must(s.Ranked(t.Context(), RatingBoard("k"), store.MaxScore, 9)) {
		if member.Name == player {
			t.Error("the player is still ranked")
		}
	}
}

func TestARaceSettledAgainDuringADeletionBringsNothingBack(t *testing.T) {
	for _, before := range []personal.Kind{personal.Profile, personal.Account} {
		t.Run(string(before), func(t *testing.T) {
			s, ctx := storetest.Embedded(t), t.Context()
			p := In(s)
			ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
			settle := func() { must(p.Settle(ctx, rated("one", 0, ann, bob))) }
			settle()
			check(t, In(&interrupted{s, before.Key(ann.ID), settle}).Delete(ctx, ann.ID))
			wantNoTraceOf(t, s, ann.ID)
		})
	}
}

func TestAPlayerDeletedDuringTheSettlingOfTheirRaceStaysDeleted(t *testing.T) {
	s, ctx := storetest.Embedded(t), t.Context()
	p := In(s)
	ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
	deleteAnn := func() { check(t, p.Delete(ctx, ann.ID)) }
	must(In(&interrupted{s, personal.Profile.Key(ann.ID), deleteAnn}).Settle(ctx, rated("one", 0, ann, bob)))
	wantNoTraceOf(t, s, ann.ID)
}
