package crowd

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	// Linger is how long a player looks at a result. Their moves are gone with their page, so a
	// failover must not lose a longer tail than this.
	Linger = 2 * time.Second
	// pressAgain is how soon a player repeats a button that has had no effect.
	pressAgain = 500 * time.Millisecond
)

// plan is what a visitor comes for.
type plan struct {
	racers   int // the host starts once so many are there
	races    int
	abandons bool // close the page at the reveal
	// inEvent is set for a heat. It reports whether the event still names this room as the player's seat.
	inEvent func() bool
}

// visit is one player's or spectator's stay in one room.
type visit struct {
	plan plan
	rng  *rand.Rand
	connection

	state        wire.State
	run          *run      // their part in the latest race that they were in
	since        time.Time // when this socket first showed this phase
	shownFrom    time.Time // the earliest time at which the node can have read or stored that phase
	pressedAt    time.Time
	confirming   chan time.Time // set while confirmResult's request is in flight; gives since, or zero on failure
	confirmed    time.Time      // equals since if the result was still there after Linger
	leaving      bool           // the leave command has been sent
	askedToLeave bool           // it was ever sent; the late refusal of an earlier command can clear leaving
	over         bool           // loop should return
}

// visit stays in a room until the plan is carried out, and reports whether it was. If not, the room
// was lost, or the run has ended.
func (c *Crowd) visit(who player, r room, p plan, rng *rand.Rand) (ok bool) {
	v := &visit{plan: p, rng: rng, connection: connection{crowd: c, dial: roomDialer(who, r.code), who: who, code: r.code}}
	v.open(0)
	err := v.loop()
	v.end()
	// A lost tail can take a new room, but never one whose race has been revealed.
	excused := v.run == nil && c.checker.InTail(r.made)
	c.checker.Expect(checker.Seats, err == nil || excused || c.ctx.Err() != nil, "%s was turned out of %s: %v", v.name(), r.code, err)
	return err == nil && c.ctx.Err() == nil
}

func (v *visit) loop() error {
	pace := time.NewTicker(between(v.rng, 120*time.Millisecond, 280*time.Millisecond))
	defer pace.Stop()
	stopping := v.crowd.playing.Done()
	for !v.over {
		select {
		case <-v.crowd.ctx.Done():
			return nil
		case <-stopping:
			stopping = nil
			pace.Reset(30 * time.Millisecond)
		case <-pace.C:
			v.act()
		case v.confirmed = <-v.confirming:
			v.confirming = nil
		case <-v.pings:
			v.send(wire.Command{Type: "ping"})
		case <-v.deadline:
			v.noteTimeout()
			v.handleSocketLoss()
		case a := <-v.arrivals:
			switch {
			case a.err == nil:
				if err := v.receive(a); err != nil {
					return err
				}
			case v.askedToLeave && websocket.CloseStatus(a.err) == wire.CloseLeft:
				v.over = true
			case !v.leaving && v.isFinal(a.err):
				return a.err
			default:
				v.handleSocketLoss()
			}
		}
	}
	return nil
}

func (v *visit) handleSocketLoss() {
	v.over = v.leaving // the server closes the socket of a visitor who leaves
	if !v.over {
		v.reconnect()
	}
}

func (v *visit) receive(a arrival) error {
	v.deadline = nil
	first := a.socket != nil
	if first {
		v.adopt(a.socket)
		defer v.send(wire.Command{Type: "ping"})
	}
	switch client.TypeOf(a.data) {
	case "state":
		var s wire.State
		if err := json.Unmarshal(a.data, &s); err != nil {
			return err
		}
		return v.applyState(s, first)
	case "ack":
		var ack wire.Ack
		if err := json.Unmarshal(a.data, &ack); err != nil {
			return err
		}
		v.failures = 0
		v.acknowledged(ack.N)
		v.resumed(time.Now())
	case "pong":
		v.failures = 0
	case "error":
		var refusal wire.Refusal
		if err := json.Unmarshal(a.data, &refusal); err != nil {
			return err
		}
		v.refused(refusal)
	}
	return nil
}

func (v *visit) refused(r wire.Refusal) {
	switch {
	case r.N == 0: // not a move; if it was the leave command, act sends it again
		v.leaving = false
	case r.Code == "bad_move" || r.Code == "too_many_moves":
		v.crowd.checker.Expect(checker.Moves, false, "%v: move %d of %s was refused: %s", v.run.race, r.N, v.name(), r.Message)
		v.over = true
	case !slices.Contains([]string{"wrong_phase", "wrong_race", "not_solving"}, r.Code):
		v.handleSocketLoss()
	}
}

