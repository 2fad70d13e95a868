package race

// This file has the rules about absent players that modes choose from in scheduleFor.

const (
	// hostGrace lets a host reload, or switch apps to send the link, and still be host.
	hostGrace = 10 * second
	// seatGrace is how long a seat is kept for someone who is away and in no race that is still on.
	seatGrace = 60 * second
	// racerGrace is how long the others wait for racers who are all away.
	racerGrace = 120 * second
)

// loseSeat frees an absent player's seat, unless they are the host or in a race that is still on.
func (s State) loseSeat(absent *member) scheduled {
	racing := absent.started() && s.phase != Finished
	if absent.left || racing || absent.id == s.host {
		return unscheduled
	}
	return scheduled{at: max(absent.since, absent.doneAt) + seatGrace, event: left{player: absent.id, cause: byAbsence}}
}

// becomeHost passes the host's role to a connected player: at once if there is no host, and after
// they have waited hostGrace for one who is away. A host who does not race keeps the role: they are
// often on another page, and the racers are their guests.
func (s State) becomeHost(present *member) scheduled {
	host := s.member(s.host)
	switch {
	case host == nil:
		return scheduled{at: s.at, event: hosted{player: present.id}}
	case host.away() && !s.organises(host):
		return scheduled{at: max(host.since, present.since) + hostGrace, event: hosted{player: present.id}}
	}
	return unscheduled
}

// afterWaitingFor schedules an event for when someone connected has waited so long for an absent
// member. While nobody is connected, as in an outage, nobody is waiting.
func (s State) afterWaitingFor(absent *member, grace int64, e event) scheduled {
	at := int64(never)
	for i := range s.members {
		if m := &s.members[i]; m.session != "" {
			at = min(at, max(m.since, absent.since, s.startAt)+grace)
		}
	}
	return scheduled{at: at, event: e, endsWait: true}
}

// forfeitIn is how long an absent racer has left to come back, or 0 if no such time is running.
func (s State) forfeitIn(m *member, now int64) int64 {
	if !m.absentSolver() {
		return 0
	}
	next := s.mode().scheduleFor(s, m)
	if _, forfeits := next.event.(gaveUp); !forfeits || next.at == never {
		return 0
	}
	return max(1, next.at-now)
}
