package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

// player is one socket: a racer's or, without an id, a spectator's.
type player struct {
	workload *workload
	api      client.Client
	id, code string
	host     bool
	acks     latencies
	seen     map[*player]int // how many of each racer's moves it has been shown; only its reader uses this

	mu     sync.Mutex
	ws     *websocket.Conn
	phase  wire.Phase // empty until this socket's first state
	race   int
	script *script
	n      int // moves sent in this race
	sent   []sentMove
	acked  int // how many of sent are acknowledged

	askedAt  time.Time // when this host asked for a rematch that has not begun
	resuming bool      // it moves as soon as it is shown the race again
}

type sentMove struct {
	due      time.Time // when it was scheduled, however late it was sent
	progress float64
}

// message is as much of any message as the load needs.
type message struct {
	Type, Message string
	Phase         wire.Phase
	Race          int
	Puzzle        json.RawMessage
	Players       []struct {
		ID       string
		Progress float64
	}
	You struct{ N int }
}

func (p *player) connect() error {
	ws, err := p.api.Dial(p.workload.ctx, p.code, p.id == "")
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ws, p.phase = ws, ""
	p.workload.readers.Go(func() {
		err := p.read(ws)
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.ws == ws && !p.workload.crashing.Load() { // otherwise it was closed on purpose
			p.workload.fail(fmt.Errorf("a socket was lost: %w", err))
		}
	})
	return nil
}

func (p *player) disconnect() {
	p.mu.Lock()
	ws := p.ws
	p.ws = nil
	p.mu.Unlock()
	if ws != nil {
		_ = ws.CloseNow()
	}
}

func (p *player) read(ws *websocket.Conn) error {
	for {
		var m message
		_, data, err := ws.Read(context.Background())
		now := time.Now()
		if err == nil {
			m, err = p.parse(data)
		}
		switch {
		case err != nil:
		case m.Type == "error":
			err = p.retryRematch(fmt.Errorf("the server refused a command: %s", m.Message))
		case m.Type == "ack":
			p.onAck(now)
		case m.Type == "state":
			err = p.onState(m, now)
		}
		if err != nil {
			return err
		}
		for _, lane := range m.Players {
			if racer := p.workload.byID[lane.ID]; racer != p && racer != nil {
				p.see(racer, lane.Progress, m.Phase == "countdown", now)
			}
		}
	}
}

// parse decodes a message. All spectators get the same text, so that is decoded once and cached.
// Otherwise the load would be slower than the server.
func (p *player) parse(data []byte) (m message, err error) {
	if p.id != "" {
		err = json.Unmarshal(data, &m)
		return m, err
	}
	if known, ok := p.workload.parsed.Load(string(data)); ok {
		return known.(message), nil
	}
	if err := json.Unmarshal(data, &m); err != nil {
		return m, err
	}
	p.workload.parsed.Store(string(data), m)
	return m, nil
}

func (p *player) onAck(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if due := p.sent[p.acked].due; p.workload.measures(due) {
		p.workload.acks.add(now.Sub(due))
		p.acks.add(now.Sub(due))
	}
	p.acked++
}

// see records that p was shown a racer's progress. The message names no move, so see takes it to be the
// earliest unseen move that leaves this progress. That move and those before it count as seen now.
//
// A countdown stands for all earlier moves: a node that reads a finish and a rematch together sends only that.
func (p *player) see(racer *player, progress float64, countdown bool, now time.Time) {
	racer.mu.Lock()
	defer racer.mu.Unlock()
	unseen := racer.sent[p.seen[racer]:]
	count := len(unseen)
	if !countdown {
		count = 1 + slices.IndexFunc(unseen, func(move sentMove) bool { return move.progress == progress })
	}
	for _, move := range unseen[:count] {
		if p.workload.measures(move.due) {
			p.seenLatencies().add(now.Sub(move.due))
		}
	}
	p.seen[racer] += count
}

func (p *player) seenLatencies() *latencies {
	if p.id == "" {
		return &p.workload.watched
	}
	return &p.workload.seen
}

func (p *player) onState(m message, now time.Time) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	was := p.phase
	p.phase = m.Phase
	if m.Phase != "finished" && !p.askedAt.IsZero() {
		p.onRematch(now)
	}
	switch {
	case p.id == "": // a spectator needs only the phase
	case m.Phase == "racing" && m.Race != p.race:
		p.race, p.n = m.Race, 0
		p.script, err = p.workload.newScript(m.Puzzle, p.workload.raceLength(p.code, m.Race))
	case was == "" && m.You.N != p.n:
		return fmt.Errorf("the server has %d of a player's %d acknowledged moves", m.You.N, p.n)
	case m.Phase == "finished" && was != m.Phase && p.host && p.workload.rematch:
		return p.askForRematch(now)
	case p.resuming:
		p.resuming = false
		return p.moveLocked(now)
	}
	return err
}

func (p *player) write(data []byte) error {
	return p.ws.Write(context.Background(), websocket.MessageText, data)
}

// move sends the next move, if the player is solving. It does not wait for earlier ones' answers.
func (p *player) move(due time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.moveLocked(due)
}

func (p *player) moveLocked(due time.Time) error {
	if p.script == nil || p.script.left == 0 {
		return nil
	}
	step := p.script.next()
	p.n++
	if p.workload.deployment.name == baseline {
		step.progress = float64(p.n) // the relay reports a move's number as its progress
	}
	p.sent = append(p.sent, sentMove{due, step.progress})
	return p.write(fmt.Appendf(nil, `{"type":"move","n":%d,"race":%d,"move":%s}`, p.n, p.race, step.move))
}

func (p *player) in(phase wire.Phase) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.phase == phase
}

func (p *player) answered() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.acked == len(p.sent)
}
