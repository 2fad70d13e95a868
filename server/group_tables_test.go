package server

import (
	"fmt"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/wire"
)

func describeWeek(week wire.GroupWeek) (text string) {
	for _, e := range week.Entries {
		text += fmt.Sprintf("%d.%s=%d%v ", e.Rank, e.Player.Name, e.Points, e.Days)
	}
	return text
}

func TestAGroupsTablesFollowItsMembersProfiles(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t) // on a Friday
	ann, bob, cy := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob"), newUser(t, n.url, "Cy")
	dee, eve := newUser(t, n.url, "Dee"), newUser(t, n.url, "Eve")
	n.solveDaily(newUser(t, n.url, "Outsider"), 10*time.Second)
	bobs := n.solveDaily(bob, 20*time.Second).state.Replay // before he joins
	path, _ := ann.makeGroup(bob, cy, dee, eve)
	cys := n.solveDaily(cy, 20*time.Second).state.Replay
	n.solveDaily(dee, 50*time.Second)
	n.rooms.AwaitSettled()

	g := ann.group(path)
	board, entries := dee.leaderboard("?group=" + g.ID)
	if entries != "1.Bob=20000 1.Cy=20000 3.Dee=50000 " || board.Total != 3 || board.You.Rank != 3 || board.Histogram[3].Count != 2 {
		t.Errorf("the group's leaderboard is %+v", board)
	}
	attempt := ann.attempt("shikaku")
	n.begin("start", attempt)
	if today := ann.group(path).Today; len(today) != 5 || namesOf(today[0].NotYet) != "Ann Eve" || ann.saw(bobs) {
		t.Errorf("before Ann has played, the tables are %+v", today)
	}
	n.solveAfter(time.Minute, attempt)
	if table := ann.group(path).Today[0]; !table.Played || table.Entries[0].Replay != bobs {
		t.Errorf("once Ann has played, the table is %+v", table)
	}
	ann.ok("POST", "/api/replays/"+bobs+"/ghost", wire.GhostRequest{}, new(any))

	n.clock.Advance(day)
	n.solveDaily(ann, time.Minute)
	want := "1.Ann=7[0 0 0 0 2 5 0] 2.Bob=5[0 0 0 0 5 0 0] 2.Cy=5[0 0 0 0 5 0 0] 4.Dee=3[0 0 0 0 3 0 0] "
	if got := describeWeek(ann.group(path).ThisWeek); got != want {
		t.Errorf("this week is %s", got)
	}

	must(0, players.In(n.store).Ban(t.Context(), bob.ID, true))
	must(0, players.In(n.store).Void(t.Context(), cy.ID, cys))
	voided := n.solveDaily(eve, time.Minute).state.Replay
	n.rooms.AwaitSettled()
	must(0, players.In(n.store).Void(t.Context(), eve.ID, voided))
	if table := ann.group(path).Today[0]; len(table.Entries) != 1 || namesOf(table.NoTime) != "Eve" || namesOf(table.NotYet) != "Cy Dee" {
		t.Errorf("after a ban and a void, the table is %+v", table)
	}
	n.clock.Advance(2 * day)
	g = ann.group(path)
	if got := describeWeek(g.LastWeek); got != "1.Ann=9[0 0 0 0 4 5 0] 2.Dee=5[0 0 0 0 5 0 0] " || len(g.ThisWeek.Entries) > 0 {
		t.Errorf("on Monday, last week is %s and this week %+v", got, g.ThisWeek)
	}
}
