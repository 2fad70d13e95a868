package upgrade

import (
	"cmp"
	"slices"

	"github.com/gridrace/gridrace/server/wire"
)

// snapshot is all that a node tells of a history, by who asked and what for, less what changes with
// the clock. It leaves every player connected to the node.
func (h *history) snapshot(n *node) object {
	all := object{}
	for name, r := range h.rooms() {
		all["room "+name] = h.snapshotRoom(n, r)
	}

	add := func(from player, line string) object {
		got := n.send(request{from: from, line: line})
		body := decode[object](n.t, got.body)
		all[from.name+"'s "+line] = object{"status": got.status, "body": body}
		return body
	}
	for _, p := range []player{h.ann, h.bob, h.cat, h.dan, h.eve} {
		add(p, "POST /api/session")
		add(p, "GET /api/players/"+p.id)
		add(stranger, "GET /api/players/"+p.id)
		add(p, "GET /api/ratings/shikaku")
		add(p, "GET /api/daily/shikaku/leaderboard")
		add(p, "GET /api/rooms/"+h.solvedDaily.code) // refused to the banned, and as a spoiler
		delete(add(p, "GET /api/daily"), "nextInMs")
	}
	for _, p := range []player{h.ann, h.bob, h.cat, h.dan} {
		all["admin show "+p.name] = n.admin("show", p.id)
	}
	for _, id := range h.replays {
		all["replay "+id] = get[object](n, h.ann, "/api/replays/"+id)
	}

	eventually(n.t, "a featured replay", func() bool { return get[wire.Live](n, stranger, "/api/live").Replay != "" })
	races := add(stranger, "GET /api/live")["races"].([]any)
	for _, race := range races {
		dropRaceClock(race.(object))
	}
	// A race whose players were cut off drops down the list, so the order depends on what a stopping node noticed.
	slices.SortFunc(races, func(a, b any) int { return cmp.Compare(a.(object)["code"].(string), b.(object)["code"].(string)) })
	return all
}

func (h *history) snapshotRoom(n *node, r *room) object {
	// Who is away depends on when a node noticed, so the states are taken with everyone connected:
	// the second round of sockets takes the seats over from the first.
	r.joinAll(n)
	r.joinAll(n)
	views := object{"summary": get[object](n, h.ann, "/api/rooms/"+r.code)}
	for _, s := range r.sockets {
		views[s.player.name] = s.firstState()
	}

	// Dan has solved the daily, so he may watch every room. He leaves again, because a killed node's
	// spectators would be counted until its heartbeat lapses.
	watcher, host := n.watch(h.dan, r.code), r.host()
	views["watcher"] = watcher.firstState()
	host.await("the spectator to come", func() bool { return host.audience == 1 })
	check(n.t, watcher.ws.CloseNow())
	host.await("the spectator to go", func() bool { return host.audience == 0 })
	return views
}

// firstState is the socket's first state, less what changes with the clock or the program.
func (s *socket) firstState() object {
	state := decode[object](s.t, s.first)
	delete(state, "build") // names the browser client, and nothing that is stored
	if state["phase"] == "racing" {
		dropRaceClock(state)
	}
	return state
}

// dropRaceClock removes from a race in progress its time, and how far its bots have got.
func dropRaceClock(race object) {
	delete(race, "elapsedMs")
	for _, seat := range race["players"].([]any) {
		seat := seat.(object)
		if seat["bot"] == true {
			for _, field := range []string{"progress", "board", "status", "place", "ms"} {
				delete(seat, field)
			}
		}
	}
}
