package server

import (
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/moderation"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

const actionsPath = "/api/moderation/actions"

// operatorDoes acts as the command line does.
func (n *node) operatorDoes(verb moderation.Verb, u *user) {
	must(0, n.rooms.Moderation().Act(u.t.Context(), moderation.Operator, moderation.Order{Verb: verb, Player: u.ID}))
}

func (n *node) newModerator(t *testing.T) *user {
	u := newUser(t, n.url, "Mia")
	n.operatorDoes(moderation.Appoint, u)
	return u
}

func (u *user) post(path string, body any) {
	u.t.Helper()
	u.ok("POST", path, body, new(any))
}

func (u *user) cases() (queue wire.Cases) {
	u.t.Helper()
	u.ok("GET", "/api/moderation/cases", nil, &queue)
	return queue
}

func (u *user) actions() []wire.Action {
	u.t.Helper()
	var log wire.ActionLog
	u.ok("GET", actionsPath, nil, &log)
	return log.Actions
}

func undoPath(a wire.Action) string { return actionsPath + "/" + a.ID + "/undo" }

func (u *user) undoLatest() {
	u.t.Helper()
	u.post(undoPath(u.actions()[0]), nil)
}

func TestNamesAreFilteredWhereverTheyAreChosen(t *testing.T) {
	t.Parallel()
	s := storetest.Embedded(t)
	unfiltered, n := startNode(t, s, Options{NoNameFilter: true}), startNode(t, s, Options{})
	u := newUser(t, unfiltered.url, "Admin")
	plan := rounds(1)
	plan.Name = "Admin's cup"
	var event wire.Code
	u.ok("POST", "/api/events", plan, &event)
	path := "/api/events/" + event.Code

	u.url = n.url
	u.post(path+"/join", nil)
	u.ok("PATCH", path, wire.EventChange{Name: &plan.Name}, new(any))
	c := u.join(u.createRoom(shikaku))
	n.begin("start", c)

	c.refused(`{"type":"rename","name":"Аdm1n"}`, "bad_name")
	u.fails("POST", "/api/players", wire.Name{Name: "Moderator"}, 400, "bad_name", "run this site")
	u.fails("PATCH", "/api/session", wire.Name{Name: "sh1t"}, 400, "bad_name", "not allowed")
	u.fails("POST", "/api/events", plan, 400, "bad_name", "run this site")
	u.fails("PATCH", path, wire.Name{Name: "Gridrace staff"}, 400, "bad_name", "run this site")
	u.fails("PATCH", path+"/entrants/"+u.ID, wire.Name{Name: "Moderator"}, 400, "bad_name", "run this site")
	u.ok("PATCH", "/api/session", wire.Name{Name: "Hancock of Scunthorpe"}, new(any))
}

// moderatorsPaths reads the route table, so that a route which is added later is tested too.
func moderatorsPaths(t *testing.T) (paths []string) {
	for _, route := range allRoutes() {
		if _, path := route.MethodAndPath(); strings.HasPrefix(path, "/api/moderation") {
			paths = append(paths, wildcard.ReplaceAllString(path, "X"))
		}
	}
	if len(paths) < 3 {
		t.Fatalf("found only the routes %q", paths)
	}
	return paths
}

func TestEachModeratorsRouteRefusesEveryoneElse(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t, storetest.Embedded(t))
	n, other := nodes[0], nodes[1]
	moderator, dismissed, banned := n.newModerator(t), n.newModerator(t), n.newModerator(t)
	dismissed.cases()
	banned.cases()
	other.operatorDoes(moderation.Unappoint, dismissed)
	other.operatorDoes(moderation.Ban, banned)
	nobody, player := stranger(t, n.url), newUser(t, n.url, "Ann")

	for _, path := range moderatorsPaths(t) {
		for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
			status := moderator.call(method, path, nil).status
			if status == http.StatusMethodNotAllowed {
				continue
			}
			if status == http.StatusUnauthorized || status == http.StatusForbidden {
				t.Errorf("%s %s refuses a moderator", method, path)
			}
			nobody.fails(method, path, nil, 401, "unauthorized", "")
			player.fails(method, path, nil, 403, "not_moderator", "")
			dismissed.fails(method, path, nil, 403, "not_moderator", "")
			banned.fails(method, path, nil, 403, "banned", "")
		}
	}
}

