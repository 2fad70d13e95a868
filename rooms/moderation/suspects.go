package moderation

import (
	"context"
	"errors"

	"github.com/gridrace/gridrace/rooms/players"
)

// maxSuspectsPerPlayer keeps one busy script from pushing all other suspects out of the queue.
const maxSuspectsPerPlayer = 5

// Evidence is why a run was flagged. It is only times, so it gives away nothing of the puzzle.
type Evidence struct {
	TooFast bool  `json:"tooFast,omitempty"` // or else a flawless burst
	Ended   int64 `json:"ended"`             // milliseconds since the reveal
	Moves   int   `json:"moves"`             // in the burst, or in the whole of a run that is too fast
	Burst   int64 `json:"burst"`             // the milliseconds that those moves span
	Rhythm  []int `json:"rhythm"`            // the number of moves in each equal part of the run
}

// Flag puts a player's run in the queue, once. It does nothing to the player or to their result.
func (m Moderation) Flag(ctx context.Context, player, raceID string, evidence Evidence) error {
	_, err := m.players.Get(ctx, player)
	if errors.Is(err, players.ErrUnknown) { // they have deleted themselves
		return m.Forget(ctx, player) // an earlier try may have failed just after its write
	}
	if err != nil {
		return err
	}
	id := caseID(Suspect, player, raceID)
	err = m.updateQueue(ctx, func(q queue) (queue, error) {
		waiting := q.count(func(c Case) bool { return c.openSuspect() && c.Player == player })
		if q.find(id) != nil || waiting >= maxSuspectsPerPlayer {
			return q, nil
		}
		return q.put(Case{ID: id, At: m.now(), Subject: Suspect, Player: player, Race: raceID, Evidence: &evidence}), nil
	})
	if err != nil {
		return err
	}
	return m.forgetIfGone(ctx, player)
}
