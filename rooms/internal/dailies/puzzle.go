package dailies

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

// PrepareEvery is how often a node should call Prepare. It is also how long one node has a puzzle to
// itself, before another takes over generating it.
const PrepareEvery = time.Minute

func puzzleKey(series kinds.Daily, number int) string {
	return fmt.Sprint("daily-puzzle:", series.ID, ":", number)
}

// puzzle is generated at random, and then kept for ever. Usually Prepare has done that. If not, the
// requests on one node share the work.
func (d *Dailies) puzzle(ctx context.Context, series kinds.Daily, number int) (game.Puzzle, error) {
	key := puzzleKey(series, number)
	return d.generating.Do(ctx, key, func(ctx context.Context) (game.Puzzle, error) {
		stored, err := record.Get[json.RawMessage](ctx, d.Member.Store, key)
		if err == nil && stored == nil {
			stored, err = d.generate(ctx, series, key)
		}
		if err != nil {
			return nil, err
		}
		return kinds.Decode(*stored)
	})
}

func (d *Dailies) generate(ctx context.Context, series kinds.Daily, key string) (*json.RawMessage, error) {
	today, _ := d.Today()
	used, err := d.usedAnswers(ctx, series, today+1)
	if err != nil {
		return nil, err
	}
	fresh, err := d.Puzzles.Take(ctx, race.Settings{Kind: series.Kind, Size: series.Size, Difficulty: series.Difficulty}, used)
	if err != nil {
		return nil, err
	}
	data, err := fresh.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return record.Claim(ctx, d.Member.Store, key, 0, json.RawMessage(data)) // another node may be first
}

// Prepare stores tomorrow's puzzles before anyone can ask for them. It is for one goroutine.
func (d *Dailies) Prepare(ctx context.Context) {
	today, left := d.Today()
	tomorrow := today + 1
	if left > d.Ahead || d.prepared == tomorrow {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, PrepareEvery)
	defer cancel()
	allStored := true
	for _, series := range kinds.Dailies() {
		stored, err := d.prepare(ctx, series, tomorrow)
		allStored = allStored && stored && err == nil
	}
	if allStored {
		d.prepared = tomorrow
	}
}

// prepare generates a puzzle, unless it is stored or another node is generating it.
func (d *Dailies) prepare(ctx context.Context, series kinds.Daily, number int) (isStored bool, err error) {
	key := puzzleKey(series, number)
	stored, err := d.Member.Store.Get(ctx, key)
	if err != nil || stored != nil {
		return stored != nil, err
	}
	generator, err := record.Claim(ctx, d.Member.Store, "generating:"+key, PrepareEvery, d.Member.ID)
	if err != nil || *generator != d.Member.ID {
		return false, err
	}
	_, err = d.generate(ctx, series, key)
	return err == nil, err
}
