// Package admin carries out an operator's commands.
package admin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/gridrace/gridrace/rooms/moderation"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

// ErrUsage means that the arguments are not one of the commands.
var ErrUsage = errors.New(`admin takes one of:
  show PLAYER
  void PLAYER RACE, restore PLAYER RACE
  rename PLAYER NAME, unlock PLAYER
  ban PLAYER, unban PLAYER
  appoint PLAYER, dismiss PLAYER, moderators
  log, undo ACTION`)

var wordCounts = map[string]int{
	"show": 2, "void": 3, "restore": 3, "rename": 3, "unlock": 2, "ban": 2, "unban": 2,
	"appoint": 2, "dismiss": 2, "moderators": 1, "log": 1, "undo": 2,
}

// playerVerbs are the commands that change a player.
var playerVerbs = map[string]moderation.Verb{
	"void":    moderation.Void,
	"restore": moderation.Restore,
	"rename":  moderation.Rename,
	"unlock":  moderation.Unlock,
	"ban":     moderation.Ban,
	"unban":   moderation.Unban,
	"appoint": moderation.Appoint,
	"dismiss": moderation.Unappoint,
}

// Check says whether the words make a command.
func Check(words []string) error {
	if len(words) == 0 || wordCounts[words[0]] != len(words) {
		return ErrUsage
	}
	return nil
}

// operator carries out commands on one store.
type operator struct {
	players    players.Players
	moderation moderation.Moderation
}

// Run carries out a command. Its report shows the player or the list that the command is about, after any change.
func Run(ctx context.Context, s store.Store, words []string) (report string, err error) {
	if err := Check(words); err != nil {
		return "", err
	}
	now, err := s.Time(ctx)
	if err != nil {
		return "", err
	}
	o := operator{players: players.In(s), moderation: moderation.In(s, now.UnixMilli)}
	switch words[0] {
	case "moderators":
		return o.listModerators(ctx)
	case "log":
		return o.listActions(ctx, everyAction)
	case "undo":
		if err := o.moderation.Undo(ctx, moderation.Operator, words[1]); err != nil {
			return "", err
		}
		return o.listActions(ctx, 1)
	}
	return o.runOnPlayer(ctx, words)
}

func (o operator) runOnPlayer(ctx context.Context, words []string) (report string, err error) {
	id, last := words[1], words[len(words)-1]
	if verb, changes := playerVerbs[words[0]]; changes {
		// Each verb reads only the field that it needs.
		err = o.moderation.Act(ctx, moderation.Operator, moderation.Order{Verb: verb, Player: id, Race: last, Name: last})
	}
	if err == nil {
		report, err = o.describe(ctx, id)
	}
	if errors.Is(err, players.ErrUnknown) {
		return "", fmt.Errorf("no player has the id %q; it is the last part of the address of their profile", id)
	}
	return report, err
}

func (o operator) describe(ctx context.Context, id string) (string, error) {
	account, err := o.players.Get(ctx, id)
	if err != nil {
		return "", err
	}
	names, err := o.moderation.Names(ctx, id)
	if err != nil {
		return "", err
	}
	isModerator, err := o.moderation.IsModerator(ctx, id)
	if err != nil {
		return "", err
	}
	labels := labelIf(account.Banned, "banned") + labelIf(names.Locked != "", "name-locked") + labelIf(isModerator, "moderator")
	labels += labelIf(account.Program(), "bot")
	profile, err := o.players.Profile(ctx, id) // empty after a failure, which is returned with the account's line
	var out strings.Builder
	fmt.Fprintf(&out, "%s %q%s\n", account.ID, account.Name, labels)
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, r := range profile.Races {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%v\t%s%s\n", r.ID, dateTime(r.At), r.Kind, r.Status,
			time.Duration(r.Time)*time.Millisecond, labelIf(r.Counts, string(r.Mode)), labelIf(r.Void, "void"))
	}
	err = errors.Join(err, table.Flush())
	return out.String(), err
}

func labelIf(set bool, word string) string {
	if set {
		return " " + word
	}
	return ""
}

func dateTime(ms int64) string { return time.UnixMilli(ms).UTC().Format(time.DateTime) }
