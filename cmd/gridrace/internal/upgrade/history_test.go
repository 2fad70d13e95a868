package upgrade

import "github.com/gridrace/gridrace/server/wire"

// importedLink is a 4×3 Shikaku whose rectangles are its rows.
const importedLink = "https://puzz.link/p?shikaku/4/3/4i4i4i"

// history is what the players of a store know of it: their tokens, room codes and links.
type history struct {
	ann, bob player
	cat      player // renamed, and has a void result
	dan      player // banned
	eve      player // deleted

	// In mid-race. Series and match are on their second race.
	series, match, heyawake, attempt *room
	// Not started.
	lobby, ghost *room
	// Finished.
	imported, solvedDaily *room

	replays  []string // Ann may see all of them
	ghostRun wire.Run // the run that the ghost plays
	transfer string   // the secret of Cat's unused link
}

func (h *history) rooms() map[string]*room {
	return map[string]*room{
		"series": h.series, "match": h.match, "heyawake": h.heyawake, "attempt": h.attempt,
		"lobby": h.lobby, "ghost": h.ghost, "imported": h.imported, "solved daily": h.solvedDaily,
	}
}

// writeHistory stores some of everything. When it returns, only the clock and one bot still move.
func writeHistory(n *node) *history {
	avoidMidnight()
	h := &history{
		ann: n.newPlayer("Ann"), bob: n.newPlayer("Bob"), cat: n.newPlayer("Cat"),
		dan: n.newPlayer("Dan"), eve: n.newPlayer("Eve"),
	}
	h.startRaces(n)
	voidDaily := n.enter(n.newAttempt(h.cat), h.cat)
	voidDaily.host().send(start)
	bannedDaily := n.enter(n.newAttempt(h.dan), h.dan)
	bannedDaily.host().send(start)

	// A mistake and a hint, for the replays' reviews.
	h.series.guest().play(`{"op":"draw","rect":[0,0,6,6]}`, undo)
	h.solvedDaily.host().takeHint()
	for _, r := range []*room{h.series, h.match, h.imported, h.solvedDaily, voidDaily, bannedDaily} {
		r.finish()
		h.replays = append(h.replays, r.host().state.Replay)
	}
	h.series.host().send(rematch)
	h.match.host().send(rematch)
	h.match.guest().send(rematch)

	h.openLobbies(n)
	h.changePlayers(n, voidDaily.host().state.Replay)
	h.playOpenings(n)
	return h
}

// startRaces does not wait for the countdowns, so that they overlap.
func (h *history) startRaces(n *node) {
	h.match = n.enter(newMatch(n, h.ann, n, h.bob), h.ann, h.bob)
	h.series = n.enter(n.newRoom(h.ann, `{"kind":"shikaku","size":6,"bestOf":3,"hintSeconds":30,"hideBoards":true}`), h.ann, h.bob)
	h.heyawake = n.enter(n.newRoom(h.bob, `{"kind":"heyawake","hintSeconds":1,"limitSeconds":7200,"listed":true}`), h.bob, h.cat)
	h.heyawake.host().addBot(4)
	h.imported = n.enter(n.newRoom(h.ann, `{"puzzle":"`+importedLink+`"}`), h.ann, h.eve)
	h.solvedDaily = n.enter(n.newAttempt(h.ann), h.ann)
	h.attempt = n.enter(n.newAttempt(h.bob), h.bob)
	for _, r := range []*room{h.series, h.heyawake, h.imported, h.solvedDaily, h.attempt} {
		r.host().send(start)
	}
}

func (h *history) openLobbies(n *node) {
	h.lobby = n.enter(n.newRoom(h.bob, `{"puzzle":"`+importedLink+`"}`), h.bob, h.ann)
	host := h.lobby.host()
	host.addBot(1)
	host.send(`{"type":"configure","settings":{"kind":"shikaku","size":9,"difficulty":"medium","bestOf":5}}`)
	host.await("the new settings", func() bool { return host.state.Settings.BestOf == 5 })

	replay := "/api/replays/" + h.imported.host().state.Replay
	h.ghostRun = get[wire.Replay](n, h.bob, replay).Runs[0]
	h.ghost = n.enter(call[wire.Code](n, h.bob, "POST "+replay+"/ghost", `{"run":0}`).Code, h.bob)
}

func (h *history) changePlayers(n *node, catsDaily string) {
	h.cat.name = "Catherine"
	call[wire.Session](n, h.cat, "PATCH /api/session", `{"name":"Catherine"}`)
	h.transfer = call[wire.Transfer](n, h.cat, "POST /api/session/transfer", "").Secret
	n.admin("void", h.cat.id, catsDaily)

	n.admin("ban", h.dan.id)

	host := h.imported.host()
	h.imported.guest().send(`{"type":"leave"}`)
	host.await("Eve to leave", func() bool { return host.seat(h.eve.id).Left })
	h.imported.players = []player{h.ann}
	call[object](n, h.eve, "DELETE /api/session", "")
}

func (h *history) playOpenings(n *node) {
	for _, r := range []*room{h.series, h.match, h.heyawake, h.attempt} {
		for _, s := range r.sockets {
			s.playOpening()
		}
	}
	h.series.host().takeHint()
	h.heyawake.host().takeHint()
	h.heyawake.host().awaitBotMove()

	// Cat comes after the reveal, and so waits for the next race.
	h.series.players = append(h.series.players, h.cat)
	h.series.joinAll(n)
}
