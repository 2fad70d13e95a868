package race

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// checkpointVersion must be raised whenever State gains something that a checkpoint has to keep. A
// checkpoint only saves work, so one of another version is ignored and the log is folded instead.
const checkpointVersion = 5

// checkpoint is a State during a countdown, when nobody has a board yet. A snapshot holds one too, so
// a field can be added, but none renamed or given another meaning.
type checkpoint struct {
	Version       int                `json:"version"`
	Origin        Origin             `json:"origin"`
	InitialPuzzle json.RawMessage    `json:"initialPuzzle,omitempty"`
	Rules         int                `json:"rules"`
	Settings      Settings           `json:"settings"`
	Host          string             `json:"host"`
	Owner         string             `json:"owner"`
	Organiser     string             `json:"organiser,omitempty"`
	AbsentScores  []score            `json:"absentScores"`
	Quota         Quota              `json:"quota"`
	Members       []checkpointMember `json:"members"`
	Barred        []string           `json:"barred"`
	Audience      map[string]int     `json:"audience"`
	Commentary    string             `json:"commentary,omitempty"`
	Number        int                `json:"number"`
	RaceID        string             `json:"raceId"`
	Puzzle        json.RawMessage    `json:"puzzle"`
	Later         []json.RawMessage  `json:"later,omitempty"`
	StartAt       int64              `json:"startAt"`
	Deadline      int64              `json:"deadline"`
	LastSettled   int                `json:"lastSettled"`
	At            int64              `json:"at"`
	Revision      int                `json:"revision"`
	Bots          int                `json:"bots"`
	Reactions     int                `json:"reactions"`
}

type checkpointMember struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Colour   int      `json:"colour,omitempty"`
	Bot      *Bot     `json:"bot,omitempty"`
	Session  string   `json:"session,omitempty"`
	Since    int64    `json:"since"`
	Wins     int      `json:"wins,omitempty"`
	Rating   int      `json:"rating,omitempty"`
	Reaction Reaction `json:"reaction,omitzero"`
	Left     bool     `json:"left,omitempty"`
	LeftBy   cause    `json:"leftBy,omitempty"`
	Script   Script   `json:"script,omitempty"`
}

// Checkpoint encodes a room that is counting down, so that Restore can stand in for folding its log up
// to here. It holds the puzzle, so no player may see it. It lacks the last race's Result.
func (s State) Checkpoint() ([]byte, error) {
	if s.phase != Countdown {
		return nil, errors.New("a checkpoint is made during a countdown")
	}
	c, err := s.checkpoint()
	if err != nil {
		return nil, err
	}
	return json.Marshal(c)
}

func (s State) checkpoint() (checkpoint, error) {
	puzzle, err := s.puzzle.MarshalJSON()
	if err != nil {
		return checkpoint{}, err
	}
	c := checkpoint{
		Version:      checkpointVersion,
		Origin:       s.origin,
		Rules:        s.rulesVersion,
		Settings:     s.settings,
		Host:         s.host,
		Owner:        s.owner,
		Organiser:    s.organiser,
		AbsentScores: s.absentScores,
		Quota:        s.quota,
		Barred:       s.barred,
		Audience:     s.audience,
		Commentary:   s.commentary,
		Number:       s.number,
		RaceID:       s.raceID,
		Puzzle:       puzzle,
		StartAt:      s.startAt,
		Deadline:     s.deadline,
		LastSettled:  s.lastSettled,
		At:           s.at,
		Revision:     s.revision,
		Bots:         s.bots,
		Reactions:    s.reactions,
	}
	c.Later, err = encodePuzzles(s.later)
	if err != nil {
		return checkpoint{}, err
	}
	if s.initialPuzzle != nil {
		c.InitialPuzzle, err = s.initialPuzzle.MarshalJSON()
		if err != nil {
			return checkpoint{}, err
		}
	}
	for i := range s.members {
		c.Members = append(c.Members, s.members[i].checkpoint())
	}
	return c, nil
}

func (m *member) checkpoint() checkpointMember {
	return checkpointMember{
		ID:       m.id,
		Name:     m.name,
		Colour:   m.colour,
		Bot:      m.bot,
		Session:  m.session,
		Since:    m.since,
		Wins:     m.wins,
		Rating:   m.rating,
		Reaction: m.reaction,
		Left:     m.left,
		LeftBy:   m.leftBy,
		Script:   m.script,
	}
}

// Restore is the inverse of State.Checkpoint. It fails on a checkpoint that another release made in
// another form.
func Restore(data []byte) (State, error) {
	var c checkpoint
	if err := json.Unmarshal(data, &c); err != nil {
		return State{}, err
	}
	if c.Version != checkpointVersion {
		return State{}, fmt.Errorf("the checkpoint has version %d, not %d", c.Version, checkpointVersion)
	}
	return c.restore()
}

func (c checkpoint) restore() (State, error) {
	puzzle, err := kinds.Decode(c.Puzzle)
	if err != nil {
		return State{}, err
	}
	later, err := DecodePuzzles(c.Later)
	if err != nil {
		return State{}, err
	}
	var initialPuzzle game.Puzzle
	if c.InitialPuzzle != nil {
		initialPuzzle, err = kinds.Decode(c.InitialPuzzle)
		if err != nil {
			return State{}, err
		}
	}
	s := State{
		origin:        c.Origin,
		initialPuzzle: initialPuzzle,
		phase:         Countdown,
		settings:      c.Settings,
		host:          c.Host,
		owner:         c.Owner,
		organiser:     c.Organiser,
		absentScores:  c.AbsentScores,
		quota:         c.Quota,
		barred:        c.Barred,
		audience:      c.Audience,
		commentary:    c.Commentary,
		number:        c.Number,
		raceID:        c.RaceID,
		puzzle:        puzzle,
		later:         later,
		startAt:       c.StartAt,
		deadline:      c.Deadline,
		lastSettled:   c.LastSettled,
		at:            c.At,
		revision:      c.Revision,
		bots:          c.Bots,
		reactions:     c.Reactions,
	}
	for _, m := range c.Members {
		s.members = append(s.members, m.restore())
	}
	err = s.useRules(c.Rules)
	return s, err
}

func (c checkpointMember) restore() member {
	m := member{occupant: occupant{
		id:       c.ID,
		name:     c.Name,
		colour:   c.Colour,
		bot:      c.Bot,
		session:  c.Session,
		since:    c.Since,
		wins:     c.Wins,
		rating:   c.Rating,
		reaction: c.Reaction,
	}}
	m.reset(c.Script)
	m.left = c.Left
	m.leftBy = c.LeftBy
	return m
}
