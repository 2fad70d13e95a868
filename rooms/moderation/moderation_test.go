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

func newModeration(t *testing.T) (m Moderation, now *int64, player string) {
	now = new(int64)
	m = In(storetest.Embedded(t), func() int64 { return *now })
	return m, now, must(m.players.Create(t.Context(), "Ann")).ID
}

// fill queues copies of a case about as many other players.
func fill(t *testing.T, m Moderation, n int, c Case) {
	must(0, m.updateQueue(t.Context(), func(q queue) (queue, error) {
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
	m, now, ann := newModeration(t)
	report := func(by string) error { return m.Report(ctx, Report{By: by, Player: ann, Reason: "offensive"}) }
	fill(t, m, maxOpenPerReporter, Case{Subject: ReportedAsName, Reporters: []string{"busy"}})
	if err := report("busy"); !errors.Is(err, errOwnReports) {
		t.Errorf("one more report by the same player: %v", err)
	}
	fill(t, m, maxReports-maxOpenPerReporter, Case{Subject: ReportedAsName})
	if err := report("other"); !errors.Is(err, errQueueFull) {
		t.Errorf("a report for a full queue: %v", err)
	}

	fill(t, m, maxSuspects, Case{Subject: Suspect})
	fill(t, m, maxClosed+1, Case{Subject: Suspect, ClosedBy: Dismiss})
	for i := range maxSuspectsPerPlayer + 1 {
		must(0, m.Flag(ctx, ann, fmt.Sprint(i), Evidence{}))
	}
	q := must(m.readQueue(ctx))
	if anns := q.count(func(c Case) bool { return c.Player == ann }); len(q) != maxReports+maxSuspects+maxClosed || anns != maxSuspectsPerPlayer {
		t.Errorf("the queue has %d cases, and %d of one player", len(q), anns)
	}

	*now += caseLifetime.Milliseconds() + 1
	must(0, report("busy"))
	if cases := must(m.Cases(ctx, "")); len(cases) != 1 {
		t.Errorf("%d cases are left after their lifetime", len(cases))
	}
}

func TestADismissedCaseOpensAgainOnlyForANewReporter(t *testing.T) {
	ctx := t.Context()
	m, _, ann := newModeration(t)
	raise := func(by string) []Case {
		must(0, m.Flag(ctx, ann, "race", Evidence{}))
		must(0, m.Report(ctx, Report{By: by, Player: ann, Reason: "offensive"}))
		return must(m.Cases(ctx, ""))
	}
	for _, c := range raise("bob") {
		must(0, m.Act(ctx, "mia", Order{Verb: Dismiss, Case: c.ID}))
	}
	if same, other := raise("bob"), raise("cy"); len(same) != 0 || len(other) != 1 {
		t.Errorf("the same reporter opened %v, and another %v", same, other)
	}
	for _, player := range []string{"bob", "mia"} {
		must(0, m.Forget(ctx, player))
		if stored := fmt.Sprint(must(m.readQueue(ctx)), must(m.Log(ctx))); strings.Contains(stored, player) {
			t.Errorf("%s is still in %s", player, stored)
		}
	}
}

func TestActionsOnOneMatterAreUndoneFromTheLatestBack(t *testing.T) {
	ctx := t.Context()
	m, _, ann := newModeration(t)
	do := func(verb Verb, name string) string {
		must(0, m.Act(ctx, Operator, Order{Verb: verb, Player: ann, Name: name}))
		return must(m.Log(ctx))[0].ID
	}
	undo := func(id, want string) string {
		t.Helper()
		must(0, m.Undo(ctx, Operator, id))
		if got := must(m.players.Get(ctx, ann)).Name + "/" + must(m.Names(ctx, ann)).Locked; got != want {
			t.Errorf("the name and its lock are %s, want %s", got, want)
		}
		return must(m.Log(ctx))[0].ID
	}
	first, second, unlock, ban := do(Rename, "One"), do(Rename, "Two"), do(Unlock, ""), do(Ban, "")
	if do(Ban, "") != ban {
		t.Error("a repeated ban was logged")
	}
	if err := m.Undo(ctx, Operator, first); !errors.Is(err, errNotUndoable) {
		t.Errorf("undoing out of order: %v", err)
	}
	undo(unlock, "Two/Two")
	undo(undo(second, "One/One"), "Two/Two")
	undo(second, "One/One")
	undo(first, "Ann/")
	undo(ban, "Ann/")
	if must(m.players.Get(ctx, ann)).Banned {
		t.Error("the ban is still on")
	}
}

func TestTheLogKeepsTheLatestActions(t *testing.T) {
	ctx := t.Context()
	m, _, ann := newModeration(t)
	must(0, updateList(ctx, m.store, logKey, 0, func([]Action) ([]Action, error) {
		return slices.Repeat([]Action{{ID: "old"}}, maxActions), nil
	}))
	must(0, m.Act(ctx, Operator, Order{Verb: Ban, Player: ann}))
	if log := must(m.Log(ctx)); len(log) != maxActions || log[0].Verb != Ban {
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
	m, _, ann := newModeration(t)
	lock := func() { must(0, m.Act(ctx, "mia", Order{Verb: Rename, Player: ann, Name: "Polite"})) }
	_, err := In(&overtaken{m.store, personal.Moderated.Key(ann), lock}, m.now).RenameSelf(ctx, ann, "Rude")
	if name := must(m.players.Get(ctx, ann)).Name; !errors.Is(err, errNameLocked) || name != "Polite" {
		t.Errorf("the name is %q, after %v", name, err)
	}
}

func TestAWriteThatADeletionOvertakesIsTakenBack(t *testing.T) {
	ctx := t.Context()
	for name, write := range map[string]func(m Moderation, player string) error{
		"a suspect": func(m Moderation, player string) error { return m.Flag(ctx, player, "race", Evidence{}) },
		"a report": func(m Moderation, player string) error {
			return m.Report(ctx, Report{By: "bob", Player: player, Reason: "offensive"})
		},
		"an action": func(m Moderation, player string) error {
			return m.Act(ctx, Operator, Order{Verb: Appoint, Player: player})
		},
	} {
		m, _, ann := newModeration(t)
		deleteAnn := func() { must(0, errors.Join(m.players.Delete(ctx, ann), m.Forget(ctx, ann))) }
		must(0, write(In(&overtaken{m.store, personal.Account.Key(ann), deleteAnn}, m.now), ann))
		if stored := fmt.Sprint(must(m.readQueue(ctx)), must(m.Log(ctx)), must(m.Moderators(ctx))); strings.Contains(stored, ann) {
			t.Errorf("%s: %s is still in %s", name, ann, stored)
		}
	}
}
