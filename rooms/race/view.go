package race

import "github.com/gridrace/gridrace/game"

// View is what one viewer may see of a room. This file and sight.go are the only way to a room's puzzle and boards.
type View struct {
	Mode     Mode
	Phase    Phase
	Number   int // of the current race; 0 in the lobby
	Settings Settings
	Host     string
	Owner    string      // for whom the host may be standing in
	StartsIn int64       // during the countdown
	Elapsed  int64       // since the reveal; stops at the finish
	Puzzle   game.Puzzle // nil until the reveal; the first of a sequence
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
	Organiser    *Organiser // nil unless the host does not race
	Organising   bool       // the rules allow a delay, a commentator's link, a host who does not race, and End
	Commentated  bool       // there is a commentator's link
	HidesBoards  bool       // from a spectator with no key: now or, during the countdown, at the reveal
	Sight        Sight
	// Players are in the current race, and Waiting sit in the next. Both are the same for all
	// viewers who have the same Sight.
	Players, Waiting []Player

	// The rest is the viewer's alone.

	Own         game.Play // the viewer's; its board is nil unless they are in a revealed race
	Hint        *Hint     // the viewer's last, while it is of use on their board
	Commentates bool      // the viewer has the current key of the commentator's link
	Commentary  string    // that key, for the host
}

// Organiser is a host who does not race.
type Organiser struct {
	ID, Name string
	Away     bool
}

// Shape is a board's size, which is no secret.
type Shape struct{ Width, Height int }

// Player is what a viewer may see of one seat.
type Player struct {
	ID, Name            string
	Colour              int  // its number, from 0
	Bot, Ghost          bool // a ghost is a bot too
	Program             bool // see ProgramPrefix; never a Bot
	Status              Status
	Moves               int
	Progress            float64
	Place               int   // 0 until solved
	Time                int64 // 0 until solved; includes Penalty
	Hints               int
	Penalty             int64
	TooFast             bool // for a race that counts, or for a best sprint
	Won                 bool // once finished or decided
	Wins                int
	Rating, Change      int  // in a match; Change once the race is settled
	Settled             bool // Change is known, even if it is 0
	Away, Left, Rematch bool
	TimedOut, Removed   bool        // why they Left, unless they chose to
	Forfeited           bool        // they gave up by being away too long
	ForfeitIn           int64       // how long until they do; 0 unless someone is waiting for them
	Board               game.Board  // nil with BoardsHidden
	Puzzle              game.Puzzle // that of Board, in a sprint
	Tally               *Tally      // nil unless they are in a sprint
}

// View returns the room as a player sees it. A viewer with no identity is "".
func (s State) View(viewer string, now int64) View {
	v := Viewer{ID: viewer}
	return s.withOwn(s.sharedView(s.SightOf(v), now), v)
}

// sharedView is the part of a view that is the same for all who have one sight.
func (s State) sharedView(sight Sight, now int64) View {
	v := View{
		Mode:        s.origin.Mode,
		Phase:       s.phase,
		Number:      s.number,
		Settings:    s.settings,
		Host:        s.host,
		Owner:       s.ownerByRules(),
		Quota:       s.quota,
		Decided:     s.interim != nil,
		Daily:       s.Daily(),
		Round:       s.origin.Round,
		Counts:      s.mode().resultCounts(s),
		Hints:       s.mode().hints(s),
		Tools:       s.rules().allowsTools,
		Champion:    s.champion(),
		Audience:    s.Audience(),
		Organising:  s.rules().allowsOrganising,
		Commentated: s.commentary != "",
		HidesBoards: s.hidesBoards(),
		Sight:       sight,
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
	for i := range s.members {
		m := &s.members[i]
		p := s.player(m)
		p.TooFast = s.tooFast(m) && (s.counts() || s.hasSequence())
		p.ForfeitIn = s.forfeitIn(m, now)
		shown := m.playIn(sight)
		p.Board = shown.Board()
		p.Puzzle = s.puzzleOf(shown)
		if s.entered(m) {
			v.Players = append(v.Players, p)
		} else if !s.organises(m) {
			v.Waiting = append(v.Waiting, p)
		}
		if s.organises(m) {
			v.Organiser = &Organiser{ID: m.id, Name: m.name, Away: m.away()}
		}
	}
	return v
}

// withOwn adds the part of a view that is the viewer's alone.
func (s State) withOwn(v View, viewer Viewer) View {
	v.Commentates = s.commentates(viewer)
	if m := s.member(viewer.ID); m != nil {
		v.Own = m.play
		v.Hint = m.hint.shown(m.play)
		v.Commentary = s.commentaryFor(m)
	}
	return v
}

// Views is View for many viewers. It makes what they have in common only once.
func (s State) Views(now int64) func(viewer string) View {
	viewOf := s.ViewsWithKeys(now)
	return func(viewer string) View { return viewOf(Viewer{ID: viewer}) }
}

// ViewsWithKeys is Views for viewers who may have come by a commentator's link.
func (s State) ViewsWithKeys(now int64) func(Viewer) View {
	var shared [Sights]*View
	return func(viewer Viewer) View {
		sight := s.SightOf(viewer)
		if shared[sight] == nil {
			shared[sight] = new(s.sharedView(sight, now))
		}
		return s.withOwn(*shared[sight], viewer)
	}
}

// Lane is how far a player has got.
type Lane struct {
	ID       string
	Moves    int
	Progress float64
	Board    game.Board  // nil unless the viewer sees it, and what they see has changed
	Puzzle   game.Puzzle // as in Player
	Tally    *Tally      // as in Player
}

// Lanes is the part of a viewer's View that moves have changed since an earlier state of the same
// Revision.
func (s State) Lanes(viewer string, since State) []Lane {
	return s.LanesIn(s.SightOf(Viewer{ID: viewer}), since)
}

// LanesIn is Lanes for all who have one sight. With BoardsDelayed, a move shows twice: in the racer's
// progress when it is made, and on their board when it is released.
func (s State) LanesIn(sight Sight, since State) (lanes []Lane) {
	for i := range s.members {
		m, was := &s.members[i], &since.members[i]
		moved := m.play.Count() != was.play.Count()
		boardChanged := moved
		if sight == BoardsDelayed {
			boardChanged = m.delayed.released() != was.delayed.released()
		}
		if !moved && !boardChanged {
			continue
		}
		lane := Lane{ID: m.id, Moves: m.play.Count(), Progress: s.progress(m), Tally: s.tally(m)}
		if boardChanged {
			shown := m.playIn(sight)
			lane.Board = shown.Board()
			lane.Puzzle = s.puzzleOf(shown)
		}
		lanes = append(lanes, lane)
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
		Program:   m.program(),
		Status:    m.status,
		Moves:     m.play.Count(),
		Progress:  s.progress(m),
		Tally:     s.tally(m),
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
	if s.scoring().placed(s, m) {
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
