package dailies

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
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
	current, _ := d.Current(series.ID)
	used, err := d.usedAnswers(ctx, series, current+1)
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

// Prepare stores each series' next puzzle before anyone can ask for it. It is for one goroutine.
func (d *Dailies) Prepare(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, PrepareEvery)
	defer cancel()
	if d.prepared == nil {
		d.prepared = map[string]int{}
	}
	for _, series := range daily.AllSeries() {
		current, left := d.Current(series.ID)
		next := current + 1
		if left > d.Ahead || d.prepared[series.ID] == next {
			continue
		}
		if stored, err := d.prepare(ctx, series, next); stored && err == nil {
			d.prepared[series.ID] = next
		}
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
