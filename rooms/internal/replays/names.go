package replays

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/internal/entries"
	"github.com/gridrace/gridrace/rooms/internal/names"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
)

// Names is what each run's player is called now, by race and by run. In a heat, that is their name in the
// event's standings. It reads each player once, however many of the races they ran in.
func (rs *Replays) Names(ctx context.Context, races []race.Result) ([][]string, error) {
	ids := playersIn(races)
	accounts, err := players.In(rs.Store).GetMany(ctx, ids)
	if err != nil {
		return nil, err
	}
	own := map[string]string{}
	for _, account := range accounts {
		if account != nil {
			own[account.ID] = account.Name
		}
	}
	shown := make([][]string, len(races))
	for i := range races {
		shown[i], err = rs.namesIn(ctx, &races[i], own)
		if err != nil {
			return nil, err
		}
	}
	return shown, nil
}

// namesIn takes the players' own names, by id.
func (rs *Replays) namesIn(ctx context.Context, result *race.Result, own map[string]string) ([]string, error) {
	ids := make([]string, len(result.Runs))
	shown := make([]string, len(result.Runs))
	for i, run := range result.Runs {
		ids[i] = run.Player
		shown[i] = own[run.Player]
	}
	if result.Round != nil {
		records, err := entries.Of(ctx, rs.Store, ids)
		if err != nil {
			return nil, err
		}
		for i, record := range records {
			shown[i] = record.NameIn(result.Round.Event, shown[i])
		}
	}
	for i, run := range result.Runs {
		shown[i] = cmp.Or(run.BotName, shown[i], names.FormerPlayer)
	}
	return shown, nil
}

func playersIn(races []race.Result) (ids []string) {
	for _, result := range races {
		for _, run := range result.Runs {
			if run.Player != "" {
				ids = append(ids, run.Player)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
