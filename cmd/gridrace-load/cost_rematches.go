package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/store"
)

// rematches compares the cost of opening a room that has had many races with one that has had one.
//
// Each race has a 3 s countdown, so playing them would take an hour. Their logs are written straight to
// the store instead, as the first release wrote them, and then each room is played once more.
func (b *bench) rematches(ctx context.Context) error {
	b.heading("server", "races", "first opening, ms", "CPU for each opening after one more race, ms")
	return b.onEachStore(ctx, func(w *workload) error {
		d := w.deployment
		api, host, err := w.newClient(0).NewPlayer(w.ctx, "")
		if err != nil {
			return err
		}
		rooms := []storedRoom{{"AAAAAA", 1}, {"CCCCCC", 1000 * b.scale}}
		if err := d.storeRooms(w.ctx, host.ID, rooms); err != nil {
			return err
		}
		for _, room := range rooms {
			firstOpening, err := playOnceMore(w.ctx, api, room)
			if err != nil {
				return err
			}
			cpu, openings, err := w.openRepeatedly(room.code)
			if err != nil {
				return err
			}
			b.row(d.target, room.races, formatMillis(firstOpening, 1), formatMillis(cpu, openings))
		}
		return nil
	})
}

// storedRoom is a private room in which the host has raced alone.
type storedRoom struct {
	code  string
	races int
}

// storeRooms stops the node, writes the rooms' logs, and starts the node again.
func (d *deployment) storeRooms(ctx context.Context, host string, rooms []storedRoom) error {
	if err := d.nodes[0].Stop(waitTimeout); err != nil {
		return err
	}
	err := d.withStore(ctx, func(st store.Store) error {
		for _, room := range rooms {
			entries, err := room.log(ctx, host, time.Now())
			if err != nil {
				return err
			}
			if err := st.Load(ctx, "room:"+room.code, entries, time.Hour); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := d.nodes[0].Start(ctx); err != nil {
		return err
	}
	d.awaitPuzzlePools(ctx)
	return nil
}

// log is the room's log in format 1, ending before now. In each race the host solves the same 7×7 Shikaku.
func (r storedRoom) log(ctx context.Context, host string, now time.Time) ([]store.Entry, error) {
	const raceMs, countdownMs, moveMs, limitMs = 8000, 3000, 250, 300_000
	kind, err := kinds.Find("shikaku")
	if err != nil {
		return nil, err
	}
	puzzle, solution, err := kind.Generate(ctx, 7, game.Easy, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return nil, err
	}
	record, err := puzzle.MarshalJSON()
	if err != nil {
		return nil, err
	}
	var moves [][]byte
	for _, move := range solution.Moves() {
		data, err := move.MarshalJSON()
		if err != nil {
			return nil, err
		}
		moves = append(moves, data)
	}

	var entries []store.Entry
	var position store.Position
	add := func(events string, args ...any) {
		position = position.Next()
		entries = append(entries, store.Entry{At: position, Data: fmt.Appendf(nil, `{"v":1,"events":[`+events+`]}`, args...)})
	}
	const (
		settings = `{"kind":"shikaku","size":7,"difficulty":"easy","limitSeconds":300}`
		moved    = `{"type":"moved","at":%[1]d,"player":%[2]q,"move":%[3]s}`
		finished = `{"type":"solved","at":%[1]d,"player":%[2]q},{"type":"finished","at":%[1]d}`
	)
	began := now.UnixMilli() - int64(r.races)*raceMs
	add(`{"type":"created","at":%d,"player":%q,"name":"Host","settings":%s,"origin":{}}`, began, host, settings)
	add(`{"type":"connected","at":%d,"player":%q,"name":"Host","session":"gone"}`, began, host)
	at := began
	for race := range int64(r.races) {
		at = began + race*raceMs
		reveal := at + countdownMs
		add(`{"type":"started","at":%d,"name":"race%d","puzzle":%s,"startAt":%d,"deadline":%d}`, at, race, record, reveal, reveal+limitMs)
		add(`{"type":"revealed","at":%d}`, reveal)
		for i, move := range moves {
			at = reveal + int64(i+1)*moveMs
			if i < len(moves)-1 {
				add(moved, at, host, move)
			} else {
				add(moved+","+finished, at, host, move)
			}
		}
	}
	add(`{"type":"disconnected","at":%d,"player":%q}`, at, host)
	return entries, nil
}

// playOnceMore has the host start a race and give up. It returns how long the room took to open for them.
func playOnceMore(ctx context.Context, host client.Client, room storedRoom) (opening time.Duration, err error) {
	began := time.Now()
	s, err := dialSolo(ctx, host, room.code, false)
	if err != nil {
		return 0, err
	}
	defer s.close()
	state, err := s.awaitPhase(ctx, "finished")
	if err != nil {
		return 0, err
	}
	opening = time.Since(began)
	if state.Race != room.races {
		return 0, fmt.Errorf("the room has had %d races of %d", state.Race, room.races)
	}
	if _, err := s.command(ctx, "rematch", "racing"); err != nil {
		return 0, err
	}
	_, err = s.command(ctx, "giveup", "finished")
	return opening, err
}

// openRepeatedly has a spectator come and go for a quarter of --time, and returns the CPU that the node used.
func (w *workload) openRepeatedly(code string) (cpu time.Duration, openings int, err error) {
	// A node forgets a room when its last socket has gone. The pause lets it do so before the next comes.
	const pause = 25 * time.Millisecond
	d := w.deployment
	d.awaitIdle(w.ctx)
	before := cpuTime(d.nodes...)
	stopAt := time.Now().Add(d.window / 4)
	for time.Now().Before(stopAt) {
		s, err := dialSolo(w.ctx, w.newClient(0), code, true)
		if err != nil {
			return 0, 0, err
		}
		_, err = s.awaitPhase(w.ctx, "finished")
		s.close()
		if err != nil {
			return 0, 0, err
		}
		openings++
		if err := sleep(w.ctx, pause); err != nil {
			return 0, 0, err
		}
	}
	return cpuTime(d.nodes...) - before, openings, nil
}
