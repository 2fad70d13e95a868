// Package convert turns the rooms' types into the wire's, where both the API and the hub need them.
// It changes only their form: what a viewer may see is for package race to decide.
package convert

import (
	"encoding/json"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/wire"
)

// Player converts a seat.
func Player(p race.Player) wire.Player {
	return wire.Player{
		ID:          p.ID,
		Name:        p.Name,
		Colour:      p.Colour,
		Bot:         IsBot(p),
		Ghost:       p.Ghost,
		Status:      wire.Status(p.Status),
		Progress:    p.Progress,
		Place:       p.Place,
		Ms:          p.Time,
		Hints:       p.Hints,
		PenaltyMs:   p.Penalty,
		TooFast:     p.TooFast,
		Won:         p.Won,
		Wins:        p.Wins,
		Rating:      p.Rating,
		Change:      p.Change,
		Away:        p.Away,
		Left:        p.Left,
		Rematch:     p.Rematch,
		TimedOut:    p.TimedOut,
		Removed:     p.Removed,
		Forfeited:   p.Forfeited,
		ForfeitInMs: p.ForfeitIn,
		Settled:     p.Settled,
		Board:       JSON(p.Board),
		Tally:       Tally(p.Tally),
		Puzzle:      JSON(p.Puzzle),
	}
}

// IsBot reports whether a seat is labelled as a bot. The protocol has that one label for the server's scripted
// seats and for programs.
func IsBot(p race.Player) bool { return p.Bot || p.Program }

// Identity names a player, and labels one who is a program.
func Identity(id, name string) wire.Identity {
	return wire.Identity{ID: id, Name: name, Bot: race.IsProgram(id)}
}

// Account is Identity for an account.
func Account(a players.Account) wire.Identity { return Identity(a.ID, a.Name) }

// Organiser returns nil for nil.
func Organiser(o *race.Organiser) *wire.HostOnly {
	if o == nil {
		return nil
	}
	return &wire.HostOnly{ID: o.ID, Name: o.Name, Bot: race.IsProgram(o.ID), Away: o.Away}
}

// Tally returns nil for nil.
func Tally(t *race.Tally) *wire.Tally {
	if t == nil {
		return nil
	}
	return &wire.Tally{Score: t.Score, Ms: t.Time}
}

// Mode converts a mode.
func Mode(m race.Mode) wire.Mode { return wire.Mode(m.Name()) }

// Daily returns nil for nil.
func Daily(d *race.Daily) *wire.DailyRef {
	if d == nil {
		return nil
	}
	return &wire.DailyRef{ID: d.ID, Number: d.Number}
}

// EventOf returns nil for nil.
func EventOf(r *race.Round) *wire.EventRef {
	if r == nil {
		return nil
	}
	return &wire.EventRef{Code: r.Event, Round: r.Number}
}

// Hint returns nil for nil.
func Hint(h *race.Hint) *wire.Hint {
	if h == nil {
		return nil
	}
	return &wire.Hint{
		Type:       "hint",
		N:          h.N,
		Technique:  h.Technique,
		Text:       h.Text,
		Cells:      Cells(h.Cells),
		Evidence:   Cells(h.Evidence),
		Move:       h.Move,
		Steps:      Each(h.Steps, Step),
		MovesSince: h.MovesSince,
	}
}

// Step converts one step of a proof.
func Step(s game.Step) wire.Step {
	if s.Args == nil {
		s.Args = map[string]any{} // JSON would write nil as null
	}
	return wire.Step{Technique: s.Technique, Cells: Cells(s.Cells), Evidence: Cells(s.Evidence), Args: s.Args, Text: s.Text}
}

// Cells converts a list of cells.
func Cells(cells []game.Cell) [][2]int {
	return Each(cells, func(c game.Cell) [2]int { return c })
}

// Settings converts a room's settings.
func Settings(s race.Settings) wire.Settings {
	return wire.Settings{
		Kind:              s.Kind,
		Size:              s.Size,
		Difficulty:        string(s.Difficulty),
		LimitSeconds:      s.LimitSeconds,
		HideBoards:        s.HideBoards,
		HintSeconds:       s.HintSeconds,
		BestOf:            s.BestOf,
		Listed:            s.Listed,
		Untimed:           s.Untimed,
		BoardDelaySeconds: s.BoardDelaySeconds,
		Sprint:            s.Sprint,
	}
}

// RaceSettings is the inverse of Settings.
func RaceSettings(s wire.Settings) race.Settings {
	return race.Settings{
		Kind:              s.Kind,
		Size:              s.Size,
		Difficulty:        game.Difficulty(s.Difficulty),
		LimitSeconds:      s.LimitSeconds,
		HideBoards:        s.HideBoards,
		HintSeconds:       s.HintSeconds,
		BestOf:            s.BestOf,
		Listed:            s.Listed,
		Untimed:           s.Untimed,
		BoardDelaySeconds: s.BoardDelaySeconds,
		Sprint:            s.Sprint,
	}
}

// Each converts every item of a list. It never returns nil, which JSON would write as null.
func Each[A, B any](list []A, convert func(A) B) []B {
	converted := make([]B, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// JSON encodes one of the server's own values, or returns nil for nil.
func JSON(v any) json.RawMessage {
	if v == nil {
		return nil
	}
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // every value that comes here has a JSON form
	}
	return data
}
