// Package admin carries out an operator's commands.
package admin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

// ErrUsage means that the arguments are not one of the commands.
var ErrUsage = errors.New("admin takes one of: show PLAYER, void PLAYER RACE, rename PLAYER NAME, ban PLAYER, unban PLAYER")

var wordCounts = map[string]int{"show": 2, "void": 3, "rename": 3, "ban": 2, "unban": 2}

// Check says whether the words make a command.
func Check(words []string) error {
	if len(words) == 0 || wordCounts[words[0]] != len(words) {
		return ErrUsage
	}
	return nil
}

// Run carries out a command, and describes the player as they then are.
func Run(ctx context.Context, s store.Store, words []string) (report string, err error) {
	if err := Check(words); err != nil {
		return "", err
	}
	all, id := players.In(s), words[1]
	if _, err := all.Get(ctx, id); errors.Is(err, players.ErrUnknown) {
		return "", fmt.Errorf("no player has the id %q; it is the last part of the address of their profile", id)
	}
	switch words[0] {
	case "void":
		err = all.Void(ctx, id, words[2])
	case "rename":
		_, err = all.Rename(ctx, id, words[2])
	case "ban", "unban":
		err = all.Ban(ctx, id, words[0] == "ban")
	}
	if err != nil {
		return "", err
	}
	return describe(ctx, all, id)
}

func describe(ctx context.Context, all players.Players, id string) (string, error) {
	account, err := all.Get(ctx, id)
	if err != nil {
		return "", err
	}
	profile, err := all.Profile(ctx, id)
	var out strings.Builder
	fmt.Fprintf(&out, "%s %q%s\n", account.ID, account.Name, labelIf(account.Banned, "banned"))
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, r := range profile.Races {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%v\t%s%s\n", r.ID, time.UnixMilli(r.At).UTC().Format(time.DateTime), r.Kind, r.Status,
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
