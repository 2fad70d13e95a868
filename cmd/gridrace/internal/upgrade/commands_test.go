package upgrade

import (
	"fmt"
	"strings"
	"testing"
)

// badCommands are frames that one viewer of a room sends, by the code that they are refused with.
type badCommands struct {
	where  string
	room   string
	from   player
	watch  bool
	frames map[string][]string
}

func TestTwoReleasesRefuseACommandInTheSameWords(t *testing.T) {
	forEachRelease(t, func(t *testing.T, p pair) {
		avoidMidnight()
		released, current := p.serveBoth(t)
		for _, bad := range listBadCommands(released) {
			// The second socket takes the seat from the first, so they take turns.
			want := bad.refusals(released)
			got := bad.refusals(current)
			p.compare(t, bad.where, want, got)
		}
	})
}

// refusals returns the error message for each frame.
func (bad badCommands) refusals(n *node) object {
	s := n.dial(bad.from, bad.room, bad.watch)
	refusals := object{}
	for code, frames := range bad.frames {
		for _, frame := range frames {
			s.send(frame)
			refusal := decode[object](n.t, s.next("error"))
			if refusal["code"] != code {
				n.t.Errorf("%s: %s answers %s with %v, want the code %s", bad.where, n.program.name, frame, refusal, code)
			}
			refusals[frame] = refusal
		}
	}
	return refusals
}

// listBadCommands brings a room into every lasting state that refuses something.
func listBadCommands(n *node) []badCommands {
	ann, bob, cat := n.newPlayer("Ann"), n.newPlayer("Bob"), n.newPlayer("Cat")
	imported := `{"puzzle":"` + importedLink + `"}`
	match := n.enter(newMatch(n, ann, n, bob), ann, bob)
	lobby := n.enter(n.newRoom(ann, imported), ann, bob)
	racing := n.enter(n.newRoom(ann, imported), ann, bob)
	heyawake := n.enter(n.newRoom(ann, `{"kind":"heyawake"}`), ann)
	finished := n.enter(n.newRoom(ann, imported), ann)
	daily := n.enter(n.newAttempt(ann), ann)
	for _, r := range []*room{racing, heyawake, finished, daily} {
		r.host().send(start)
	}
	full := n.enter(n.newRoom(ann, imported), ann).host()
	for range 49 {
		full.send(`{"type":"bot","strength":1}`)
	}
	full.await("50 seats to be taken", func() bool { return len(full.state.Players) == 50 })
	finished.finish()
	daily.finish()
	match.host().awaitPhase("racing")
	heyawake.host().awaitPhase("racing")
	quitter := racing.guest()
	quitter.awaitPhase("racing")
	quitter.send(giveUp)
	quitter.await("Bob to give up", func() bool { return quitter.seat(bob.id).Status == "gave_up" })

	move := func(move string) string { return `{"type":"move","n":1,"move":` + move + `}` }
	configure := func(settings string) string { return `{"type":"configure","settings":` + settings + `}` }
	bot, settings, remove := `{"type":"bot","strength":1}`, configure(`{"kind":"shikaku"}`), `{"type":"remove","player":"NONE"}`
	type frames = map[string][]string

	return []badCommands{
		{where: "the host in a lobby", room: lobby.code, from: ann, frames: frames{
			"bad_request": {
				`{`, `[]`, `{}`, `{"type":"dance"}`, `{"type":7}`, `{"type":"move","n":"one"}`, `{"type":"configure"}`,
				configure(`7`), configure(`{"size":"big"}`), configure(`{"listed":1}`),
				`{"type":"bot"}`, `{"type":"bot","strength":5}`, `{"type":"react","reaction":"boo"}`,
				remove, fmt.Sprintf(`{"type":"remove","player":%q}`, ann.id),
			},
			"bad_settings": {
				configure(`{}`), configure(`{"kind":"chess"}`), configure(`{"kind":"heyawake"}`),
				configure(`{"kind":"heyawake","size":99}`), // the other kinds' sizes, and the difficulties, have grown
				configure(`{"kind":"shikaku","limitSeconds":1}`), configure(`{"kind":"shikaku","hintSeconds":601}`),
				configure(`{"kind":"shikaku","bestOf":2}`),
			},
			"bad_name":    {`{"type":"rename"}`, `{"type":"rename","name":"` + strings.Repeat("n", 25) + `"}`},
			"wrong_phase": {move(undo), askHint, giveUp, rematch},
		}},
		{where: "a guest in a lobby", room: lobby.code, from: bob, frames: frames{"not_host": {start, bot, settings, remove}}},
		{where: "a spectator", room: lobby.code, from: stranger, watch: true, frames: frames{
			"not_seated":   {start, move(undo), askHint, giveUp, rematch, bot, settings, remove, `{"type":"react","reaction":"wow"}`},
			"unauthorized": {`{"type":"rename","name":"Sam"}`},
		}},
		{where: "the host of a full room", room: full.state.Code, from: ann, frames: frames{"full": {bot}}},
		{where: "a racer", room: racing.code, from: ann, frames: frames{
			"bad_move": {
				`{"type":"move","n":1}`, move(`7`), move(`{}`), move(`{"op":"fly"}`), move(`{"op":"draw"}`),
				move(`{"op":"draw","rect":[0,0,9,9]}`), move(`{"op":"draw","rect":[0,0,0,1]}`), move(`{"op":"erase","cell":[9,9]}`),
			},
			"out_of_order": {`{"type":"move","move":{"op":"undo"}}`, `{"type":"move","n":5,"move":{"op":"undo"}}`},
			"wrong_race":   {`{"type":"move","n":1,"race":2,"move":{"op":"undo"}}`, `{"type":"hint","race":2}`, `{"type":"giveup","race":2}`},
			"wrong_phase":  {start, rematch, bot, settings},
			"hints_off":    {askHint},
		}},
		{where: "a racer at Heyawake", room: heyawake.code, from: ann, frames: frames{"bad_move": {
			move(`{"op":"draw","rect":[0,0,1,1]}`), move(`{"op":"set","to":"black"}`),
			move(`{"op":"set","cells":[[0,0]],"to":"red"}`), move(`{"op":"set","cells":[[99,0]],"to":"dot"}`),
		}}},
		{where: "a racer who gave up", room: racing.code, from: bob, frames: frames{"not_solving": {move(undo), askHint, giveUp}}},
		{where: "a latecomer", room: racing.code, from: cat, frames: frames{"not_solving": {move(undo), askHint, giveUp}}},
		{where: "the host after a race", room: finished.code, from: ann, frames: frames{
			"wrong_phase": {start, askHint, giveUp, `{"type":"move","n":99,"move":{"op":"undo"}}`},
			"wrong_race":  {`{"type":"rematch","race":2}`},
		}},
		{where: "a racer in a match", room: match.code, from: ann, frames: frames{
			"not_host": {bot, settings, remove}, "hints_off": {askHint}, "wrong_phase": {start, rematch},
		}},
		{where: "an outsider in a match", room: match.code, from: cat, frames: frames{"not_seated": {move(undo), rematch}}},
		{where: "a player after a daily", room: daily.code, from: ann, frames: frames{"not_host": {rematch, bot, settings}}},
	}
}
