package race

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/gridrace/gridrace/game"
)

// snapshot is a State just after a finish, without that race's moves. It takes the place of the log up to there.
//
// A checkpoint can be thrown away, but a snapshot cannot. So it is a stored format, and so are the fields of
// checkpoint that it holds: later releases must go on reading them, whatever checkpointVersion is.
type snapshot struct {
	Room  checkpoint `json:"room"`
	Phase Phase      `json:"phase"` // Finished, or Countdown if the entry that ended the race also began the next
	EndAt int64      `json:"endAt,omitempty"`
	// Runs are by member.
	Runs         []finalRun `json:"runs"`
	LastResult   Result     `json:"lastResult"`
	LastDeadline int64      `json:"lastDeadline"`
}

// finalRun is the part of a member that belongs to one race, and still matters once that is over.
type finalRun struct {
	Status       Status          `json:"status"`
	Play         *game.FinalPlay `json:"play,omitempty"`
	Progress     float64         `json:"progress,omitempty"`
	Rematch      bool            `json:"rematch,omitempty"`
	Score        int             `json:"score,omitempty"`
	ScoredAt     int64           `json:"scoredAt,omitempty"`
	DoneAt       int64           `json:"doneAt,omitempty"`
	Forfeited    bool            `json:"forfeited,omitempty"`
	WaitedFor    int64           `json:"waitedFor,omitempty"`
	Hints        int             `json:"hints,omitempty"`
	Penalty      int64           `json:"penalty,omitempty"`
	Credit       int64           `json:"credit,omitempty"`
	Won          bool            `json:"won,omitempty"`
	RatingChange int             `json:"ratingChange,omitempty"`
}

// Snapshot encodes a room whose race has just finished, with that race's final boards and none of its moves.
// It can hold the next race's puzzle, so no player may see it.
func (s State) Snapshot() ([]byte, error) {
	if s.lastResult == nil || s.phase == Racing {
		return nil, errors.New("a snapshot is made just after a finish")
	}
	if s.phase == Finished {
		s = s.withoutScripts()
	}
	room, err := s.checkpoint()
	if err != nil {
		return nil, err
	}
	made := snapshot{Room: room, Phase: s.phase, EndAt: s.endAt, LastResult: s.lastResult.Summary(), LastDeadline: s.lastDeadline}
	for i := range s.members {
		run, err := s.members[i].finalRun()
		if err != nil {
			return nil, err
		}
		made.Runs = append(made.Runs, run)
	}
	return json.Marshal(made)
}

// withoutScripts drops what only a race in progress needs: the bots' moves, and the puzzles that nobody reached.
func (s State) withoutScripts() State {
	s = s.clone()
	if s.hasSequence() {
		s.later = s.later[:max(1, len(s.reached()))] // one is what makes it a sequence
	}
	for i := range s.members {
		m := &s.members[i]
		m.script = nil
		if m.ghost() {
			ghost := *m.bot
			ghost.Script = ghost.Script[:min(1, len(ghost.Script))] // having a script is what makes it a ghost
			m.bot = &ghost
		}
	}
	return s
}

// Summary is the result without its puzzles, its moves and the times of its hints.
func (r *Result) Summary() Result {
	brief := *r
	brief.Puzzle = nil
	brief.Later = nil
	brief.Runs = slices.Clone(r.Runs)
	for i := range brief.Runs {
		brief.Runs[i].Moves = nil
		brief.Runs[i].Hints = nil
	}
	return brief
}

func (m *member) finalRun() (finalRun, error) {
	run := finalRun{
		Status:       m.status,
		Progress:     m.progress,
		Rematch:      m.rematch,
		Score:        m.score,
		ScoredAt:     m.scoredAt,
		DoneAt:       m.doneAt,
		Forfeited:    m.forfeited,
		WaitedFor:    m.waitedFor,
		Hints:        m.hints,
		Penalty:      m.penalty,
		Credit:       m.credit,
		Won:          m.won,
		RatingChange: m.ratingChange,
	}
	if m.play.Board() == nil {
		return run, nil
	}
	play, err := m.play.Final()
	run.Play = &play
	return run, err
}

// FromSnapshot is the inverse of State.Snapshot. The last result is then a Summary, and marked as Trimmed.
func FromSnapshot(data []byte) (State, error) {
	var stored snapshot
	if err := json.Unmarshal(data, &stored); err != nil {
		return State{}, err
	}
	s, err := stored.Room.restore()
	if err != nil {
		return State{}, err
	}
	if len(stored.Runs) != len(s.members) || stored.Phase != Finished && stored.Phase != Countdown {
		return State{}, errIncomplete
	}
	s.phase = stored.Phase
	s.endAt = stored.EndAt
	s.lastResult = &stored.LastResult
	s.lastResult.Trimmed = true
	s.lastDeadline = stored.LastDeadline
	for i, run := range stored.Runs {
		m := &s.members[i]
		run.restoreTo(m)
		if run.Play == nil {
			continue
		}
		puzzle := s.puzzleAt(len(run.Play.Ends))
		if puzzle == nil {
			return State{}, errNoPuzzle
		}
		m.play = run.Play.On(puzzle)
	}
	return s, nil
}

func (run finalRun) restoreTo(m *member) {
	m.status = run.Status
	m.progress = run.Progress
	m.rematch = run.Rematch
	m.score = run.Score
	m.scoredAt = run.ScoredAt
	m.doneAt = run.DoneAt
	m.forfeited = run.Forfeited
	m.waitedFor = run.WaitedFor
	m.hints = run.Hints
	m.penalty = run.Penalty
	m.credit = run.Credit
	m.won = run.Won
	m.ratingChange = run.RatingChange
}
