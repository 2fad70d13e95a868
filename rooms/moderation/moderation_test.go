package moderation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newDesk(t *testing.T) (d Desk, now *int64, player string) {
	now = new(int64)
	d = In(storetest.Embedded(t), func() int64 { return *now })
	return d, now, must(d.players.Create(t.Context(), "Ann")).ID
}

// fill queues copies of a case about as many other players.
func fill(t *testing.T, d Desk, n int, c Case) {
	must(0, d.updateQueue(t.Context(), func(q queue) (queue, error) {
		for range n {
			c.ID = fmt.Sprint(len(q))
			c.Player = c.ID
			q = append(q, c)
		}
		return q, nil
	}))
}

func TestTheQueueIsBounded(t *testing.T) {
	ctx := t.Context()
	d, now, ann := newDesk(t)
	report := func(by string) error { return d.Report(ctx, Report{By: by, Player: ann, Reason: "offensive"}) }
	fill(t, d, maxOpenPerReporter, Case{Subject: ReportedAsName, Reporters: []string{"busy"}})
	if err := report("busy"); !errors.Is(err, errOwnReports) {
		t.Errorf("one more report by the same player: %v", err)
	}
	fill(t, d, maxReports-maxOpenPerReporter, Case{Subject: ReportedAsName})
	if err := report("other"); !errors.Is(err, errQueueFull) {
		t.Errorf("a report for a full queue: %v", err)
	}

	fill(t, d, maxSuspects, Case{Subject: Suspect})
	fill(t, d, maxClosed+1, Case{Subject: Suspect, ClosedBy: Dismiss})
	for i := range maxSuspectsPerPlayer + 1 {
		must(0, d.Flag(ctx, ann, fmt.Sprint(i), Evidence{}))
	}
	q := must(d.readQueue(ctx))
	if anns := q.count(func(c Case) bool { return c.Player == ann }); len(q) != maxReports+maxSuspects+maxClosed || anns != maxSuspectsPerPlayer {
		t.Errorf("the queue has %d cases, and %d of one player", len(q), anns)
	}

	*now += caseLifetime.Milliseconds() + 1
	must(0, report("busy"))
	if cases := must(d.Cases(ctx, "")); len(cases) != 1 {
		t.Errorf("%d cases are left after their lifetime", len(cases))
	}
}

func TestADismissedCaseOpensAgainOnlyForANewReporter(t *testing.T) {
	ctx := t.Context()
	d, _, ann := newDesk(t)
	raise := func(by string) []Case {
		must(0, d.Flag(ctx, ann, "race", Evidence{}))
		must(0, d.Report(ctx, Report{By: by, Player: ann, Reason: "offensive"}))
		return must(d.Cases(ctx, ""))
	}
	for _, c := range raise("bob") {
		must(0, d.Act(ctx, "mia", Order{Verb: Dismiss, Case: c.ID}))
	}
	if same, other := raise("bob"), raise("cy"); len(same) != 0 || len(other) != 1 {
		t.Errorf("the same reporter opened %v, and another %v", same, other)
	}
	for _, player := range []string{"bob", "mia"} {
		must(0, d.Forget(ctx, player))
		if stored := fmt.Sprint(must(d.readQueue(ctx)), must(d.Log(ctx))); strings.Contains(stored, player) {
			t.Errorf("%s is still in %s", player, stored)
		}
	}
}

func TestActionsOnOneMatterAreUndoneFromTheLatestBack(t *testing.T) {
	ctx := t.Context()
	d, _, ann := newDesk(t)
	do := func(verb Verb, name string) string {
		must(0, d.Act(ctx, Operator, Order{Verb: verb, Player: ann, Name: name}))
		return must(d.Log(ctx))[0].ID
	}
	undo := func(id, want string) string {
		t.Helper()
		must(0, d.Undo(ctx, Operator, id))
		if got := must(d.players.Get(ctx, ann)).Name + "/" + must(d.Names(ctx, ann)).Locked; got != want {
			t.Errorf("the name and its lock are %s, want %s", got, want)
		}
		return must(d.Log(ctx))[0].ID
	}
	first, second, unlock, ban := do(Rename, "One"), do(Rename, "Two"), do(Unlock, ""), do(Ban, "")
	if do(Ban, "") != ban {
		t.Error("a repeated ban was logged")
	}
	if err := d.Undo(ctx, Operator, first); !errors.Is(err, errNotUndoable) {
		t.Errorf("undoing out of order: %v", err)
	}
	undo(unlock, "Two/Two")
	undo(undo(second, "One/One"), "Two/Two")
	undo(second, "One/One")
	undo(first, "Ann/")
	undo(ban, "Ann/")
	if must(d.players.Get(ctx, ann)).Banned {
		t.Error("the ban is still on")
	}
}

func TestTheLogKeepsTheLatestActions(t *testing.T) {
	ctx := t.Context()
	d, _, ann := newDesk(t)
	must(0, updateList(ctx, d.store, logKey, 0, func([]Action) ([]Action, error) {
		return slices.Repeat([]Action{{ID: "old"}}, maxActions), nil
	}))
	must(0, d.Act(ctx, Operator, Order{Verb: Ban, Player: ann}))
	if log := must(d.Log(ctx)); len(log) != maxActions || log[0].Verb != Ban {
		t.Errorf("the log has %d actions, from %+v", len(log), log[0])
	}
}

// overtaken lets something happen just after a record has been read.
type overtaken struct {
	store.Store
	key  string
	then func()
}

func (s *overtaken) Get(ctx context.Context, key string) ([]byte, error) {
	value, err := s.Store.Get(ctx, key)
	if key == s.key {
		s.key = ""
		s.then()
	}
	return value, err
}

func TestALockWinsOverARenameThatWasUnderWay(t *testing.T) {
	ctx := t.Context()
	d, _, ann := newDesk(t)
	lock := func() { must(0, d.Act(ctx, "mia", Order{Verb: Rename, Player: ann, Name: "Polite"})) }
	_, err := In(&overtaken{d.store, personal.Moderated.Key(ann), lock}, d.now).RenameSelf(ctx, ann, "Rude")
	if name := must(d.players.Get(ctx, ann)).Name; !errors.Is(err, errNameLocked) || name != "Polite" {
		t.Errorf("the name is %q, after %v", name, err)
	}
}
