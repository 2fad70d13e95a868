package upgrade

// room is a room's code, and the players who have a seat in it. The host comes first.
type room struct {
	code    string
	players []player
	sockets []*socket // of the players, on the node that they joined last
}

// enter seats players in a room, all on this node.
func (n *node) enter(code string, players ...player) *room {
	n.t.Helper()
	r := &room{code: code, players: players}
	r.joinAll(n)
	return r
}

func (r *room) joinAll(n *node) {
	n.t.Helper()
	r.sockets = nil
	for _, p := range r.players {
		r.sockets = append(r.sockets, n.join(p, r.code))
	}
}

func (r *room) host() *socket  { return r.sockets[0] }
func (r *room) guest() *socket { return r.sockets[1] }

// racers leaves out those who came late and wait for the next race.
func (r *room) racers() []*socket {
	var racers []*socket
	for _, s := range r.sockets {
		if s.state.You.Role == "player" {
			racers = append(racers, s)
		}
	}
	return racers
}

// finish has the host solve the puzzle and the other racers give up, and waits until that is settled.
func (r *room) finish() {
	r.host().t.Helper()
	racers := r.racers()
	r.host().solve()
	for _, s := range racers[1:] {
		s.almostSolve()
	}
	for _, s := range racers {
		s.awaitSettled()
	}
}