func (v *visit) applyState(s wire.State, first bool) error {
	now := time.Now()
	wasSolving := v.solving() && s.Race == v.state.Race
	if first || s.Phase != v.state.Phase || s.Race != v.state.Race {
		v.since = now
		// The node read or stored this phase after the socket was dialled, and at most replyTimeout ago,
		// since it gives up on the store sooner than that.
		v.shownFrom = v.socket.dialled
		if now.Sub(v.shownFrom) > replyTimeout {
			v.shownFrom = now.Add(-replyTimeout)
		}
	}
	v.state = s
	if s.Event != nil && s.Puzzle != nil {
		v.crowd.checker.SawHeat(&s)
	}
	if s.Phase == "finished" {
		v.crowd.checker.Saw(v.name(), &s, checker.Span{From: v.shownFrom, To: now})
	}
	if v.solving() && (first || !wasSolving) {
		if resending, err := v.catchUp(first); resending || err != nil {
			return err // play has resumed only with the first ack
		}
	}
	if v.run != nil && v.run.race.Number == s.Race {
		v.acknowledged(s.You.N) // the last acks of a solve can be lost with a socket
		if s.Event != nil && s.Phase == "finished" {
			v.report() // with the last acks, since an organiser may have ended the heat before the last moves
		}
	}
	if first {
		v.resumed(now)
	}
	return nil
}

func (v *visit) solving() bool {
	return v.state.Phase == "racing" && v.state.You.Role == "player" &&
		slices.ContainsFunc(v.state.Players, func(p wire.Player) bool { return p.ID == v.who.id && p.Status == "solving" })
}

// act takes the player's next action. The action depends on the latest state alone, so whatever a fault
// undoes is done again.
func (v *visit) act() {
	switch {
	case v.leaving:
	case v.solving() && v.plan.abandons:
		v.over = true
	case v.solving():
		v.play()
	case v.socket == nil: // nothing but moves can be made offline
	case v.state.Mode == "match" && v.state.You.Role == "watcher": // came too late, and a bot has the seat
		v.leave()
	case v.state.Phase == "lobby":
		v.actInLobby()
	case v.state.Phase == "finished":
		v.actOnResult()
	}
}

func (v *visit) actInLobby() {
	present := len(slices.DeleteFunc(slices.Clone(v.state.Players), func(p wire.Player) bool { return p.Away }))
	crowdStopped := v.crowd.playing.Err() != nil
	switch {
	case v.state.Mode == "match" && present < 2 && crowdStopped: // the rival is not coming
		v.leave()
	case v.plan.inEvent != nil && !v.plan.inEvent(): // a failover has lost the start of the heat's round
		v.over = true
	case v.hosting() && present >= v.plan.racers:
		v.press(wire.Command{Type: "start"})
	}
}

func (v *visit) actOnResult() {
	switch {
	case !v.confirmed.Equal(v.since):
		v.confirmResult()
	case v.state.Race >= v.plan.races:
		v.leave()
	case v.hosting():
		v.press(wire.Command{Type: "rematch", Race: v.state.Race})
	}
}

func (v *visit) hosting() bool { return v.who.id != "" && v.state.Host == v.who.id }

func (v *visit) press(button wire.Command) {
	if time.Since(v.pressedAt) >= pressAgain {
		v.pressedAt = time.Now()
		v.send(button)
	}
}

func (v *visit) leave() {
	v.leaving = true
	v.askedToLeave = true
	v.send(wire.Command{Type: "leave"})
}

// confirmResult waits out Linger, and then asks the server whether the race is still finished. So a player
// stays, with their moves, for as long as a failover could undo the finish or the server is unreachable.
func (v *visit) confirmResult() {
	lingering := time.Since(v.since) < Linger && v.crowd.playing.Err() == nil
	if v.confirming != nil || lingering || time.Since(v.pressedAt) < pressAgain {
		return
	}
	answer, since := make(chan time.Time, 1), v.since
	v.confirming = answer
	v.pressedAt = time.Now()
	go func() {
		var r wire.Room
		if get(v.crowd.ctx, v.who.Client, "/api/rooms/"+v.code, &r) != nil || r.Phase != "finished" {
			since = time.Time{}
		}
		answer <- since
	}()
}
