package race

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// shared is a room's log, with the store's guard on it.
type shared struct{ entries [][]byte }

// replica is a node that decides on its own copy of the room, by its own clock.
type replica struct {
	room
	folded [][]byte
	skew   int64
}

func (n *replica) current(log *shared) bool {
	return len(n.folded) == len(log.entries) && n.holds(log)
}

// holds compares an entry's identity, since a log that lost its tail can grow as long again.
func (n *replica) holds(log *shared) bool {
	last := len(n.folded) - 1
	return last < 0 || last < len(log.entries) && &n.folded[last][0] == &log.entries[last][0]
}

func (n *replica) catchUp(log *shared) {
	if !n.holds(log) {
		n.State, n.folded = State{}, nil
	}
	for _, entry := range log.entries[len(n.folded):] {
		var err error
		n.State, err = Fold(n.State, entry)
		if err != nil {
			n.t.Fatal(err)
		}
		n.folded = append(n.folded, entry)
	}
}

// submit decides on the copy as it is, and again on a fresh one if the append conflicts.
func (n *replica) submit(log *shared, c Command) (before State, conflicted bool, err error) {
	for ; ; conflicted = true {
		before, n.log = n.State, nil
		err = n.do(c)
		if n.current(log) {
			log.entries, n.folded = append(log.entries, n.log...), append(n.folded, n.log...)
			return before, conflicted, err
		}
		n.State = before
		n.catchUp(log)
	}
}

func TestStaleNodesWithSkewedClocksAndLostTailsKeepThePromises(t *testing.T) {
	var conflicts, repeats, finishes int
	for seed := range uint64(20) {
		t.Log("seed", seed)
		rng := rand.New(rand.NewPCG(seed, 1))
		first := lobby(t, "ann", "bob")
		log, now := &shared{first.log}, first.now
		nodes := []*replica{{room: room{t: t}}, {room: room{t: t}}, {room: room{t: t}}}
		for _, n := range nodes {
			n.catchUp(log)
		}
		for range 300 {
			n := nodes[rng.IntN(len(nodes))]
			now += []int64{0, 1, 700, 700, 4000, rng.Int64N(30 * second)}[rng.IntN(6)]
			switch rng.IntN(40) {
			case 0, 1:
				n.skew = rng.Int64N(20*second) - 10*second
			case 2:
				n.skew = -3600 * second
			case 3:
				log.entries = log.entries[:max(len(first.log), len(log.entries)-rng.IntN(4))]
			}
			n.now = now + n.skew
			c := n.randomCommand(rng) // from the stale copy, so a move's number is often taken
			before, conflicted, err := n.submit(log, c)
			if conflicted {
				conflicts++
			}
			if fault := n.fault(before); fault != "" {
				t.Fatalf("%s in %s", fault, n.summary())
			}
			if move, ok := c.(Move); ok && err == nil {
				if fault := n.moveFault(before, move); fault != "" {
					t.Fatalf("%s: %+v in %s", fault, move, n.summary())
				}
				if move.N <= before.Own(move.Player).Count() {
					repeats++
				}
			}
			if before.phase == Racing && n.phase == Finished {
				finishes++
				n.checkResult(log)
			}
		}
		var last int64
		for _, entry := range log.entries {
			list, _ := decode(entry) // every one has been folded
			for _, e := range list {
				last = max(last, e.At)
				if e.At < last {
					t.Fatalf("the log's time runs back in %s", entry)
				}
			}
		}
		for _, n := range nodes {
			n.catchUp(log)
			if text(t, n.View("bob", now)) != text(t, nodes[0].View("bob", now)) {
				t.Fatalf("nodes disagree:\n%s\n%s", n.summary(), nodes[0].summary())
			}
		}
	}
	if min(conflicts, repeats, finishes) < 20 {
		t.Errorf("the commands reached too little: %d conflicts, %d repeated moves, %d finishes", conflicts, repeats, finishes)
	}
}

// moveFault holds an accepted move to being stored under its number, once.
func (r *room) moveFault(before State, c Move) string {
	had, moves := before.Own(c.Player).Count(), r.Own(c.Player).Moves()
	if len(moves) != max(had, c.N) || c.N > had+1 {
		return "a move was skipped or applied twice"
	}
	if stored, _ := moves[c.N-1].MarshalJSON(); c.N > had && !bytes.Equal(stored, c.Move) {
		return "another move was stored"
	}
	return ""
}

// checkResult holds what would be settled to what the room shows.
func (n *replica) checkResult(log *shared) {
	result, err := FindResult(log.entries, n.deadline)
	if err != nil || result == nil {
		n.t.Fatalf("%s has no result: %v", n.summary(), err)
	}
	for _, run := range result.Runs {
		if m := n.member(run.Player); m != nil && (run.Status != m.status || run.Place != n.player(m).Place || len(run.Moves) != m.play.Count()) {
			n.t.Fatalf("the result has %+v in %s", run, n.summary())
		}
		if run.Time < 0 || run.Ended < 0 || run.Ended > n.deadline-n.startAt {
			n.t.Fatalf("the times of %+v are outside the race", run)
		}
	}
}
