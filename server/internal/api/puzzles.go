package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

var badPuzzles = reason.Define("bad_round_puzzles", "some of the rounds' puzzles cannot be raced: {detail:%s}")

// ReadPuzzles says what each line of a pasted list is. Proving puzzles is work, so it counts as a new room.
func (a *API) ReadPuzzles(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	var body wire.PuzzleText
	if err := httpjson.ReadPuzzleList(w, r, &body); err != nil {
		return nil, err
	}
	if err := a.Limits.Rooms.Take(a.Access.Caller(r, player.ID)); err != nil {
		return nil, err
	}
	parsed, err := a.Rooms.ImportAll(r.Context(), body.Text)
	list := wire.PuzzleList{Puzzles: []wire.ListedPuzzle{}, Faults: []wire.LineFault{}}
	for _, p := range parsed {
		if p.Err != nil {
			list.Faults = append(list.Faults, wire.LineFault{Line: p.Line + 1, Error: failure.Explain(p.Err).Body})
			continue
		}
		listed := wire.ListedPuzzle{Line: p.Line + 1, Kind: p.Puzzle.Kind().Info().Name, Puzzle: convert.JSON(p.Puzzle)}
		listed.Shape.Width, listed.Shape.Height = p.Puzzle.Size()
		list.Puzzles = append(list.Puzzles, listed)
	}
	return list, err
}

// readEditedPlans is readPlans for the rounds that follow those that an event has started. An edit that brings
// puzzles is as much work as a pasted list, and counts as one.
func (a *API) readEditedPlans(r *http.Request, by players.Account, code string, rounds []wire.RoundPlan) ([]event.Plan, error) {
	if slices.ContainsFunc(rounds, func(round wire.RoundPlan) bool { return len(round.Puzzle) > 0 }) {
		if err := a.Limits.Rooms.Take(a.Access.Caller(r, by.ID)); err != nil {
			return nil, err
		}
	}
	now, err := a.Rooms.Events().Get(code)
	if err != nil {
		return nil, err
	}
	return a.readPlans(r.Context(), rounds, now.View.Round+1)
}

// readPlans imports the rounds' puzzles. Its error names every round whose puzzle is bad.
func (a *API) readPlans(ctx context.Context, rounds []wire.RoundPlan, firstNumber int) ([]event.Plan, error) {
	plans := make([]event.Plan, len(rounds))
	if len(rounds) > event.MaxRounds {
		return plans, nil // which are refused for their number, with no puzzle solved
	}
	var faults []string
	for i, round := range rounds {
		puzzle, err := a.importPuzzle(ctx, round.Puzzle)
		if _, refused := errors.AsType[*race.Refusal](err); refused {
			faults = append(faults, fmt.Sprintf("round %d: %v", firstNumber+i, err))
		} else if err != nil {
			return nil, err
		}
		plans[i] = event.Plan{ID: round.ID, Settings: convert.RaceSettings(round.Settings), Puzzle: puzzle}
	}
	if len(faults) > 0 {
		return nil, race.Refuse("bad_puzzle", badPuzzles.With(strings.Join(faults, ". ")))
	}
	return plans, nil
}
