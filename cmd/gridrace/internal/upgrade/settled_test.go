package upgrade

import (
	"net/http"
	"slices"

	"github.com/gridrace/gridrace/server/wire"
)

// awaitSettled waits until the socket's race has finished, and its player's result has reached every
// place that keeps it. Each of those must agree with the room.
func (s *socket) awaitSettled() {
	s.t.Helper()
	s.awaitPhase("finished")
	rated := s.state.Counts && s.state.Mode == "match"
	if rated { // no test's rated race is a draw
		s.await("the change of rating", func() bool { return s.seat(s.player.id).Change != 0 })
	}
	seat := s.seat(s.player.id)
	s.awaitReplay(seat)
	s.awaitProfile(seat)
	if rated {
		s.awaitRating(seat)
	}
	if s.state.Counts && s.state.Mode == "daily" {
		s.awaitDailyTime(seat)
	}
}

func (s *socket) awaitReplay(seat wire.Player) {
	s.t.Helper()
	path := "/api/replays/" + s.state.Replay
	eventually(s.t, "the replay of "+s.String(), func() bool {
		return s.node.send(request{from: s.player, line: "GET " + path}).status == http.StatusOK
	})
	runs := get[wire.Replay](s.node, s.player, path).Runs
	i := slices.IndexFunc(runs, func(run wire.Run) bool { return run.Player.ID == seat.ID && !run.Ghost })
	if i < 0 {
		s.t.Fatalf("%s has no run in the replay: %+v", s, runs)
	}
	run := runs[i]
	sameResult := run.Status == seat.Status && run.Place == seat.Place && run.Ms == seat.Ms
	samePlay := len(run.Moves) == s.moves && len(run.HintsAtMs) == seat.Hints && run.PenaltyMs == seat.PenaltyMs
	if !sameResult || !samePlay {
		s.t.Errorf("%s ended after %d moves as %+v, but the replay has %+v", s, s.moves, seat, run)
	}
}

func (s *socket) awaitProfile(seat wire.Player) {
	s.t.Helper()
	var entries []wire.PastRace
	eventually(s.t, "the profile of "+s.String(), func() bool {
		races := s.node.profile(s.player).Races
		entries = slices.DeleteFunc(races, func(r wire.PastRace) bool { return r.Replay != s.state.Replay })
		return len(entries) > 0
	})
	if len(entries) > 1 {
		s.t.Errorf("%s has the race in the profile %d times", s, len(entries))
	}
	entry := entries[0]
	if entry.Status != seat.Status || entry.Place != seat.Place || entry.Ms != seat.Ms || entry.Change != seat.Change {
		s.t.Errorf("%s ended as %+v, but the profile has %+v", s, seat, entry)
	}
}

func (s *socket) awaitRating(seat wire.Player) {
	s.t.Helper()
	eventually(s.t, "the rating of "+s.String(), func() bool {
		own := get[wire.Ratings](s.node, s.player, "/api/ratings/"+s.state.Settings.Kind).You
		return own != nil && own.Rating == seat.Rating
	})
}

func (s *socket) awaitDailyTime(seat wire.Player) {
	s.t.Helper()
	eventually(s.t, "the daily time of "+s.String(), func() bool {
		own := get[wire.Leaderboard](s.node, s.player, "/api/daily/"+s.state.Daily.ID+"/leaderboard").You
		return own != nil && own.Ms == seat.Ms
	})
}

// wantRating is for a player who has had rated races of one kind only.
func (n *node) wantRating(p player, rating, races int) {
	n.t.Helper()
	got := n.profile(p).Ratings
	if len(got) != 1 || got[0].Rating != rating || got[0].Races != races || len(got[0].History) != races {
		n.t.Errorf("%s gives %s the ratings %+v, want %d after %d races", n.program.name, p.name, got, rating, races)
	}
}
