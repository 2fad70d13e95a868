package race

import "math"

const (
	second    = 1000
	countdown = 3 * second
	// outageAfter is how late the end of a wait must be noticed to show that there was an outage. The
	// node of someone who was really waiting would have acted on time.
	outageAfter = 5 * second

	never = math.MaxInt64
)

// scheduled is an event that needs no command, and the time at which it falls due.
type scheduled struct {
	at    int64
	event event
	// endsWait marks an event that counts an absence against a player. An outage restarts such a wait.
	endsWait bool
}

var unscheduled = scheduled{at: never}

// earlier returns a if both fall due together.
func earlier(a, b scheduled) scheduled {
	if b.at < a.at {
		return b
	}
	return a
}

// Tick asks for nothing, and so brings about only what has fallen due.
type Tick struct{}

func (Tick) decide(State, int64) ([]event, error) { return nil, nil }

// Due is when the room next changes by itself, if it ever does.
func (s State) Due() (at int64, ok bool) {
	at = s.dueAt
	if at == 0 {
		at = s.nextScheduled().at
	}
	return at, at != never
}

// elapse applies the events that are due, and appends them to list. Each is dated when it fell due,
// not when a node noticed, so a race ends at its deadline even if every node was down then.
func (s State) elapse(now int64, list []Event) (State, []Event) {
	for s.dueAt <= now {
		next := s.nextScheduled()
		if next.at > now {
			s.dueAt = next.at
			break
		}
		at := max(next.at, s.at)
		if next.endsWait && now-at > outageAfter {
			next.event = resumed{waitFrom: now}
		}
		after := s.clone()
		if err := after.apply(next.event, at); err != nil {
			panic(err) // a scheduled event names only members and their own scripts, and a reveal follows a start
		}
		s = after
		list = append(list, storedAt(next.event, at))
	}
	return s, list
}

func (s State) nextScheduled() scheduled {
	mode := s.mode()
	next := unscheduled
	for i := range s.members {
		if m := &s.members[i]; m.bot != nil {
			next = earlier(next, s.followScript(m))
		} else {
			next = earlier(next, mode.scheduleFor(s, m))
		}
	}
	next = earlier(next, s.endPhase())
	return earlier(next, mode.scheduleForRoom(s))
}

// endPhase schedules the reveal or the finish.
func (s State) endPhase() scheduled {
	switch s.phase {
	case Countdown:
		return scheduled{at: s.startAt, event: revealed{}}
	case Racing:
		timeUp := scheduled{at: s.deadline, event: finished{}}
		if s.mode().traits().stewarded {
			return timeUp
		}
		return earlier(timeUp, s.finishEarly())
	}
	return unscheduled
}

// finishEarly ends a race before its deadline, once nobody who is connected is still solving.
func (s State) finishEarly() scheduled {
	var absentSolvers, solvingBots int
	for i := range s.members {
		switch m := &s.members[i]; {
		case !m.solving():
		case m.bot != nil:
			solvingBots++
		case m.away():
			absentSolvers++
		default:
			return unscheduled
		}
	}
	finish := scheduled{at: s.at, event: finished{}}
	if absentSolvers > 0 {
		finish.at = s.scoring().absentSolversHaveUntil(s)
		finish.endsWait = true
	}
	if solvingBots > 0 {
		finish.at = max(finish.at, s.scoring().botsHaveUntil(s))
	}
	return finish
}
