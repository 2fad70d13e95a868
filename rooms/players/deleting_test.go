package players

import (
	"context"
	"fmt"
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
	for _, leaderboard := range []string{RatingBoard("k"), StandingsBoard("k")} {
		for _, member := range must(s.Ranked(t.Context(), leaderboard, store.MaxScore, 9)) {
			if member.Name == player {
				t.Errorf("the player is still in %s", leaderboard)
			}
		}
	}
}

func TestARaceSettledDuringADeletionBringsNothingBack(t *testing.T) {
	for name, c := range map[string]struct {
		settledBefore bool
		laterRaces    int
	}{
		"for the first time": {laterRaces: 1},
		"again":              {settledBefore: true},
		"again, much later":  {settledBefore: true, laterRaces: 4},
	} {
		for _, before := range []personal.Kind{personal.Profile, personal.Account} {
			t.Run(name+"/"+string(before), func(t *testing.T) {
				s, ctx := storetest.Embedded(t), t.Context()
				p := In(s)
				ann, bob := must(p.Create(ctx, "Ann")), must(p.Create(ctx, "Bob"))
				settle := func() { must(p.Settle(ctx, rated("one", 0, ann, bob))) }
				if c.settledBefore {
					settle()
				}
				for i := range c.laterRaces {
					must(p.Settle(ctx, attempt(fmt.Sprint(i), ann, 9000)))
				}
				check(t, In(&interrupted{s, before.Key(ann.ID), settle}).Delete(ctx, ann.ID))
				wantNoTraceOf(t, s, ann.ID)
			})
		}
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
