package moderation

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// Verb is a sort of action.
type Verb string

// The verbs.
const (
	Ban       Verb = "ban"
	Unban     Verb = "unban"
	Void      Verb = "void"
	Restore   Verb = "restore"
	Rename    Verb = "rename" // and lock
	Lock      Verb = "lock"
	Unlock    Verb = "unlock"
	Dismiss   Verb = "dismiss" // a case
	Reopen    Verb = "reopen"
	Appoint   Verb = "appoint"
	Unappoint Verb = "unappoint"
)

var verbs = map[Verb]struct {
	opposite Verb
	changes  string
}{
	Ban:       {Unban, "ban"},
	Unban:     {Ban, "ban"},
	Void:      {Restore, "result"},
	Restore:   {Void, "result"},
	Rename:    {Rename, "name"},
	Lock:      {Unlock, "name"},
	Unlock:    {Lock, "name"},
	Dismiss:   {Reopen, "case"},
	Reopen:    {Dismiss, "case"},
	Appoint:   {Unappoint, "role"},
	Unappoint: {Appoint, "role"},
}

var (
	unknownVerb     = reason.Define("unknown_action", "there is no action {action:%.40q}")
	errNoCase       = race.Refuse("no_case", reason.New("no_case", "that report or suspect is no longer in the queue"))
	errNoAction     = race.Refuse("no_action", reason.New("no_action", "the log has no such action"))
	errNotUndoable  = race.Refuse("not_undoable", reason.New("not_undoable", "that action is undone already, or a later one on the same matter must be undone first"))
	errOwnMatter    = race.Refuse("not_allowed", reason.New("own_matter", "a moderator cannot act on themselves, or on a rated race of their own"))
	errOperatorOnly = race.Refuse("not_allowed", reason.New("operator_only", "only the operator can appoint, dismiss or ban a moderator"))
)

// Order is what a moderator or the operator asks for.
type Order struct {
	Verb   Verb
	Player string // for all but Dismiss
	Race   string // for Void and Restore
	Name   string // for Rename; if it is blank, one is made up
	Case   string // for Dismiss
}

// Act carries out an order, and logs it.
func (m Moderation) Act(ctx context.Context, by string, order Order) error {
	action := Action{By: by, Verb: order.Verb, Player: order.Player}
	_, known := verbs[order.Verb]
	switch {
	case !known, order.Verb == Reopen: // only an undo reopens a case
		return race.Refuse("bad_request", unknownVerb.With(string(order.Verb)))
	case order.Verb == Void, order.Verb == Restore:
		action.Race = order.Race
	case order.Verb == Dismiss:
		q, err := m.readQueue(ctx)
		if err != nil {
			return err
		}
		action.Case = q.find(order.Case)
		if action.Case == nil || action.Case.closed() {
			return errNoCase
		}
		action.Case.Reporters = nil
		action.Player = action.Case.Player
	}
	return m.carryOut(ctx, action, order.Name)
}

// Undo carries out the opposite of a logged action, and logs that.
func (m Moderation) Undo(ctx context.Context, by, id string) error {
	log, err := m.Log(ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(log, func(a Action) bool { return a.ID == id })
	if i < 0 {
		return errNoAction
	}
	done := log[i]
	if !done.Undoable {
		return errNotUndoable
	}
	undo := Action{By: by, Verb: verbs[done.Verb].opposite, Player: done.Player, Race: done.Race, Case: done.Case, Undoes: id}
	return m.carryOut(ctx, undo, "")
}

// carryOut checks an action, and then logs and applies it.
func (m Moderation) carryOut(ctx context.Context, action Action, name string) error {
	action.ID = rand.Text()[:10]
	action.At = m.now()
	if err := m.authorise(ctx, action); err != nil {
		return err
	}
	change, err := m.plan(ctx, action, name)
	if err != nil {
		return err
	}
	err = m.logAndApply(ctx, action, change)
	return cmp.Or(err, m.forgetIfGone(ctx, action.Player)) // even an action that failed is in the log
}

// logAndApply logs first, so that nothing is done without an entry.
func (m Moderation) logAndApply(ctx context.Context, action Action, change change) error {
	// A repeat gets no entry, whose undo would take back more than it did. It is still applied, because the
	// first try may have failed halfway.
	if change.isRepeat && action.Undoes == "" {
		return change.apply()
	}
	if err := m.write(ctx, action); err != nil {
		return err
	}
	if action.By != Operator { // the server's own log outlasts this bounded one
		slog.Info("a moderator acted", "moderator", action.By, "action", action.Verb, "player", action.Player)
	}
	if err := change.apply(); err != nil {
		action.Failed = true
		_ = m.write(ctx, action) // if the store is down, the entry only lacks this mark
		return err
	}
	return nil
}

func (m Moderation) authorise(ctx context.Context, a Action) error {
	switch {
	case a.By == Operator:
		return nil
	case a.By == a.Player:
		return errOwnMatter
	case a.Verb == Appoint, a.Verb == Unappoint:
		return errOperatorOnly
	case a.Verb == Ban, a.Verb == Unban: // a ban also takes away a moderator's powers
		isModerator, err := m.IsModerator(ctx, a.Player)
		if isModerator {
			return errOperatorOnly
		}
		return err
	case a.Race != "": // voiding a rated race changes the rival's rating too
		result, err := m.requireResult(ctx, a.Player, a.Race)
		if err == nil && result.Rated != nil && slices.Contains(strings.Fields(result.Rated.Rival), a.By) {
			return errOwnMatter
		}
		return err
	}
	return nil
}
