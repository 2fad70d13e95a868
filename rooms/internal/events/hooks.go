package events

import (
	"context"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// Why a heat is kept from a viewer.
var (
	errOtherHeat    = race.Refuse("spoiler", reason.New("other_heat", "you cannot watch another heat while you are still solving"))
	errRoundNotOver = race.Refuse("spoiler", reason.New("round_not_over", "this replay opens once all the heats of its round are over"))
)

var errNotRecorded = errors.New("the heat's result is not in its event yet")

// Hooks are the part that events take in the life of rooms. Each does nothing for a room that is no heat.
type Hooks struct{ events *Events }

// RoomChanged ends a round as soon as its last racer is done, even if nobody is following the event.
func (h Hooks) RoomChanged(code string, room race.State) {
	es, round := h.events, room.Origin().Round
	if round == nil || !room.WaitedOut(es.config.Member.Now()) {
		return
	}
	// The room is waiting for this call, and the refresh will wait for the room.
	es.workers.Go(func() {
		seen, err := es.refresh(round.Event) // if it fails, a later refresh does the same
		// One shard of a Cluster can lose a heat's end while another keeps its result. No refresh visits that heat again.
		if err == nil && !seen.state.Awaits(code) {
			_, _ = es.config.Rooms.Do(code, race.Halt{}) // or else it ends at its deadline
		}
	})
}

// Wait returns once the background work has stopped, after the context has ended.
func (h Hooks) Wait() { h.events.workers.Wait() }

// Record is the settle.Consumer that makes sure that a heat's result is in its event.
func (h Hooks) Record(_ context.Context, code string, result *race.Result) error {
	if result.Round == nil {
		return nil
	}
	at, err := h.events.read(result.Round.Event)
	if err != nil || !at.state.Awaits(code) {
		return unlessMissing(err)
	}
	seen, err := h.events.refresh(result.Round.Event)
	if err == nil && seen.state.Awaits(code) {
		return errNotRecorded
	}
	return err
}

// unlessMissing lets a heat outlive its event, which a failover or a partial restore can lose.
func unlessMissing(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// CheckRoom keeps a viewer who is still solving out of the round's other heats.
func (h Hooks) CheckRoom(viewer string, room race.State) error {
	ref := room.Origin().Round
	if ref == nil || viewer == "" || room.Invited(viewer) {
		return nil
	}
	at, err := h.events.read(ref.Event)
	if err != nil {
		return unlessMissing(err)
	}
	round, running := at.state.Running()
	heat := round.HeatOf(viewer)
	if !running || round.Number != ref.Number || heat < 0 {
		return nil
	}
	own, err := h.events.heatState(round.Heats[heat].Room)
	if err != nil {
		return err
	}
	stillSolving := func(p race.Player) bool { return p.ID == viewer && p.Status.Active() }
	if slices.ContainsFunc(own.View("", 0).Players, stillSolving) {
		return errOtherHeat
	}
	return nil
}

// CheckResult keeps a heat's replay from everyone while another heat is on. Heats end together, so that is
// only after a fault.
func (h Hooks) CheckResult(result *race.Result) error {
	if result.Round == nil {
		return nil
	}
	stillOn := func(at point) bool {
		round, running := at.state.Running()
		return running && round.Number == result.Round.Number
	}
	at, err := h.events.read(result.Round.Event)
	if err != nil || !stillOn(at) {
		return unlessMissing(err)
	}
	seen, err := h.events.refresh(result.Round.Event)
	if err == nil && stillOn(seen.point) {
		return errRoundNotOver
	}
	return err
}
