package server

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/wire"
)

// veteran returns a player who has used every feature that stores something.
func (n *node) veteran(t *testing.T, name string) *user {
	mia := n.newModerator(t)
	ann, bob := n.matchUp(t, "shikaku")
	u := ann.user
	u.ok("PATCH", "/api/session", wire.Name{Name: name}, new(any))
	bob.send(wire.Command{Type: "giveup"})
	n.solveAfter(30*time.Second, ann)
	n.solveDaily(u, 30*time.Second)

	sprint := u.join(u.createRoom(sprintSettings))
	n.begin("start", sprint)
	sprinting(sprint).score(1)
	n.clock.Advance(3 * time.Minute)
	sprint.await("finished")

	e := newEvening(t, []*node{n}, 1, rounds(1))
	e.do(u, "POST", "/join", nil)
	e.play(u, e.entrants[0])
	n.rooms.AwaitSettled()

	path, _ := u.makeGroup(bob.user)
	u.post(path+"/rooms", shikaku)
	u.answer(wire.PromptAnswers{NameChosen: true})
	u.ok("GET", "/api/session/techniques", nil, new(any))

	u.post("/api/reports", wire.Report{Player: bob.ID, Complaint: "offensive"})
	bob.post("/api/reports", wire.Report{Player: u.ID, Complaint: "offensive"})
	mia.post(actionsPath, wire.Order{Action: "void", Player: u.ID, Replay: ann.state.Replay})
	mia.undoLatest()
	return u
}

func kindsOf(records map[string]time.Duration) string {
	return strings.Join(slices.Sorted(maps.Keys(records)), " ")
}

func TestAVeteranIsKeptForGoodAndDeletedAsThePrivacyPageSays(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	u := n.veteran(t, "Zuleika")
	u.newCode()
	u.addPasskey()
	expiring := recordsOf(t, n.store, ":"+u.ID) // in a name, not in a value
	maps.DeleteFunc(expiring, func(_ string, ttl time.Duration) bool { return ttl == 0 })
	if got := kindsOf(expiring); got != "answers attempt pair racing" {
		t.Errorf("these records of a permanent player expire: %s", got)
	}

	u.ok("DELETE", "/api/session", nil, new(any))
	// The profile is the rival's, which lists whom they played.
	if got := kindsOf(recordsOf(t, n.store, u.ID)); got != "attempt pair profile racing replay results" {
		t.Errorf("these records still have the id: %s", got)
	}
	if got := kindsOf(recordsOf(t, n.store, "Zuleika")); got != "" {
		t.Errorf("these records still have the name: %s", got)
	}
	must(0, n.store.List(t.Context(), store.Sets, func(page []store.Listed) error {
		for _, set := range page {
			members := must(n.store.Ranked(t.Context(), set.Name, store.MaxScore, 100))
			if slices.ContainsFunc(members, func(m store.Member) bool { return m.Name == u.ID }) {
				t.Errorf("%s still ranks the player", set.Name)
			}
		}
		return nil
	}))
}
