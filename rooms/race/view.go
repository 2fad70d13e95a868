package race

import "github.com/gridrace/gridrace/game"

// View is what one viewer may see of a room. This file is the only way to a room's puzzle and boards.
type View struct {
	Mode     Mode
	Phase    Phase
	Number   int // of the current race; 0 in the lobby
	Settings Settings
	Host     string
	Owner    string      // for whom the host may be standing in
	StartsIn int64       // during the countdown
	Elapsed  int64       // since the reveal; stops at the finish
	Puzzle   game.Puzzle // nil until the reveal
	Imported *Shape      // nil unless the puzzle is imported
	Daily    *Daily      // nil unless the puzzle is a daily
	Round    *Round      // nil unless the room is a heat
	Counts   bool        // the race is rated, or a ranked attempt
	Quota    Quota
	// ForfeitAfter is how long a racer can be away before it is a loss, or 0 if it never is.
	ForfeitAfter int64
	Decided      bool // the winner is known, though the race is not over
	Hints        HintRule
	Tools        bool   // players may use trials and edge marks
	Replay       string // the race's id, once it is finished
	Link         string // the puzzle elsewhere, once finished; a daily's only after its day
	Champion     string // who has won the series
	Audience     int
	// Players are in the current race, and Waiting sit in the next. Both are the same for all
	// viewers on whom SeesBoards agrees.
	Players, Waiting []Player
	Own              game.Play // the viewer's; its board is nil unless they are in a revealed race
	Hint             *Hint     // the viewer's, until their next move
}

// Shape is a board's size, which is no secret.
type Shape struct{ Width, Height int }

// Player is what a viewer may see of one seat.
type Player struct {
	ID, Name            string
	Colour              int  // its number, from 0
	Bot, Ghost          bool // a ghost is a bot too
	Status              Status
	Moves               int
	Progress            float64
	Place               int   // 0 until solved
	Time                int64 // 0 until solved; includes Penalty
	Hints               int
	Penalty             int64
	TooFast             bool // for a race that counts
	Won                 bool // once finished or decided
	Wins                int
	Rating, Change      int  // in a match; Change once the race is settled
	Settled             bool // Change is known, even if it is 0
	Away, Left, Rematch bool
	TimedOut, Removed   bool       // why they Left, unless they chose to
	Forfeited           bool       // they gave up by being away too long
	ForfeitIn           int64      // how long until they do; 0 unless someone is waiting for them
	Board               game.Board // nil unless SeesBoards
}

// SeesBoards reports whether a viewer may see everyone's boards. Nobody may who is still solving.
func (s State) SeesBoards(viewer string) bool {
	if s.phase != Racing {
		return s.phase == Finished
	}
	if m := s.member(viewer); m != nil && (m.solving() || m.solved()) {
		return m.solved()
	}
	return s.mode().spectatorsSeeBoards(s)
}

// View returns the room as a player sees it. A viewer with no identity is "".
func (s State) View(viewer string, now int64) View {
	v := View{
		Mode:     s.origin.Mode,
		Phase:    s.phase,
		Number:   s.number,
		Settings: s.settings,
		Host:     s.host,
		Owner:    s.ownerByRules(),
		Quota:    s.quota,
		Decided:  s.interim != nil,
		Daily:    s.Daily(),
		Round:    s.origin.Round,
		Counts:   s.mode().resultCounts(s),
		Hints:    s.mode().hints(s),
		Tools:    s.rules().allowsTools,
		Champion: s.champion(),
		Audience: s.Audience(),
	}
	if s.counts() {
		v.ForfeitAfter = s.mode().traits().forfeitAfter
	}
	if s.imported() {
		width, height := s.initialPuzzle.Size()
		v.Imported = &Shape{width, height}
	}
	switch s.phase {
	case Countdown:
		v.StartsIn = max(0, s.startAt-now)
	case Racing:
		v.Puzzle = s.puzzle
		v.Elapsed = max(0, min(now, s.deadline)-s.startAt)
	case Finished:
		v.Puzzle = s.puzzle
		v.Elapsed = s.endAt - s.startAt
		v.Replay = s.raceID
		if v.Daily == nil || now >= v.Daily.Ends {
			v.Link = s.puzzle.Link()
		}
	}
	boards := s.SeesBoards(viewer)
	for i := range s.members {
		m := &s.members[i]
		p := s.player(m)
		p.TooFast = s.tooFast(m) && s.counts()
		p.ForfeitIn = s.forfeitIn(m, now)
		if boards {
			p.Board = m.play.Board()
		}
		if s.entered(m) {
			v.Players = append(v.Players, p)
		} else {
			v.Waiting = append(v.Waiting, p)
		}
	}
	return s.withOwn(v, viewer)
}

// withOwn replaces the part of a view that is the viewer's alone.
func (s State) withOwn(v View, viewer string) View {
	v.Own = game.Play{}
	v.Hint = nil
	if m := s.member(viewer); m != nil {
		v.Own = m.play
		v.Hint = m.hint.shown(m.play)
	}
	return v
}

// Views is View for many viewers. It makes what they have in common only once.
func (s State) Views(now int64) func(viewer string) View {
	made := map[bool]View{}
	return func(viewer string) View {
		boards := s.SeesBoards(viewer)
		if _, ok := made[boards]; !ok {
			made[boards] = s.View(viewer, now)
		}
		return s.withOwn(made[boards], viewer)
	}
}

// Lane is how far a player has got.
type Lane struct {
	ID       string
	Moves    int
	Progress float64
	Board    game.Board // nil unless SeesBoards
}

// Lanes is the part of a viewer's View that moves have changed since an earlier state of the same
// Revision.
func (s State) Lanes(viewer string, since State) (lanes []Lane) {
	boards := s.SeesBoards(viewer)
	for i := range s.members {
		if m := &s.members[i]; m.play.Count() != since.members[i].play.Count() {
			lane := Lane{ID: m.id, Moves: m.play.Count(), Progress: m.progress}
			if boards {
				lane.Board = m.play.Board()
			}
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

func (s State) player(m *member) Player {
	p := Player{
		ID:        m.id,
		Name:      m.name,
		Colour:    m.colour,
		Bot:       m.bot != nil,
		Ghost:     m.ghost(),
		Status:    m.status,
		Moves:     m.play.Count(),
		Progress:  m.progress,
		Hints:     m.hints,
		Penalty:   m.penalty,
		Won:       m.won,
		Wins:      m.wins,
		Rating:    m.rating,
		Change:    m.ratingChange,
		Settled:   s.number > 0 && s.lastSettled == s.number,
		Away:      m.away(),
		Left:      m.left,
		Rematch:   m.rematch,
		TimedOut:  m.leftBy == byAbsence,
		Removed:   m.leftBy == byHost,
		Forfeited: m.forfeited,
	}
	if m.solved() {
		p.Place = s.place(m)
		p.Time = s.time(m)
	}
	return p
}

// Own is View.Own alone.
func (s State) Own(viewer string) game.Play {
	if m := s.member(viewer); m != nil {
		return m.play
	}
	return game.Play{}
}
