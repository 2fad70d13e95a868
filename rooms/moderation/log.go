package moderation

import (
	"context"
	"slices"
)

const (
	logKey     = "moderation-log"
	maxActions = 2000
)

// Action is an entry of the log. Its JSON is a stored format.
type Action struct {
	ID     string `json:"id"`
	At     int64  `json:"at"`
	By     string `json:"by"` // a moderator or Operator; "" once they have been deleted
	Verb   Verb   `json:"verb"`
	Player string `json:"player"` // "" once they have been deleted
	Race   string `json:"race,omitempty"`
	Case   *Case  `json:"case,omitempty"`   // one that was dismissed or reopened, without its reporters
	Undoes string `json:"undoes,omitempty"` // an earlier action's id
	Failed bool   `json:"failed,omitempty"` // it may have been done in part

	Undone   bool `json:"-"`
	Undoable bool `json:"-"`
}

// matter is what an action changes. Actions on different matters are undone independently.
func (a Action) matter() string {
	matter := a.Player + " " + verbs[a.Verb].changes
	if a.Case != nil {
		return matter + " " + a.Case.ID
	}
	return matter + " " + a.Race
}

// Log lists the actions, the latest first.
func (m Moderation) Log(ctx context.Context) ([]Action, error) {
	log, err := readList[Action](ctx, m.store, logKey)
	markUndone(log)
	return log, err
}

// markUndone sets Undone and Undoable. The actions on one matter are undone from the latest back, as in an
// editor, so that undoing an old ban cannot lift a newer one. An undo can itself be undone until something follows it.
func markUndone(log []Action) {
	undone := map[string]bool{}   // by id
	touched := map[string]bool{}  // by matter: it has a later action
	standing := map[string]bool{} // by matter: it has a later action that is no undo, and is not undone
	for i := range log {
		a := &log[i]
		matter := a.matter()
		a.Undone = undone[a.ID]
		if a.Undone || a.Failed && a.Undoes != "" { // an undo that failed is simply tried again
			continue
		}
		if a.Undoes != "" {
			undone[a.Undoes] = true
			a.Undoable = !touched[matter]
		} else {
			a.Undoable = !standing[matter]
			standing[matter] = true
		}
		touched[matter] = true
		a.Undoable = a.Undoable && a.Player != ""
	}
}

// write adds an action to the log, or replaces the one with its id.
func (m Moderation) write(ctx context.Context, action Action) error {
	return updateList(ctx, m.store, logKey, 0, func(log []Action) ([]Action, error) {
		if i := slices.IndexFunc(log, func(a Action) bool { return a.ID == action.ID }); i >= 0 {
			log[i] = action
			return log, nil
		}
		return withLatest(log, action, maxActions), nil
	})
}

func (m Moderation) forgetInLog(ctx context.Context, player string) error {
	return updateList(ctx, m.store, logKey, 0, func(log []Action) ([]Action, error) {
		for i := range log {
			a := &log[i]
			if a.By == player {
				a.By = ""
			}
			if a.Player == player {
				a.Player = ""
				a.Race = ""
				a.Case = nil
			}
		}
		return log, nil
	})
}
