package events

import (
	"github.com/gridrace/gridrace/rooms/internal/events/internal/contest"
	"github.com/gridrace/gridrace/rooms/race"
)

// heatRoom is a heat's room at one moment, with its racers as a spectator sees them. Those take work to list,
// and each refresh needs them several times.
type heatRoom struct {
	race.State
	racers []race.Player
}

func heatRoomOf(room race.State) heatRoom { return heatRoom{room, room.View("", 0).Players} }

// heatState also keeps the room in memory for a while, since this node may have no connection in it.
func (es *Events) heatState(code string) (race.State, error) {
	if _, held := es.heldHeats.LoadOrStore(code, nil); held {
		return es.config.Rooms.State(code)
	}
	conn, room, err := es.config.Rooms.Open(code, "", "")
	if err != nil {
		es.heldHeats.Delete(code)
		return room, err
	}
	es.later(func() {
		conn.Close()
		es.heldHeats.Delete(code)
	})
	return room, nil
}

// runsOf returns none for a room that is lost.
func runsOf(room heatRoom) (runs []contest.Run) {
	result := room.Result(room.Deadline())
	if result == nil {
		return nil
	}
	progress := map[string]float64{}
	for _, p := range room.racers {
		progress[p.ID] = p.Progress
	}
	for _, run := range result.Runs {
		runs = append(runs, contest.Run{Player: run.Player, Status: run.Status, Time: run.Time, Score: run.Score, Progress: progress[run.Player], TooFast: run.TooFast})
	}
	return runs
}
