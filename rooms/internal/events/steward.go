package events

import (
	"context"
	"slices"
	"sync"

	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/race"
)

// heatReport is a heat after the steward's visit.
type heatReport struct {
	room heatRoom
	err  error
}

// lost reports whether the heat's room has expired or is damaged, and so will never have a result.
func (h heatReport) lost() bool { return live.Unusable(h.err) }

// steward makes the running round's heats agree with the log, ends the round if it has nobody left to wait
// for, and records the heats that are over. It returns the event after that.
func (r *replica) steward(at point, readAt int64, people contest.People) (_ point, err error) {
	round, running := at.state.Running()
	if !running {
		r.refresher.lastSeen = nil
		return at, nil
	}
	mayBegin := r.events.mayBegin(round, readAt)
	heats := r.visitHeats(at.state, round, mayBegin, people)
	if !round.Ending && waitedOut(heats, r.events.config.Member.Now()) {
		at, err = r.log.do(func(s contest.State) ([]contest.Change, error) { return s.End(round.Number), nil })
		if err != nil {
			return at, err
		}
		round.Ending = true
		heats = r.visitHeats(at.state, round, mayBegin, people)
	}
	results := map[string][]contest.Run{}
	for i, heat := range heats {
		code := round.Heats[i].Room
		if at.state.Awaits(code) && (heat.lost() || heat.room.Phase() == race.Finished) {
			results[code] = runsOf(heat.room)
		}
	}
	if len(results) == 0 {
		return at, nil
	}
	return r.log.do(func(s contest.State) (changes []contest.Change, _ error) {
		for _, heat := range round.Heats {
			if runs, isOver := results[heat.Room]; isOver {
				changes = append(changes, s.FinishHeat(heat.Room, runs)...)
			}
		}
		return changes, nil
	})
}

// waitedOut holds once someone is done, and nobody who is still solving is worth waiting for. While nobody is
// done, nobody is waiting: after an outage everyone is away, and must have time to come back.
func waitedOut(heats []heatReport, now int64) bool {
	anyoneDone := false
	for _, heat := range heats {
		if heat.lost() {
			continue
		}
		if heat.err != nil || !heat.room.WaitedOut(now) {
			return false
		}
		isDone := func(p race.Player) bool { return p.Status != race.Solving }
		anyoneDone = anyoneDone || slices.ContainsFunc(heat.room.racers, isDone)
	}
	return anyoneDone
}

// visitHeats waits only briefly, so that one heat on a hung shard does not hold up the others.
func (r *replica) visitHeats(state contest.State, round contest.Round, mayBegin bool, people contest.People) []heatReport {
	es := r.events
	names := map[string]string{} // of those who keep their seats; made here, since a slow visit outlives this refresh
	for _, heat := range round.Heats {
		for _, player := range heat.Players {
			if !state.Disqualified(player, people) {
				names[player] = state.Person(player, people).Name
			}
		}
	}
	reports := make([]heatReport, len(round.Heats))
	var visits sync.WaitGroup
	for i, heat := range round.Heats {
		visits.Go(func() {
			reports[i].room, reports[i].err = cluster.GetBriefly(es.ctx, es.config.Member, func(context.Context) (heatRoom, error) {
				return r.visit(heat, round, mayBegin, state.Commentary(), names)
			})
		})
	}
	visits.Wait()

	seen := map[string]heatRoom{}
	for i, heat := range round.Heats {
		if reports[i].err == nil {
			seen[heat.Room] = reports[i].room
		} else if earlier, ok := r.refresher.lastSeen[heat.Room]; ok {
			seen[heat.Room] = earlier
		}
	}
	r.refresher.lastSeen = seen
	return reports
}

// visit gives a heat's room the commands that it has not had yet.
func (r *replica) visit(heat contest.Heat, round contest.Round, mayBegin bool, commentary string, names map[string]string) (heatRoom, error) {
	room, err := r.events.heatState(heat.Room)
	if err != nil {
		return heatRoom{}, err
	}
	found := heatRoomOf(room)
	commands := commandsDue(found, heat, round, mayBegin, names)
	if room.Phase() == race.Finished || len(commands) == 0 && room.HasCommentary(commentary) {
		return found, nil
	}
	for _, command := range commands {
		room, err = r.events.config.Rooms.Do(heat.Room, command)
		if err != nil {
			return heatRoom{}, err
		}
	}
	room, err = r.keyHeat(heat.Room, room, commentary)
	if err != nil {
		return heatRoom{}, err
	}
	return heatRoomOf(room), nil
}

// commandsDue takes the names of the racers who keep their seats.
func commandsDue(room heatRoom, heat contest.Heat, round contest.Round, mayBegin bool, names map[string]string) (commands []race.Command) {
	if room.Phase() == race.Lobby && (mayBegin || round.Ending) {
		commands = append(commands, race.Begin{RaceID: heat.RaceID, RevealAt: round.RevealAt})
	}
	for _, p := range room.racers {
		name, keepsSeat := names[p.ID]
		switch {
		case !keepsSeat && !p.Removed:
			commands = append(commands, race.Eject{Player: p.ID})
		case keepsSeat && name != p.Name:
			commands = append(commands, race.Relabel{Player: p.ID, Name: name})
		}
	}
	if round.Ending {
		commands = append(commands, race.Halt{})
	}
	return commands
}

// keyHeat gives a heat the commentator's key. It then reads the log again, since the key may be one that was
// revoked through another node a moment ago.
func (r *replica) keyHeat(code string, room race.State, key string) (_ race.State, err error) {
	for !room.HasCommentary(key) {
		room, err = r.events.config.Rooms.Do(code, race.KeyCommentary{Key: key})
		if err != nil {
			return room, err
		}
		at, err := r.log.read()
		if err != nil {
			return room, err
		}
		key = at.state.Commentary()
	}
	return room, nil
}
