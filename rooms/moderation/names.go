package moderation

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

// How many of each a player's record keeps.
const (
	keptRenames  = 20
	keptReported = 10
)

var errNameLocked = race.Refuse("name_locked", reason.New("name_locked", "a moderator chose this name, and it cannot be changed"))

// Names is what moderation keeps of one player's names. It is not part of their account, because the first
// release would drop it from there.
type Names struct {
	Locked   string         `json:"locked,omitempty"`   // the name that they must keep, if any
	Renames  []Renaming     `json:"renames,omitempty"`  // the latest first
	Reported []ReportedName `json:"reported,omitempty"` // the latest first
}

// Renaming is the part of a logged rename that holds names.
type Renaming struct {
	Action    string `json:"action"`
	From      string `json:"from"`
	To        string `json:"to"`
	WasLocked bool   `json:"wasLocked,omitempty"`
}

// ReportedName is the name that a case is about. The player may have changed it since.
type ReportedName struct {
	Case string `json:"case"`
	Name string `json:"name"`
}

// Renaming is zero if the record does not have that action's.
func (n Names) Renaming(action string) Renaming {
	if i := slices.IndexFunc(n.Renames, func(r Renaming) bool { return r.Action == action }); i >= 0 {
		return n.Renames[i]
	}
	return Renaming{}
}

// NameIn is "" if the record does not have that case's name.
func (n Names) NameIn(caseID string) string {
	if i := slices.IndexFunc(n.Reported, func(r ReportedName) bool { return r.Case == caseID }); i >= 0 {
		return n.Reported[i].Name
	}
	return ""
}

// Names is zero for a player whose name was never reported or moderated.
func (m Moderation) Names(ctx context.Context, player string) (Names, error) {
	names, err := personal.Get[Names](ctx, m.store, personal.Moderated, player)
	return *record.OrEmpty(names), err
}

func (m Moderation) updateNames(ctx context.Context, player string, change func(*Names)) error {
	_, err := personal.Update(ctx, m.store, personal.Moderated, player, func(names *Names) *Names {
		names = record.OrEmpty(names)
		change(names)
		return names
	})
	return err
}

// withLatest puts an item at the head of a list of at most limit, unless the list has it.
func withLatest[T comparable](list []T, item T, limit int) []T {
	if slices.Contains(list, item) {
		return list
	}
	return slices.Insert(list[:min(len(list), limit-1)], 0, item)
}

// IsNameLocked reports whether a player must keep the name that they have.
func (m Moderation) IsNameLocked(ctx context.Context, player string) (bool, error) {
	names, err := m.Names(ctx, player)
	return names.Locked != "", err
}

// CheckUnlocked fails if a player may not choose a name for themselves.
func (m Moderation) CheckUnlocked(ctx context.Context, player string) error {
	locked, err := m.IsNameLocked(ctx, player)
	if locked {
		return errNameLocked
	}
	return err
}

// RenameSelf is players.Rename for a player's own wish, which a lock refuses.
func (m Moderation) RenameSelf(ctx context.Context, player, typed string) (string, error) {
	if err := m.CheckUnlocked(ctx, player); err != nil {
		return "", err
	}
	name, err := m.players.Rename(ctx, player, typed)
	if err != nil {
		return "", err
	}
	// A moderator may have locked the name since the check above. Their name is then put back.
	after, err := m.Names(ctx, player)
	if err != nil || after.Locked == "" {
		return name, err
	}
	_, err = m.players.Rename(ctx, player, after.Locked)
	return "", cmp.Or(err, errNameLocked)
}

// rename stores the lock before the name, which RenameSelf relies on.
func (m Moderation) rename(ctx context.Context, player string, renaming Renaming, lock bool) error {
	err := m.updateNames(ctx, player, func(names *Names) {
		names.Renames = withLatest(names.Renames, renaming, keptRenames)
		names.setLock(renaming.To, lock)
	})
	if err != nil {
		return err
	}
	_, err = m.players.Rename(ctx, player, renaming.To)
	return err
}

func (n *Names) setLock(name string, lock bool) {
	n.Locked = ""
	if lock {
		n.Locked = name
	}
}
