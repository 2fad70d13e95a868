package server

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

// makeGroup returns the path of a new group of the user's, and its invite.
func (u *user) makeGroup(members ...*user) (path string, invite wire.Invite) {
	u.t.Helper()
	var made wire.GroupKey
	u.ok("POST", "/api/groups", wire.Name{Name: "Family"}, &made)
	invite = wire.Invite{Invite: made.Invite}
	for _, member := range members {
		member.ok("POST", "/api/groups/join", invite, new(any))
	}
	return "/api/groups/" + made.ID, invite
}

func (u *user) group(path string) (g wire.Group) {
	u.t.Helper()
	u.ok("GET", path, nil, &g)
	return g
}

func (u *user) groups() []wire.GroupSummary {
	u.t.Helper()
	var list wire.Groups
	u.ok("GET", "/api/groups", nil, &list)
	return list.Groups
}

func namesOf(people []wire.Identity) string {
	var names []string
	for _, person := range people {
		names = append(names, person.Name)
	}
	return strings.Join(names, " ")
}

func (u *user) wantMembers(path, want string) {
	u.t.Helper()
	if g := u.group(path); namesOf(g.Members) != want || g.Owner != g.Members[0].ID {
		u.t.Errorf("the members are %v and the owner %s, want %s", g.Members, g.Owner, want)
	}
}

func TestAnInviteWorksUntilItIsRenewedButNotForTheRemoved(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob, cy := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob"), newUser(t, n.url, "Cy")
	ann.fails("POST", "/api/groups", wire.Name{Name: " "}, 400, "bad_name", "visible")
	ann.fails("POST", "/api/groups", wire.Name{Name: strings.Repeat("n", 41)}, 400, "bad_name", "40")
	ann.fails("POST", "/api/groups", wire.Name{Name: "Admin"}, 400, "bad_name", "")
	path, invite := ann.makeGroup(bob, bob)

	pasted := wire.Invite{Invite: " <https://example.org/join#" + strings.ToLower(invite.Invite) + ">.\n"}
	var invitation wire.Invitation
	stranger(t, n.url).ok("POST", "/api/groups/invitation", pasted, &invitation)
	if invitation != (wire.Invitation{Name: "Family", Members: 2}) {
		t.Errorf("the invite is for %+v", invitation)
	}
	cy.ok("POST", "/api/groups/join", pasted, new(any))
	cy.wantMembers(path, "Ann Bob Cy")
	if cy.saw(invite.Invite) || ann.group(path).Invite != invite.Invite {
		t.Error("the invite is not shown to the owner alone")
	}

	bob.fails("DELETE", path+"/members/"+cy.ID, nil, 403, "not_group_owner", "owner")
	bob.fails("POST", path+"/invite", nil, 403, "not_group_owner", "owner")
	bob.fails("PATCH", path, wire.Name{Name: "Mine"}, 403, "not_group_owner", "owner")
	bob.fails("DELETE", path, nil, 403, "not_group_owner", "owner")
	ann.fails("DELETE", path+"/members/"+ann.ID, nil, 400, "bad_request", "leave")
	ann.ok("DELETE", path+"/members/"+bob.ID, nil, new(any))
	bob.fails("POST", "/api/groups/join", invite, 403, "removed_from_group", "removed")
	if len(bob.groups()) > 0 {
		t.Error("the group is still listed for someone who was removed")
	}

	var renewed wire.Invite
	ann.ok("POST", path+"/invite", nil, &renewed)
	bob.fails("POST", "/api/groups/join", invite, 404, "no_invite", "renewed")
	bob.ok("POST", "/api/groups/join", renewed, new(any))
	ann.ok("PATCH", path, wire.Name{Name: "Office"}, new(any))
	if list := bob.groups(); len(list) != 1 || list[0].Name != "Office" || list[0].Members != 3 {
		t.Errorf("Bob's groups are %+v", list)
	}
	ann.ok("DELETE", path, nil, new(any))
	cy.fails("GET", path, nil, 404, "no_group", "group")
	cy.fails("POST", "/api/groups/join", renewed, 404, "no_invite", "gone")
}

