package api

import (
	"net/http"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/replay"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// Replay is a finished race and its review.
func (a *API) Replay(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	found, err := a.Rooms.Replay(r.Context(), viewer.ID, r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	reply := wire.Replay{
		ID:        found.ID,
		At:        found.StartedAt,
		Mode:      convert.Mode(found.Mode),
		Counts:    found.Counts,
		Settings:  convert.Settings(found.Settings),
		Imported:  found.Imported,
		Daily:     convert.Daily(found.Daily),
		Event:     convert.EventOf(found.Round),
		Puzzle:    found.Puzzle,
		Later:     found.Later,
		ElapsedMs: found.Elapsed,
	}
	kind, err := kinds.Find(found.Settings.Kind)
	if err != nil {
		return nil, err
	}
	for i, run := range found.Runs {
		reviewed := reviewedRun(kind, run, found.Names[i], found.Reviews[i])
		reviewed.Colour = found.ColourOf(i)
		reviewed.Ending = wire.Ending(players.EndingOf(found.Result, run))
		if found.Mode.Scored() {
			reviewed.Tally = &wire.Tally{Score: run.Score, Ms: run.Time}
			for n, score := range found.Scores[i] {
				reviewed.Moves[n].Score = score
			}
		}
		if found.Counts && run.Human() {
			profile, err := a.Players.Profile(r.Context(), run.Player)
			if err != nil {
				return nil, err
			}
			reviewed.Void = profile.Voided(found.ID)
		}
		reply.Runs = append(reply.Runs, reviewed)
	}
	return reply, nil
}

func reviewedRun(kind game.Kind, run race.Run, name string, review replay.Review) wire.Run {
	reply := wire.Run{
		Player:    convert.Identity(run.Player, name),
		Bot:       !run.Human(),
		Ghost:     run.Ghost,
		Status:    wire.Status(run.Status),
		Forfeited: run.Forfeited,
		Place:     run.Place,
		Ms:        run.Time,
		PenaltyMs: run.Penalty,
		EndedMs:   run.Ended,
		HintsAtMs: append([]int64{}, run.Hints...), // never nil, which JSON writes as null
		Moves:     make([]wire.TimedMove, len(run.Moves)),
		Stalls:    convert.Each(review.Stalls, func(s replay.Stall) wire.Stall { return stall(kind, s) }),
	}
	for i, move := range run.Moves {
		reply.Moves[i] = wire.TimedMove{AtMs: move.At, Move: move.Move, Progress: review.Progress[i]}
	}
	if m := review.Mistake; m != nil {
		reply.Mistake = &wire.Mistake{N: m.N, AtMs: m.At, CostMs: m.Cost, Mended: m.Mended, Hint: hintAfter(m.N, m.Hint)}
	}
	return reply
}

func stall(kind game.Kind, s replay.Stall) wire.Stall {
	return wire.Stall{N: s.N, AtMs: s.At, LengthMs: s.Length, Hint: hintAfter(s.N, s.Hint), Drill: s.Technique(kind)}
}

// hintAfter converts a hint for the board after move n. It returns nil for nil.
func hintAfter(n int, h *game.Hint) *wire.Hint {
	if h == nil {
		return nil
	}
	return convert.Hint(&race.Hint{N: n, Technique: h.Technique, Text: h.Text, Cells: h.Cells, Evidence: h.Evidence, Move: convert.JSON(h.Move), Steps: h.Steps})
}

// RaceGhost makes a room in which the caller races one of a replay's runs.
func (a *API) RaceGhost(w http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	var body wire.GhostRequest
	if err := httpjson.ReadBody(w, r, &body); err != nil {
		return nil, err
	}
	return a.limitNewRoom(r, player, func() (string, error) {
		room, err := a.Rooms.RaceGhost(r.Context(), roomPlayer(player), r.PathValue("id"), body.Run)
		return room.Code, err
	})
}
