package checker

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

// outcome is one racer's result, in a form that a state and a replay share.
type outcome struct {
	player string // empty for a bot
	status wire.Status
	place  int
	ms     int64
	board  string
}

// Played records a player's latest account of a race.
func (c *Checker) Played(r Race, player string, j Journal) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.race(r).journals[player] = j
}

// Reconnected checks the moves that the server has stored for a player against those that the player
// made. The stored moves must be a prefix of those made. acked has a span for each acknowledged move,
// and only a tail excuses the loss of one. Reconnected reports whether the player can carry on.
func (c *Checker) Reconnected(r Race, player string, made []json.RawMessage, acked []Span, stored []json.RawMessage) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.checkPrefix(r, player, made, acked, stored)
}

func (c *Checker) checkPrefix(r Race, player string, made []json.RawMessage, acked []Span, stored []json.RawMessage) bool {
	n := len(stored)
	difference := describeDifference(made[:min(n, len(made))], stored)
	c.expect(Moves, difference == "", "%v: for %s, %s", r, player, difference)
	if n < len(acked) {
		c.expect(Moves, c.inLostTail(acked[n]), "%v: %s had %d moves acknowledged, and only %d are stored", r, player, len(acked), n)
	}
	return difference == ""
}

// describeDifference returns "" if the two lists of moves are equal.
func describeDifference(made, stored []json.RawMessage) string {
	for i := range min(len(made), len(stored)) {
		if !bytes.Equal(made[i], stored[i]) {
			return fmt.Sprintf("move %d is stored as %s, not %s", i+1, stored[i], made[i])
		}
	}
	if len(made) != len(stored) {
		return fmt.Sprintf("%d moves are stored of the %d made", len(stored), len(made))
	}
	return ""
}

// Saw checks that a viewer was shown the same result as the race's other viewers. A finish in a tail is
// exempt, because the race is then finished again, with later times.
func (c *Checker) Saw(viewer string, s *wire.State, finished Span) {
	var outcomes []outcome
	for _, p := range s.Players {
		if p.Bot {
			p.ID = ""
		}
		outcomes = append(outcomes, outcome{p.ID, p.Status, p.Place, p.Ms, string(p.Board)})
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	key := Race{s.Code, s.Race}
	r := c.race(key)
	r.replay = s.Replay
	switch {
	case c.inLostTail(finished):
		r.inTails = append(r.inTails, outcomes)
	case r.seen == nil:
		r.seen = outcomes
	default:
		c.expect(Places, slices.Equal(outcomes, r.seen), "%v: %s saw\n%v\nand another viewer\n%v", key, viewer, outcomes, r.seen)
	}
}

// Replay checks a race's replay against its players' journals and what its viewers saw. Call it once
// for each race, when all play is over.
func (c *Checker) Replay(key Race, replay *wire.Replay) {
	outcomes, err := playBack(replay)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expect(Ends, err == nil, "%v: the replay cannot be played: %v", key, err)
	if err != nil {
		return
	}
	r := c.race(key)
	r.stored = outcomes
	if r.seen != nil {
		c.expect(Places, slices.Equal(outcomes, r.seen), "%v: the replay has\n%v\nand viewers saw\n%v", key, outcomes, r.seen)
	}
	for player := range r.journals {
		present := slices.ContainsFunc(outcomes, func(in outcome) bool { return in.player == player })
		c.expect(Seats, present, "%v: %s raced, and is not in the replay", key, player)
	}
	for i, run := range replay.Runs {
		c.expect(Places, run.Place == placeOf(run, replay.Runs), "%v: the places do not follow the times in %v", key, outcomes)
		if !run.Bot {
			if own := r.journals[run.Player.ID]; replay.Mode == "heat" && run.Status == "unfinished" {
				c.checkHaltedRun(key, run, own)
			} else {
				c.checkRun(key, run, outcomes[i].board, own)
			}
			c.results[run.Player.ID] = append(c.results[run.Player.ID], wire.PastRace{
				Replay: replay.ID, Mode: replay.Mode, Kind: replay.Settings.Kind, Daily: replay.Daily,
				Status: run.Status, Ending: run.Ending, Place: run.Place, Ms: run.Ms, Counts: replay.Counts,
			})
		}
	}
}

// checkRun compares a run in a replay with the player's own journal. A player who left before the reveal
// has the zero journal.
func (c *Checker) checkRun(key Race, run wire.Run, board string, own Journal) {
	difference := describeDifference(own.Moves, movesOf(run))
	c.expect(Moves, difference == "", "%v: for %s, %s", key, run.Player.ID, difference)
	if own.Board != nil {
		c.expect(Boards, board == string(own.Board) && own.Solved == (run.Status == "solved"),
			"%v: %s is %s with\n%s\nand their own board is\n%s", key, run.Player.ID, run.Status, board, own.Board)
	}
}

// checkHaltedRun is checkRun for a heat that ended while the player was solving, and so lacks their last moves.
func (c *Checker) checkHaltedRun(key Race, run wire.Run, own Journal) {
	c.checkPrefix(key, run.Player.ID, own.Moves, own.Acked, movesOf(run))
}

func movesOf(run wire.Run) (moves []json.RawMessage) {
	for _, m := range run.Moves {
		moves = append(moves, m.Move)
	}
	return moves
}

func placeOf(run wire.Run, all []wire.Run) (place int) {
	if run.Status != "solved" {
		return 0
	}
	for _, rival := range all {
		if rival.Status == "solved" && rival.Ms < run.Ms {
			place++
		}
	}
	return place + 1
}

// playBack applies each run's moves to the puzzle, to find the boards that they end on.
func playBack(replay *wire.Replay) (outcomes []outcome, err error) {
	puzzle, err := kinds.Decode(replay.Puzzle)
	if err != nil {
		return nil, err
	}
	for _, run := range replay.Runs {
		play := game.NewPlay(puzzle)
		for _, m := range run.Moves {
			move, err := play.DecodeMove(m.Move)
			if err != nil {
				return nil, err
			}
			play = play.Apply(move)
		}
		board, err := json.Marshal(play.Board())
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, outcome{run.Player.ID, run.Status, run.Place, run.Ms, string(board)})
	}
	return outcomes, nil
}
