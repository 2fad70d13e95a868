package api

import (
	"encoding/json"
	"net/http"
	"reflect"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

// ListTechniques lists the techniques that have a drill.
func ListTechniques(http.ResponseWriter, *http.Request) (any, error) {
	var list wire.Techniques
	for _, kind := range kinds.All() {
		for _, technique := range game.Techniques(kind) {
			listed := wire.Technique{Kind: kind.Info().Name, Name: technique.Name, Level: string(technique.Level)}
			list.Techniques = append(list.Techniques, listed)
		}
	}
	return list, nil
}

// Drill makes a drill. It takes no puzzle or board from the caller, so it cannot help with a race.
func (a *API) Drill(_ http.ResponseWriter, r *http.Request) (any, error) {
	if err := a.Limits.Training.Take(a.Access.TokenCaller(r)); err != nil {
		return nil, err
	}
	drill, err := a.Rooms.Training().Drill(r.Context(), r.PathValue("kind"), r.PathValue("technique"))
	if err != nil {
		return nil, err
	}
	reply := wire.Drill{
		Puzzle:   convert.JSON(drill.Puzzle),
		Position: convert.Each(drill.Position, func(move game.Move) json.RawMessage { return convert.JSON(move) }),
	}
	for _, mark := range drill.Marks {
		// Marks often share a proof, and proofs are most of the reply.
		proof := wire.Proof{Steps: convert.Each(mark.Steps, convert.Step)}
		index := slices.IndexFunc(reply.Proofs, func(other wire.Proof) bool { return reflect.DeepEqual(other, proof) })
		if index < 0 {
			index = len(reply.Proofs)
			reply.Proofs = append(reply.Proofs, proof)
		}
		reply.Marks = append(reply.Marks, wire.DrillMark{Move: convert.JSON(mark.Move), Grade: wire.Grade(mark.Grade), Proof: index})
	}
	return reply, nil
}

// Times is the caller's bests and averages. They come from private races too, so nobody else gets them.
func (a *API) Times(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	a.Rooms.AwaitResults(r.Context(), player.ID)
	summaries, err := a.Rooms.Training().Summaries(r.Context(), player.ID)
	reply := wire.Times{Times: []wire.TimeSummary{}}
	for _, s := range summaries {
		reply.Times = append(reply.Times, wire.TimeSummary{
			Kind:       s.Best.Kind,
			Size:       s.Best.Size,
			Difficulty: string(s.Best.Difficulty),
			BestMs:     s.Best.Time,
			BestReplay: s.Best.Race,
			RecentMs:   convert.Each(s.Recent, func(t players.FairTime) int64 { return t.Time }),
			AverageMs:  s.Average,
			BeforeMs:   s.Before,
		})
	}
	return reply, err
}

// CompareTime sets the caller's time in a race against their earlier ones.
func (a *API) CompareTime(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	a.Rooms.AwaitResults(r.Context(), player.ID)
	found, err := a.Rooms.Training().Compare(r.Context(), player.ID, r.PathValue("replay"))
	if found == nil {
		return wire.Comparison{}, err
	}
	return wire.Comparison{Ms: found.Time, BestMs: found.Best, AverageMs: found.Average}, nil
}

// Costs is the techniques at which the caller has stalled longest.
func (a *API) Costs(_ http.ResponseWriter, r *http.Request, player players.Account) (any, error) {
	if err := a.Limits.Training.Take(a.Access.Caller(r, player.ID)); err != nil {
		return nil, err
	}
	a.Rooms.AwaitResults(r.Context(), player.ID)
	costs, err := a.Rooms.Training().Costs(r.Context(), player.ID)
	reply := wire.Costs{Techniques: []wire.Cost{}, Races: costs.Races, Incomplete: costs.Incomplete}
	for _, cost := range costs.Techniques {
		reply.Techniques = append(reply.Techniques, wire.Cost{Kind: cost.Kind, Technique: cost.Technique, Stalls: cost.Stalls, Ms: cost.Time})
	}
	return reply, err
}