func TestANonMemberCannotTellAGroupFromNone(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, outsider := newUser(t, n.url, "Ann"), newUser(t, n.url, "Eve")
	path, _ := ann.makeGroup()
	for _, route := range []string{
		"GET /api/groups/{id}", "PATCH /api/groups/{id}", "DELETE /api/groups/{id}", "POST /api/groups/{id}/invite",
		"POST /api/groups/{id}/leave", "DELETE /api/groups/{id}/members/" + ann.ID, "POST /api/groups/{id}/rooms",
		"POST /api/groups/{id}/events", "DELETE /api/groups/{id}/open/ACD347", "POST /api/groups/join",
		"POST /api/groups/invitation", "GET /api/daily/shikaku/leaderboard?group={id}", "GET /g/{id}",
	} {
		for _, u := range []*user{outsider, stranger(t, n.url)} {
			ask := func(id string) string {
				method, target, _ := strings.Cut(route, " ")
				body := map[string]string{"name": "Mine", "kind": "shikaku", "invite": id + strings.Repeat("A", 16)}
				r := u.call(method, strings.Replace(target, "{id}", id, 1), body)
				return fmt.Sprint(r.status, " ", string(r.body))
			}
			existing, none := ask(strings.TrimPrefix(path, "/api/groups/")), ask("AAAAAAAAAA")
			if existing != none || strings.Contains(route, "/api/") && !strings.HasPrefix(existing, "40") {
				t.Errorf("%s gave %s for a group, and %s for none", route, existing, none)
			}
		}
	}
}

func TestWrongInvitesAreLimited(t *testing.T) {
	t.Parallel()
	n := startNode(t, storetest.Embedded(t), Options{TrustedProxies: []string{loopback}})
	_, invite := stranger(t, n.url).from("192.0.2.1").signUp("Ann").makeGroup()
	guesser := newUser(t, n.url, "Eve")
	for i := range 20 {
		guesser.fails("POST", "/api/groups/join", wire.Invite{Invite: fmt.Sprintf("%026d", i)}, 404, "no_invite", "invite")
	}
	guesser.limited("POST", "/api/groups/invitation", invite, "too_many_guesses", "player is 20")
	guesser.limited("POST", "/api/groups/join", invite, "too_many_guesses", "player is 20")
}

func TestAGroupPassesToItsLongestStandingMemberAndGoesWithTheLast(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob, cy, dee := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob"), newUser(t, n.url, "Cy"), newUser(t, n.url, "Dee")
	eve := newUser(t, n.url, "Eve")
	path, _ := ann.makeGroup(bob, cy, dee, eve)
	stored := func() string {
		return string(must(n.store.Get(t.Context(), "group:"+strings.TrimPrefix(path, "/api/groups/"))))
	}
	// An expired player's records go without the group being told.
	expire := func(u *user) { must(0, players.In(n.store).Delete(t.Context(), u.ID)) }

	ann.ok("DELETE", path+"/members/"+eve.ID, nil, new(any))
	eve.ok("DELETE", "/api/session", nil, new(any))
	if strings.Contains(stored(), eve.ID) {
		t.Error("a deleted player is still remembered as removed")
	}
	ann.ok("POST", path+"/leave", nil, new(any))
	dee.wantMembers(path, "Bob Cy Dee")
	bob.ok("DELETE", "/api/session", nil, new(any))
	if strings.Contains(stored(), bob.ID) {
		t.Error("a deleted player is still in the group's record")
	}
	expire(cy)
	dee.ok("POST", path+"/invite", nil, new(any))
	dee.wantMembers(path, "Dee")

	sweepNextMonth := func() {
		n.clock.Advance(30 * day)
		n.rooms.Groups().Sweep(t.Context())
	}
	sweepNextMonth()
	if stored() == "" {
		t.Fatal("a group with a member was swept away")
	}
	expire(dee)
	sweepNextMonth()
	if checks := must(n.store.Count(t.Context(), "group-checks", store.MaxScore)); stored() != "" || checks > 0 {
		t.Errorf("an abandoned group left %q and %d checks", stored(), checks)
	}
}