func TestAReportedNameIsRenamedLockedAndGivenBack(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	mia, ann, rude := n.newModerator(t), newUser(t, n.url, "Ann"), newUser(t, n.url, "Rude One")
	report := wire.Report{Player: rude.ID, Complaint: "offensive"}
	ann.post("/api/reports", report)
	ann.post("/api/reports", report)
	mia.post("/api/reports", report)
	ann.fails("POST", "/api/reports", wire.Report{Player: rude.ID, Complaint: "script"}, 400, "bad_request", "offensive")
	ann.fails("POST", "/api/reports", wire.Report{Player: "nobody", Complaint: "offensive"}, 404, "no_player", "")
	ann.fails("POST", "/api/reports", wire.Report{Player: rude.ID, Replay: "X", Complaint: "script"}, 404, "no_result", "")
	rude.fails("POST", "/api/reports", report, 400, "bad_request", "yourself")
	rude.ok("PATCH", "/api/session", wire.Name{Name: "Rude Two"}, new(any))
	if got := mia.cases().Cases; len(got) != 1 || got[0].ReportedName != "Rude One" || fmt.Sprint(got[0].Complaints) != "[{offensive 2}]" {
		t.Fatalf("the queue is %+v", got)
	}
	rude.ok("PATCH", "/api/session", wire.Name{Name: "Rude One"}, new(any))

	c := rude.join(rude.createRoom(shikaku))
	mia.post(actionsPath, wire.Order{Action: "rename", Player: rude.ID, Name: "Polite"})
	rude.fails("PATCH", "/api/session", wire.Name{Name: "Rude"}, 403, "name_locked", "moderator")
	c.refused(`{"type":"rename","name":"Rude"}`, "name_locked")
	logged := mia.actions()[0]
	if logged.By.ID != mia.ID || logged.At != n.clock.Now().UnixMilli() || logged.From != "Rude One" || logged.Player.Name != "Polite" || mia.cases().Total != 0 {
		t.Errorf("the log has %+v, and the queue %+v", logged, mia.cases())
	}

	mia.undoLatest()
	mia.fails("POST", undoPath(logged), nil, 409, "not_undoable", "")
	if name := rude.profile().Player.Name; name != "Rude One" || mia.cases().Total != 1 {
		t.Errorf("after the undo the name is %q, and the queue %+v", name, mia.cases())
	}
	rude.ok("PATCH", "/api/session", wire.Name{Name: "Rude Three"}, new(any))

	mia.post(actionsPath, wire.Order{Action: "dismiss", Case: mia.cases().Cases[0].ID})
	dismissed := mia.cases().Total
	mia.undoLatest()
	if dismissed != 0 || mia.cases().Total != 1 {
		t.Errorf("dismissing left %d cases, and undoing that %d", dismissed, mia.cases().Total)
	}

	rude.ok("DELETE", "/api/session", nil, new(any))
	mia.received = nil
	if mia.cases().Total != 0 || len(mia.actions()) != 5 {
		t.Errorf("after the deletion the queue is %+v, and the log %+v", mia.cases(), mia.actions())
	}
	for _, item := range listAll(t, n.store) {
		mia.received = append(mia.received, string(must(n.store.Get(t.Context(), item.Name))))
	}
	if mia.saw("Rude") || mia.saw("Polite") || !mia.saw("reopen") {
		t.Errorf("a name outlived its player: %q", mia.received)
	}
}

func TestALockedNameIsNotAskedForAndTakesNoAliasFromItsPlayer(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	rude := newUser(t, n.url, "Rude One")
	n.operatorDoes(moderation.Rename, rude) // to a made-up name
	if rude.prompts().Name {
		t.Error("the player is asked for a name that would be refused")
	}
	plan := rounds(1)
	plan.Name = "Club night"
	var event wire.Code
	rude.ok("POST", "/api/events", plan, &event)
	path := "/api/events/" + event.Code
	rude.post(path+"/join", nil)
	rude.fails("PATCH", path+"/entrants/"+rude.ID, wire.Name{Name: "Rude One"}, 403, "name_locked", "moderator")
}

func TestReportsAreRateLimited(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann := newUser(t, n.url, "Ann")
	report := wire.Report{Player: newUser(t, n.url, "Bob").ID, Complaint: "offensive"}
	for range 10 {
		ann.post("/api/reports", report)
	}
	ann.limited("POST", "/api/reports", report, "too_many_reports", "one player")
}

func TestAScriptIsFlaggedAndItsVoidCanBeUndoneFromABackup(t *testing.T) {
	t.Parallel()
	options := Options{Options: rooms.Options{CellFloor: 60 * time.Millisecond}}
	n := startNode(t, storetest.Embedded(t), options)
	mia := n.newModerator(t)
	ann, bob := n.matchUp(t, "shikaku")
	bob.send(wire.Command{Type: "giveup"})
	n.solveAfter(30*time.Second, ann)
	n.solveDaily(ann.user, 30*time.Second)
	n.rooms.AwaitSettled()
	records := func() (all []any) {
		var ratings wire.Ratings
		ann.ok("GET", "/api/ratings/shikaku", nil, &ratings)
		_, daily := ann.leaderboard("")
		return []any{ann.profile(), bob.profile(), ratings, daily}
	}
	before, suspects := records(), mia.cases().Cases
	if len(suspects) != 2 || !suspects[0].Current || suspects[1].Evidence.TooFast || ann.standing() != "1662/1" {
		t.Fatalf("the queue is %+v, and Ann has %s", suspects, ann.standing())
	}
	mia.fails("GET", "/api/replays/"+suspects[0].Replay, nil, 403, "spoiler", "")
	mia.ok("GET", "/api/replays/"+suspects[1].Replay, nil, new(any))

	for _, c := range suspects {
		mia.post(actionsPath, wire.Order{Action: "void", Player: ann.ID, Replay: c.Replay})
	}
	wantStandings(ann, bob, "unrated unrated")
	if _, daily := ann.leaderboard(""); daily == before[3] || len(ann.profile().Bests) != 0 || mia.cases().Total != 0 {
		t.Errorf("after the voids the leaderboard is %q, and Ann %+v", daily, ann.profile())
	}

	options.Clock = n.clock
	n = startNode(t, restored(t, storetest.Embedded(t), backupOf(t, n.store)), options)
	mia.url, ann.url, bob.url = n.url, n.url, n.url
	for _, void := range mia.actions()[:2] {
		mia.post(undoPath(void), nil)
	}
	if after := records(); !reflect.DeepEqual(after, before) || mia.cases().Total != 2 {
		t.Errorf("undoing gave\n%+v, not\n%+v", after, before)
	}

	n.operatorDoes(moderation.Appoint, bob.user)
	bob.fails("POST", actionsPath, wire.Order{Action: "void", Player: ann.ID, Replay: suspects[1].Replay}, 403, "not_allowed", "their own")
}

