package race

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Strengths is how many strengths of bot there are, counted from 1, the slowest.
const Strengths = 4

// Bot is a seat played from a script: a computer's pace, or a ghost's past run.
type Bot struct {
	Strength int     `json:"strength,omitempty"`
	Ghost    string  `json:"ghost,omitempty"`   // the player whose run this is
	Script   Script  `json:"script,omitempty"`  // a ghost's; other bots get one at each start
	Extra    int64   `json:"extra,omitempty"`   // a ghost's penalties less its credit
	Penalty  int64   `json:"penalty,omitempty"` // the penalties alone
	Hints    []int64 `json:"hints,omitempty"`   // when the ghost took each, since the reveal
}

// Script is moves and their times since the reveal. The last move solves the puzzle.
type Script []TimedMove

// TimedMove is a move and its time since the reveal.
type TimedMove struct {
	At   int64           `json:"at"`
	Move json.RawMessage `json:"move"`
}

var botNames = [Strengths]string{"Tortoise", "Badger", "Fox", "Falcon"}

// AddBot seats a bot for the next race.
type AddBot struct {
	Caller
	Strength int
}

func (c AddBot) decide(s State, _ int64) ([]event, error) {
	if err := c.checkConfigure(s); err != nil {
		return nil, err
	}
	if s.mode().traits().scored {
		return nil, errNoBotsHere
	}
	if c.Strength < 1 || c.Strength > Strengths {
		return nil, Refuse("bad_request", badStrength.With(Strengths, c.Strength))
	}
	if s.full() {
		return nil, errFull
	}
	return []event{s.newBot(c.Strength)}, nil
}

// newBot numbers the bot's name if someone in the room already has it.
func (s State) newBot(strength int) botSeated {
	base := botNames[strength-1] + " Bot"
	name := base
	for n := 2; slices.ContainsFunc(s.members, func(m member) bool { return m.name == name }); n++ {
		name = fmt.Sprint(base, " ", n)
	}
	return botSeated{player: fmt.Sprint("bot-", s.bots+1), name: name, bot: &Bot{Strength: strength}}
}

// followScript schedules a bot's next move or, after its last, its solve.
func (s State) followScript(bot *member) scheduled {
	if !bot.solving() {
		return unscheduled
	}
	played := bot.play.Count()
	if played >= len(bot.script) {
		return scheduled{at: s.at, event: solved{player: bot.id}}
	}
	next := bot.script[played]
	return scheduled{at: s.startAt + next.At, event: moved{player: bot.id, data: next.Move}}
}

// lastChanceForBots is the latest time at which a bot could still beat one of the people who matter, whose
// times include their penalties.
func (s State) lastChanceForBots(matters func(*member) bool) int64 {
	at := s.at
	for i := range s.members {
		if m := &s.members[i]; m.bot == nil && matters(m) {
			at = max(at, m.doneAt+m.penalty)
		}
	}
	return at
}

// playOut finishes a ghost's run when its race ends early: its time is known, and is the one to beat.
func (m *member) playOut(startAt int64) error {
	played := min(m.play.Count(), len(m.script))
	for _, timed := range m.script[played:] {
		move, err := m.play.DecodeMove(timed.Move)
		if err != nil {
			return err
		}
		m.applyMove(move)
		m.doneAt = startAt + timed.At
	}
	m.status = Solved
	return nil
}
