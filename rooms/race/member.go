package race

import (
	"slices"

	"github.com/gridrace/gridrace/game"
)

// member is someone with a seat, or someone who left but is part of the current race's result.
type member struct {
	occupant
	left    bool
	leftBy  cause
	rematch bool // has asked for one

	status       Status
	play         game.Play
	delayed      *delayedPlay // nil unless the race has a board delay
	progress     float64
	moveTimes    *timeList
	playBytes    int    // the size of their moves and hints in the log
	usedTools    bool   // has made a move that game.IsTool
	script       Script // a bot's
	score        int    // the puzzles of a sequence that they have solved
	scoredAt     int64  // when they solved the last of those
	doneAt       int64  // when their race ended
	forfeited    bool   // they gave up by being away too long
	waitedFor    int64  // how long they have kept someone waiting, in their present absence
	hint         *openHint
	hints        int
	hintTimes    *timeList
	penalty      int64 // added to their time, for hints
	credit       int64 // taken off their time, for their round trip
	won          bool
	ratingChange int
}

// cause says why something happened to a player, if it was not their own choice.
type cause string

const (
	byAbsence cause = "absence"
	byHost    cause = "host"
	byOutage  cause = "outage"
)

// occupant is the part of a member that lasts from race to race.
type occupant struct {
	id, name string
	colour   int // its number, which a client turns into one
	bot      *Bot
	session  string // the connection that holds the seat; empty while away
	since    int64  // when session last changed
	wins     int
	rating   int
	reaction Reaction // their latest
}

func (m *member) away() bool { return m.session == "" && m.bot == nil }

func (m *member) ghost() bool { return m.bot != nil && m.bot.Script != nil }

// started reports whether the member has had the current puzzle revealed to them.
func (m *member) started() bool { return m.status != Ready }

func (m *member) solving() bool { return m.status == Solving }

func (m *member) solved() bool { return m.status == Solved }

// reset readies the member for a new race. Only a bot has a script.
func (m *member) reset(script Script) {
	*m = member{occupant: m.occupant, status: Ready, script: script}
	if m.ghost() {
		m.script = m.bot.Script
		m.hints = len(m.bot.Hints)
		m.penalty = max(m.bot.Penalty, m.bot.Extra) // the first release stored Extra alone
		m.credit = m.penalty - m.bot.Extra
	}
}

func (m *member) applyMove(move game.Move) { m.advance(move, m.play.Apply(move)) }

// advance takes the play that a move led to.
func (m *member) advance(move game.Move, played game.Play) {
	m.play = played
	m.progress = m.play.Board().Progress()
	m.usedTools = m.usedTools || game.IsTool(move)
	if m.hint.endsWithMove() {
		m.hint = nil
	}
}

// end closes the member's own race.
func (m *member) end(status Status, at int64) {
	m.status = status
	m.doneAt = at
}

// timeList is a linked list of times, newest first. It never changes, so copies of a State share it.
type timeList struct {
	at      int64
	earlier *timeList
}

func (l *timeList) add(at int64) *timeList { return &timeList{at, l} }

// since lists the times oldest first, counted from start.
func (l *timeList) since(start int64) (times []int64) {
	for ; l != nil; l = l.earlier {
		times = append(times, l.at-start)
	}
	slices.Reverse(times)
	return times
}