func TestAClassJoinsAtOnceOnTwoNodesUpToTheLimit(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() store.Store) {
		n := startNode(t, open(), Options{})
		nodes := []*node{n, startNode(t, open(), n.options)}
		teacher := newUser(t, n.url, "Teacher")
		path, invite := teacher.makeGroup()
		var class sync.WaitGroup
		for i := range 199 {
			class.Go(func() {
				pupil := must(players.In(n.store).Create(t.Context(), ""))
				if _, err := nodes[i%2].rooms.Groups().Join(t.Context(), invite.Invite, pupil.ID); err != nil {
					t.Error(err)
				}
			})
		}
		class.Wait()
		newUser(t, n.url, "Late").fails("POST", "/api/groups/join", invite, 403, "group_full", "200")

		teacher.url = startNode(t, restored(t, storetest.Embedded(t), backupOf(t, n.store)), n.options).url
		if g := teacher.group(path); len(g.Members) != 200 || g.Invite != invite.Invite || len(teacher.groups()) != 1 {
			t.Errorf("a backup has %d members, and the invite %q", len(g.Members), g.Invite)
		}
	})
}

func TestAPlayerHasTwentyGroups(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob")
	bobs, _ := bob.makeGroup(ann)
	for range 19 {
		ann.makeGroup()
	}
	_, invite := bob.makeGroup()
	ann.fails("POST", "/api/groups", wire.Name{Name: "More"}, 403, "too_many_groups", "20")
	ann.fails("POST", "/api/groups/join", invite, 403, "too_many_groups", "20")
	bob.ok("DELETE", bobs, nil, new(any))
	ann.ok("POST", "/api/groups/join", invite, new(any))
}

func TestAGroupsRoomAndEventShowWhileTheyAreOpen(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob, cy := newUser(t, n.url, "Ann"), newUser(t, n.url, "Bob"), newUser(t, n.url, "Cy")
	path, _ := ann.makeGroup(bob, cy)
	wantOpen := func(want ...string) {
		t.Helper()
		for _, open := range [][]wire.Gathering{cy.group(path).Open, cy.groups()[0].Open} {
			var codes []string
			for _, gathering := range open {
				codes = append(codes, gathering.Code)
			}
			if fmt.Sprint(codes) != fmt.Sprint(want) {
				t.Errorf("%v are open, want %v", codes, want)
			}
		}
	}
	var empty, occupied, event wire.Code
	ann.ok("POST", path+"/rooms", shikaku, new(any)) // her next room replaces it
	ann.ok("POST", path+"/rooms", shikaku, &empty)
	bob.ok("POST", path+"/rooms", shikaku, &occupied)
	bob.ok("POST", path+"/events", `{"name":"Cup","rounds":[{"kind":"shikaku"}]}`, &event)
	wantOpen(event.Code, occupied.Code, empty.Code)

	cy.join(occupied.Code)
	n.clock.Advance(15 * time.Minute)
	wantOpen(event.Code, occupied.Code)
	cy.fails("DELETE", path+"/open/"+occupied.Code, nil, 403, "not_group_owner", "owner")
	ann.ok("DELETE", path+"/open/"+occupied.Code, nil, new(any))
	wantOpen(event.Code)

	cy.ok("POST", "/api/events/"+event.Code+"/join", nil, new(any))
	bob.ok("POST", "/api/events/"+event.Code+"/next", nil, new(any))
	n.clock.Advance(10 * time.Second)
	wantOpen(event.Code)
	bob.ok("POST", "/api/events/"+event.Code+"/end-round", nil, new(any))
	bob.ok("GET", "/api/events/"+event.Code, nil, new(any))
	wantOpen()
}
