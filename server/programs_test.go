package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/wire"
)

func newProgram(t *testing.T, url string) *user {
	u := stranger(t, url)
	var session wire.Session
	u.ok("POST", "/api/players", wire.NewPlayer{Name: "Robin", Bot: true}, &session)
	u.Identity, u.token = session.Player, session.Token
	return u
}

func TestABotsDeclarationIsForGood(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	robin := newProgram(t, n.url)
	wantBot := func(u *user, method, path string, body any) {
		t.Helper()
		var reply wire.Session
		u.ok(method, path, body, &reply)
		if !reply.Player.Bot {
			t.Errorf("%s %s gives %+v", method, path, reply.Player)
		}
	}
	if e := robin.callUnchecked("PATCH", "/api/session", `{"name":"Rob","bot":false}`); e.Response.StatusCode != http.StatusOK {
		t.Errorf("a rename gave %s", e.ResponseBody)
	}
	wantBot(robin, "PATCH", "/api/session", wire.Name{Name: "Robin"})
	wantBot(robin, "POST", "/api/session", `{"bot":false}`)
	var transfer wire.Transfer
	robin.ok("POST", "/api/session/transfer", nil, &transfer)
	wantBot(stranger(t, n.url), "POST", "/api/session/claim", transfer)
	var recovery wire.Recovery
	robin.ok("POST", "/api/session/recovery", nil, &recovery)

	// This is all of an account that the first release keeps when it rewrites one.
	key := "player:" + robin.ID
	rewritten := `{"v":1,"is":{"id":"` + robin.ID + `","name":"Bob"}}`
	must(0, n.store.Swap(t.Context(), key, must(n.store.Get(t.Context(), key)), []byte(rewritten), 0))
	moved := startNode(t, restored(t, storetest.Embedded(t), backupOf(t, n.store)), n.options)
	wantBot(stranger(t, moved.url), "POST", "/api/session/recover", recovery)
	wantBot(stranger(t, moved.url), "GET", "/api/players/"+robin.ID, nil)

	wantBot(stranger(t, n.url), "POST", "/api/session", wire.SessionRequest{Bot: true})
	newUser(t, n.url, "Ann").fails("POST", "/api/session", wire.SessionRequest{Bot: true}, 400, "bad_request", "only a new player")
	stranger(t, n.url).fails("POST", "/api/players", `{"bot":"yes"}`, 400, "bad_request", "true or false")
}

func TestABotRacesUnderItsLabelAndNeverInheritsTheRoom(t *testing.T) {
	t.Parallel()
	n := embeddedNode(t)
	host := newUser(t, n.url, "Ann")
	code := host.createRoom(wire.Settings{Kind: "shikaku", Size: 5})
	ann := host.join(code)
	robin := newProgram(t, n.url).join(code)
	n.begin("start", ann, robin)
	n.beat(robin, ann, 10)
	if seats := ann.state.Players; seats[0].Bot || !seats[1].Bot || !seats[1].Won {
		t.Errorf("the seats are %+v", seats)
	}
	if results := ann.results(resultsPath(ann)); !results.Races[0].Players[0].Bot || results.Races[0].Players[1].Bot || !results.Score[0].Bot {
		t.Errorf("the results are %+v", results)
	}
	var replay wire.Replay
	path := "/api/replays/" + ann.state.Replay
	ann.ok("GET", path, nil, &replay)
	if run := replay.Runs[1]; !run.Bot || run.Player != robin.Identity {
		t.Errorf("the bot's run is %+v", run)
	}
	ann.fails("POST", path+"/ghost", wire.GhostRequest{Run: 1}, 400, "bad_request", "a person's run")
	var profile wire.Profile
	robin.ok("GET", "/api/players/"+robin.ID, nil, &profile)
	if len(profile.Races) != 1 {
		t.Errorf("the bot's profile is %+v", profile)
	}

	bob := newUser(t, n.url, "Bob").join(code)
	ann.send(wire.Command{Type: "leave"})
	bob.until(func(s wire.State) bool { return s.Host != ann.ID })
	if bob.state.Host != bob.ID || bob.state.Owner != bob.ID {
		t.Errorf("the host is %s and the owner %s, and not Bob", bob.state.Host, bob.state.Owner)
	}
}

func TestABotStaysOffBoardsTablesAndTheSuspects(t *testing.T) {
	for name, maxFormat := range map[string]int{"today's rules": 0, "the first rules": 1} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := rooms.Options{CellFloor: 100 * time.Millisecond, MaxFormat: maxFormat}
			n := startNode(t, storetest.Embedded(t), Options{Options: options})
			ann, robin, hasty := newUser(t, n.url, "Ann"), newProgram(t, n.url), newProgram(t, n.url)
			robin.fails("POST", "/api/match", wire.MatchRequest{Kind: "shikaku"}, 403, "not_allowed", "for people")

			n.solveDaily(ann, time.Minute)
			n.solveDaily(hasty, time.Second)
			if attempt := n.solveDaily(robin, 30*time.Second); attempt.state.Counts && maxFormat == 0 {
				t.Error("the bot was told that its attempt is ranked")
			}
			n.rooms.AwaitSettled()
			today, own := robin.today()
			if own.Solvers != 1 || own.Streak != 0 {
				t.Errorf("the bot's daily is %+v", own)
			}
			// All three made their moves in one burst.
			suspects := string(must(n.store.Get(t.Context(), "moderation-queue")))
			if !strings.Contains(suspects, ann.ID) || strings.Contains(suspects, robin.ID) || strings.Contains(suspects, hasty.ID) {
				t.Errorf("the suspects are %s", suspects)
			}

			// A node of the first release would rank it.
			must(0, n.store.Rank(t.Context(), daily.Board("shikaku", today.Number), robin.ID, 30_000))
			if board, entries := robin.leaderboard(""); entries != "1.Ann=60000 " || board.Total != 1 || board.You != nil {
				t.Errorf("the leaderboard is %+v", board)
			}
			path, _ := ann.makeGroup(robin)
			g := ann.group(path)
			if table := g.Today[0]; !g.Members[1].Bot || len(table.Entries) != 1 || len(table.NoTime)+len(table.NotYet) > 0 {
				t.Errorf("the group is %+v", g)
			}
		})
	}
}

func TestAnEventLabelsABot(t *testing.T) {
	t.Parallel()
	e := newEvening(t, []*node{embeddedNode(t)}, 1, rounds(1))
	robin := newProgram(t, e.url)
	e.do(robin, "POST", "/join", nil)
	e.play(robin, e.entrants[0])
	if rows := e.seenBy(robin).Standings; !rows[0].Player.Bot || rows[1].Player.Bot {
		t.Errorf("the standings are %+v", rows)
	}
	lines := strings.Split(string(robin.call("GET", e.path+"/standings.csv", nil).body), "\r\n")
	if !strings.HasSuffix(lines[0], ",Bot") || !strings.HasSuffix(lines[1], ",yes") || !strings.HasSuffix(lines[2], ",no") {
		t.Errorf("the file is %q", lines)
	}
}