func TestAModeratorCannotActOnThemselvesOrUnseatAnother(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	mia, other, ann := n.newModerator(t), n.newModerator(t), newUser(t, n.url, "Ann")
	mia.fails("POST", undoPath(mia.actions()[0]), nil, 403, "not_allowed", "operator")
	mia.fails("POST", actionsPath, wire.Order{Action: "ban", Player: other.ID}, 403, "not_allowed", "operator")
	mia.fails("POST", actionsPath, wire.Order{Action: "appoint", Player: ann.ID}, 403, "not_allowed", "operator")
	mia.fails("POST", actionsPath, wire.Order{Action: "reopen"}, 400, "bad_request", "reopen")

	ann.post("/api/reports", wire.Report{Player: mia.ID, Complaint: "offensive"})
	if mia.cases().Total != 0 {
		t.Error("a moderator sees a report of themselves")
	}
	mia.fails("POST", actionsPath, wire.Order{Action: "dismiss", Case: other.cases().Cases[0].ID}, 403, "not_allowed", "themselves")
	other.post(actionsPath, wire.Order{Action: "rename", Player: mia.ID})
	mia.fails("POST", undoPath(mia.actions()[0]), nil, 403, "not_allowed", "themselves")
	mia.fails("POST", actionsPath, wire.Order{Action: "unlock", Player: mia.ID}, 403, "not_allowed", "themselves")
}

func TestABanReachesAnOpenSocket(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	ann, bob := n.meet(t, shikaku)
	n.operatorDoes(moderation.Ban, ann.user)
	ann.refused(`{"type":"start"}`, "banned")
	n.newModerator(t).post(actionsPath, wire.Order{Action: "unban", Player: ann.ID})
	n.operatorDoes(moderation.Ban, bob.user)
	ann.send(wire.Command{Type: "start"})
	bob.closedWith(websocket.StatusServiceRestart)
	n.reveal(ann)
}

func TestAnEventKeepsABanThatNobodyLookedAtBeforeTheDeletion(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t, storetest.Embedded(t))
	e := newEvening(t, nodes, 2, rounds(1))
	e.play(e.entrants...)
	e.wantTable("P0:2 P1:1")
	for _, n := range nodes {
		n.rooms.AwaitSettled()
	}
	nodes[0].operatorDoes(moderation.Ban, e.entrants[0])
	e.entrants[0].ok("DELETE", "/api/session", nil, new(any))
	e.wantTable("P1:1")
}

func TestThePrivacyPageGetsTheOperatorsSettings(t *testing.T) {
	t.Parallel()
	n := startNode(t, storetest.Embedded(t), Options{Contact: "<b>Olga</b>", Options: rooms.Options{ReplayRetention: 7 * day}})
	var got wire.Privacy
	stranger(t, n.url).ok("GET", "/api/privacy", nil, &got)
	if got != (wire.Privacy{Contact: "<b>Olga</b>", ReplayDays: 7}) {
		t.Errorf("got %+v", got)
	}
}

func TestASprintCanBeReportedAndVoided(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	mia, ann := n.newModerator(t), newUser(t, n.url, "Ann")
	c := ann.join(ann.createRoom(sprintSettings))
	n.begin("start", c)
	sprinting(c).score(1)
	n.clock.Advance(3 * time.Minute)
	c.await("finished")

	mia.post("/api/reports", wire.Report{Player: ann.ID, Replay: c.state.Replay, Complaint: "script"})
	if queue := mia.cases().Cases; len(queue) != 1 || queue[0].Race == nil {
		t.Fatalf("the queue is %+v", queue)
	}
	mia.post(actionsPath, wire.Order{Action: "void", Player: ann.ID, Replay: c.state.Replay})
	if bests := mia.sprintBests(ann.ID); len(bests) != 0 || mia.cases().Total != 0 {
		t.Errorf("after the void the bests are %+v, and the queue %+v", bests, mia.cases())
	}
	mia.undoLatest()
	if bests := mia.sprintBests(ann.ID); len(bests) != 1 || mia.cases().Total != 1 {
		t.Errorf("after the undo the bests are %+v, and the queue %+v", bests, mia.cases())
	}
}
