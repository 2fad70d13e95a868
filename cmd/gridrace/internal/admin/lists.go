package admin

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/gridrace/gridrace/rooms/moderation"
	"github.com/gridrace/gridrace/rooms/players"
)

const everyAction = math.MaxInt

// who is a player's id and name, or what stands in for those.
func (o operator) who(ctx context.Context, id string) (string, error) {
	switch id {
	case moderation.Operator:
		return id, nil
	case "":
		return "(deleted)", nil
	}
	account, err := o.players.Get(ctx, id)
	if errors.Is(err, players.ErrUnknown) {
		return id + " (expired)", nil
	}
	return fmt.Sprintf("%s %q", id, account.Name), err
}

func (o operator) listModerators(ctx context.Context) (string, error) {
	ids, err := o.moderation.Moderators(ctx)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for _, id := range ids {
		moderator, err := o.who(ctx, id)
		if err != nil {
			return "", err
		}
		fmt.Fprintln(&out, moderator)
	}
	return out.String(), nil
}

// listActions prints the head of the log, the latest action first.
func (o operator) listActions(ctx context.Context, limit int) (string, error) {
	log, err := o.moderation.Log(ctx)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, a := range log[:min(len(log), limit)] {
		by, byErr := o.who(ctx, a.By)
		player, playerErr := o.who(ctx, a.Player)
		details, detailsErr := o.details(ctx, a)
		if err := errors.Join(byErr, playerErr, detailsErr); err != nil {
			return "", err
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s%s\n", a.ID, dateTime(a.At), by, a.Verb, player, details)
	}
	err = table.Flush()
	return out.String(), err
}

func (o operator) details(ctx context.Context, a moderation.Action) (string, error) {
	details := labelIf(a.Race != "", a.Race) + labelIf(a.Undoes != "", "undoes "+a.Undoes) + labelIf(a.Failed, "failed") + labelIf(a.Undone, "undone")
	if a.Verb != moderation.Rename {
		return details, nil
	}
	names, err := o.moderation.Names(ctx, a.Player)
	renaming := names.Renaming(a.ID)
	return labelIf(renaming.From != "", fmt.Sprintf("from %q to %q", renaming.From, renaming.To)) + details, err
}
