package moderation

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
)

var errNameForgotten = race.Refuse("not_undoable",
	reason.Define("name_forgotten", "only a player's last {max:%d} renames can be undone").With(keptRenames))

// change is what an action would do.
type change struct {
	apply    func() error // idempotent
	isRepeat bool         // things are already as it would leave them
}

// plan checks that an action is possible, and writes nothing. The name is for a rename.
func (m Moderation) plan(ctx context.Context, a Action, name string) (change, error) {
	account, err := m.players.Get(ctx, a.Player)
	switch {
	case a.Verb == Dismiss, a.Verb == Reopen: // these and the next also suit a player who has expired
		return change{apply: func() error { return m.setDismissed(ctx, *a.Case, a.Verb == Dismiss) }}, nil
	case a.Verb == Unappoint:
		return m.planRole(ctx, a.Player, false)
	case err != nil:
		return change{}, err
	case a.Verb == Appoint:
		return m.planRole(ctx, a.Player, true)
	case a.Verb == Void, a.Verb == Restore:
		return m.planVoid(ctx, a.Player, a.Race, a.Verb == Void)
	case a.Verb == Lock, a.Verb == Unlock:
		return m.planLock(ctx, account, a.Verb == Lock)
	case a.Verb == Rename:
		return m.planRename(ctx, a, account, name)
	}
	banned := a.Verb == Ban
	apply := func() error { return m.players.Ban(ctx, a.Player, banned) }
	return change{apply: apply, isRepeat: account.Banned == banned}, nil
}

// setDismissed takes the log's copy of a case, since the queue may have dropped its own.
func (m Moderation) setDismissed(ctx context.Context, c Case, dismissed bool) error {
	return m.updateQueue(ctx, func(q queue) (queue, error) {
		if queued := q.find(c.ID); queued != nil {
			queued.setClosed(Dismiss, dismissed)
			return q, nil
		}
		if dismissed {
			return q, nil
		}
		c.At = m.now()
		return q.put(c), nil
	})
}

func (m Moderation) planRole(ctx context.Context, player string, appointed bool) (change, error) {
	isModerator, err := m.IsModerator(ctx, player)
	apply := func() error { return m.setModerator(ctx, player, appointed) }
	return change{apply: apply, isRepeat: isModerator == appointed}, err
}

func (m Moderation) planVoid(ctx context.Context, player, raceID string, void bool) (change, error) {
	result, err := m.requireResult(ctx, player, raceID)
	if err != nil {
		return change{}, err
	}
	apply := func() error {
		if err := m.setVoid(ctx, player, *result, void); err != nil {
			return err
		}
		return m.updateCases(ctx, player, func(c *Case) {
			if c.Race == raceID {
				c.setClosed(Void, void)
			}
		})
	}
	return change{apply: apply, isRepeat: result.Void == void}, nil
}

func (m Moderation) setVoid(ctx context.Context, player string, result players.Race, void bool) error {
	switch {
	case result.Mode.Scored():
		return m.players.VoidSprint(ctx, player, result.ID, void)
	case void:
		return m.players.Void(ctx, player, result.ID)
	}
	return m.players.Restore(ctx, player, result.ID)
}

func (m Moderation) planLock(ctx context.Context, account players.Account, lock bool) (change, error) {
	kept, err := m.Names(ctx, account.ID)
	apply := func() error {
		return m.updateNames(ctx, account.ID, func(n *Names) { n.setLock(account.Name, lock) })
	}
	return change{apply: apply, isRepeat: (kept.Locked != "") == lock}, err
}

func (m Moderation) planRename(ctx context.Context, a Action, account players.Account, typed string) (change, error) {
	kept, err := m.Names(ctx, account.ID)
	if err != nil {
		return change{}, err
	}
	lock := true
	if a.Undoes != "" {
		undone := kept.Renaming(a.Undoes)
		if undone.From == "" {
			return change{}, errNameForgotten
		}
		typed = undone.From
		lock = undone.WasLocked
	}
	if strings.TrimSpace(typed) == "" {
		typed = names.Friendly(rand.IntN)
	}
	name, err := names.Clean(typed)
	if err != nil {
		return change{}, err
	}
	renaming := Renaming{Action: a.ID, From: account.Name, To: name, WasLocked: kept.Locked != ""}
	apply := func() error {
		if err := m.rename(ctx, account.ID, renaming, lock); err != nil {
			return err
		}
		// Reports of other names are dealt with. One of this name is open again, if the rename is an undo.
		return m.updateCases(ctx, account.ID, func(c *Case) {
			if c.Subject == ReportedAsName {
				c.setClosed(Rename, c.ID != caseID(ReportedAsName, account.ID, name))
			}
		})
	}
	return change{apply: apply}, nil
}
