package rooms

import (
	"context"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/rooms/internal/roomcode"
	"github.com/gridrace/gridrace/rooms/race"
)

// Player is someone with an identity.
type Player struct{ ID, Name string }

func (p Player) entrant() race.Entrant { return race.Entrant{ID: p.ID, Name: p.Name} }

// Summary is what anyone who has a room's code may know.
type Summary struct {
	Code     string
	Phase    race.Phase
	Settings race.Settings
	Seated   int
}

func summarize(typedCode string, s race.State) Summary {
	code, _ := Canonical(typedCode)
	return Summary{Code: code, Phase: s.Phase(), Settings: s.Settings(), Seated: s.Seated()}
}

// Canonical reads a room's code as people type it: in any case, with spaces or dashes.
func Canonical(typed string) (code string, ok bool) { return roomcode.Canonical(typed) }

// Import reads a link, a game ID or a record, and refuses a puzzle that is not fit for a race.
func (n *Node) Import(ctx context.Context, text string) (game.Puzzle, error) {
	return n.puzzles.Import(ctx, text)
}

// Create makes a private room. The first race is on a puzzle from Import, unless that is nil.
func (n *Node) Create(ctx context.Context, host Player, settings race.Settings, imported game.Puzzle) (Summary, error) {
	return n.create(ctx, privateRoom(host, settings, imported))
}

// Organise is Create for a host who does not race.
func (n *Node) Organise(ctx context.Context, host Player, settings race.Settings, imported game.Puzzle) (Summary, error) {
	command := privateRoom(host, settings, imported)
	command.Organise = true
	return n.create(ctx, command)
}

func privateRoom(host Player, settings race.Settings, imported game.Puzzle) race.Create {
	return race.Create{
		Player:   host.ID,
		Name:     host.Name,
		Settings: settings,
		Puzzle:   imported,
		Origin:   race.Origin{Imported: imported != nil},
	}
}

func (n *Node) create(ctx context.Context, command race.Create) (Summary, error) {
	code, state, err := n.live.Create(ctx, command)
	if err != nil {
		return Summary{}, err
	}
	return summarize(code, state), nil
}

// Find describes a room.
func (n *Node) Find(code string) (Summary, error) {
	state, err := n.live.State(code)
	return summarize(code, state), err
}

// Expects reports whether a player has a seat in a room, or is one of those that it was made for.
func (n *Node) Expects(code, player string) bool {
	state, err := n.live.State(code)
	return err == nil && state.Expects(player)
}

// Match returns the code of a room with a rival or, after ten seconds without one, a bot. Ending
// ctx leaves the queue.
func (n *Node) Match(ctx context.Context, p Player, kind string) (code string, err error) {
	return n.matches.Find(ctx, p.entrant(), kind)
}
