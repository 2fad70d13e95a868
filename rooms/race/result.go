package race

import (
	"encoding/json"
)

// Result is a finished race, whole. It is stored as its replay, so its JSON is a stored format.
type Result struct {
	ID        string          `json:"id"`
	Number    int             `json:"number"` // in its room
	Mode      Mode            `json:"mode,omitempty"`
	Settings  Settings        `json:"settings"`
	Daily     *Daily          `json:"daily,omitempty"`
	Round     *Round          `json:"round,omitempty"`
	Imported  bool            `json:"imported,omitempty"`
	Brought   bool            `json:"brought,omitempty"` // the puzzle was not made for this race
	Counts    bool            `json:"counts,omitempty"`  // rated, or a ranked attempt
	Listed    bool            `json:"listed,omitempty"`
	Puzzle    json.RawMessage `json:"puzzle"`
	StartedAt int64           `json:"startedAt"`
	Elapsed   int64           `json:"elapsed"`
	Runs      []Run           `json:"runs"`
	// Later are the puzzles that followed the first in a sprint, as far as anyone came.
	Later []json.RawMessage `json:"later,omitempty"`
	// Rules is the version that judged the race, or 0 for the first.
	Rules int `json:"rules,omitempty"`
	// Interim marks the result of a race that is decided but not over. Some runs are still Solving, so it is
	// for ratings alone: as a replay it would show them the solution.
	Interim bool `json:"-"`
	// Trimmed marks a Summary that came from a snapshot. The race is settled, and only its replay has the rest.
	Trimmed bool `json:"-"`
}

// Run is one racer's part in a Result. A person's name is not in it, so that renaming or deleting a
// player reaches every replay.
type Run struct {
	Player    string  `json:"player,omitempty"`  // who played it; for a ghost, who once did
	BotName   string  `json:"botName,omitempty"` // set for a bot that is no ghost
	Ghost     bool    `json:"ghost,omitempty"`
	Colour    int     `json:"colour,omitempty"` // see Result.ColourOf
	Status    Status  `json:"status"`
	Forfeited bool    `json:"forfeited,omitempty"` // gave up by being away too long
	Place     int     `json:"place,omitempty"`
	Score     int     `json:"score,omitempty"` // in a sprint, whose Time is when this was reached
	Won       bool    `json:"won,omitempty"`
	Time      int64   `json:"time,omitempty"`
	Penalty   int64   `json:"penalty,omitempty"`
	TooFast   bool    `json:"tooFast,omitempty"`
	Ended     int64   `json:"ended"`           // since the reveal
	Hints     []int64 `json:"hints,omitempty"` // when, since the reveal
	Tools     bool    `json:"tools,omitempty"` // some moves are trials or edge marks
	Moves     Script  `json:"moves"`
}

// Scripted reports whether the server played the run, as a Bot or a ghost.
func (r Run) Scripted() bool { return r.BotName != "" || r.Ghost }

// Human reports whether a person played the run in this race: neither the server nor a program did.
func (r Run) Human() bool { return !r.Scripted() && !IsProgram(r.Player) }

// ColourOf is the colour that a run's player had in the room. A race under the first rules stored none.
func (r *Result) ColourOf(run int) int {
	if r.Rules == 0 {
		return run
	}
	return r.Runs[run].Colour
}

// Result returns the room's last finished race if it had this deadline, and otherwise nil.
func (s State) Result(deadline int64) *Result {
	if s.lastResult == nil || s.lastDeadline != deadline {
		return nil
	}
	return new(*s.lastResult)
}

// LastResult returns the room's last finished race, or nil if none has finished since its checkpoint.
func (s State) LastResult() *Result { return s.Result(s.lastDeadline) }

// RacesFinished counts the room's races that are over.
func (s State) RacesFinished() int {
	if s.betweenRaces() {
		return s.number
	}
	return s.number - 1
}

// Interim returns the current race's result so far if it is decided and not yet over, and otherwise nil.
func (s State) Interim() *Result {
	if s.interim == nil {
		return nil
	}
	return new(*s.interim)
}

// FindResult is Result for any race in a room's log.
func FindResult(entries [][]byte, deadline int64) (_ *Result, err error) {
	var s State
	for _, entry := range entries {
		s, err = Fold(s, entry)
		if err != nil {
			return nil, err
		}
		if result := s.Result(deadline); result != nil {
			return result, nil
		}
	}
	return nil, nil
}

func (s State) result() (*Result, error) {
	puzzle, err := s.puzzle.MarshalJSON()
	if err != nil {
		return nil, err
	}
	later, err := encodePuzzles(s.reached())
	if err != nil {
		return nil, err
	}
	r := &Result{
		ID:        s.raceID,
		Number:    s.number,
		Mode:      s.origin.Mode,
		Settings:  s.settings,
		Daily:     s.Daily(),
		Round:     s.origin.Round,
		Imported:  s.imported(),
		Brought:   s.usesInitialPuzzle(),
		Counts:    s.mode().resultCounts(s),
		Listed:    s.Listed(),
		Puzzle:    puzzle,
		Later:     later,
		StartedAt: s.startAt,
		Elapsed:   s.endAt - s.startAt,
		Interim:   s.phase != Finished,
	}
	if s.rulesVersion > firstFormat { // or else the first release would write the same replay differently
		r.Rules = s.rulesVersion
	}
	for i := range s.members {
		m := &s.members[i]
		if !m.started() {
			continue
		}
		run, err := s.run(m)
		if err != nil {
			return nil, err
		}
		if r.Rules != 0 {
			run.Colour = m.colour
		}
		r.Runs = append(r.Runs, run)
		r.Elapsed = max(r.Elapsed, run.Ended) // a ghost can run on past the finish
	}
	return r, nil
}

func (s State) run(m *member) (run Run, err error) {
	p := s.player(m)
	run = Run{
		Player:    m.id,
		Status:    m.status,
		Forfeited: m.forfeited,
		Place:     p.Place,
		Score:     m.score,
		Won:       p.Won,
		Time:      p.Time,
		Penalty:   m.penalty,
		TooFast:   s.tooFast(m),
		Ended:     m.doneAt - s.startAt,
		Hints:     m.hintTimes.since(s.startAt),
		Tools:     m.usedTools,
	}
	switch {
	case m.ghost():
		run.Player = m.bot.Ghost
		run.Ghost = true
		run.Hints = m.bot.Hints
	case m.bot != nil:
		run.Player = ""
		run.BotName = m.name
	}
	if m.ghost() && m.solved() { // the log lacks the moves that were played out after the finish
		run.Moves = m.script
		return run, nil
	}
	run.Moves, err = m.timedMoves(s.startAt)
	return run, err
}

func (m *member) timedMoves(startAt int64) (script Script, err error) {
	moves := m.play.Moves()
	for i, at := range m.moveTimes.since(startAt) {
		move, err := moves[i].MarshalJSON()
		if err != nil {
			return nil, err
		}
		script = append(script, TimedMove{At: at, Move: move})
	}
	return script, nil
}
