package server

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/wire"
)

func backupOf(t *testing.T, s store.Store) []byte {
	var file bytes.Buffer
	must(0, backup.Write(t.Context(), s, &file))
	return file.Bytes()
}

func restored(t *testing.T, s store.Store, file []byte) store.Store {
	must(0, must(backup.Verify(bytes.NewReader(file))).Restore(t.Context(), s))
	return unclosed{s}
}

// unclosed leaves the closing of a store to whoever opened it.
type unclosed struct{ store.Store }

func (unclosed) Close() error { return nil }

func TestAnInstallMovesToRedisAndBack(t *testing.T) {
	t.Parallel()
	source := storetest.Embedded(t)
	history := convert.JSON(playHistory(t, source))
	file := backupOf(t, source)
	storetest.Every(t, func(t *testing.T, open func() store.Store) {
		t.Parallel()
		s := restored(t, open(), file)
		back := restored(t, storetest.Embedded(t), backupOf(t, s))
		resumeHistory(t, s, history)
		resumeHistory(t, back, history)
	})
}

// A format's gridrace.backup is what gridrace backup made of the gridrace.db beside it.
func TestABackupOfEveryReleasedFormatStillRestores(t *testing.T) {
	t.Parallel()
	must(os.Stat(fmt.Sprint("testdata/format-", race.Format)))
	for _, dir := range must(filepath.Glob("testdata/format-*")) {
		storetest.Each(t, func(t *testing.T, open func() store.Store) {
			s := restored(t, open(), must(os.ReadFile(filepath.Join(dir, "gridrace.backup"))))
			resumeHistory(t, s, must(os.ReadFile(filepath.Join(dir, "embedded.json"))))
		})
	}
}

// overtaken lists one name at a time, and lets something happen before one of a backup's steps.
type overtaken struct {
	store.Store
	clock  clock.Clock
	begun  bool
	steps  int // to go
	happen func()
}

func (o *overtaken) step() {
	if !o.begun {
		return
	}
	o.steps--
	if o.steps == 0 {
		o.happen()
	}
}

func (o *overtaken) Time(context.Context) (time.Time, error) {
	o.begun = true
	return o.clock.Now(), nil
}

func (o *overtaken) List(ctx context.Context, class store.Class, visit func([]store.Listed) error) error {
	o.step()
	return o.Store.List(ctx, class, func(page []store.Listed) (err error) {
		for i := 0; i < len(page) && err == nil; i++ {
			o.step()
			err = visit(page[i : i+1])
		}
		return err
	})
}

func TestARaceThatEndsDuringABackupCountsOnceForBothOrIsStillOn(t *testing.T) {
	t.Parallel()
	for name, startsBefore := range map[string]bool{"started before": true, "started during": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for step, more := 1, true; more; step++ {
				t.Run(fmt.Sprint(step), func(t *testing.T) {
					more = false
					more = raceDuringBackup(t, startsBefore, step)
				})
			}
		})
	}
}

// countIn counts the members, with scores up to upTo, of a set and its partitions.
func countIn(t *testing.T, s store.Store, set string, upTo int64) (count int) {
	must(0, s.List(t.Context(), store.Sets, func(page []store.Listed) error {
		for _, listed := range page {
			if listed.Name == set || strings.HasPrefix(listed.Name, set+":") {
				count += must(s.Count(t.Context(), listed.Name, upTo))
			}
		}
		return nil
	}))
	return count
}

// raceDuringBackup has two rated players end a second race at a step, if the backup has that many.
func raceDuringBackup(t *testing.T, startsBefore bool, step int) (happened bool) {
	n := embeddedNode(t)
	ann, bob := n.matchUp(t, "shikaku")
	settle := func() {
		ann.await("finished")
		eventually(t, "settling", func() bool {
			n.rooms.AwaitSettled()
			return countIn(t, n.store, rooms.DueSet, store.MaxScore) == 0
		})
	}
	start := func() {
		first, second := ann.seekMatch("shikaku"), bob.seekMatch("shikaku")
		ann, bob = ann.join(<-first), bob.join(<-second)
		n.reveal(ann, bob)
	}
	ann.play(1, ann.solution().Moves()...) // a draw, so that they are paired again
	bob.play(1, bob.solution().Moves()...)
	settle()
	if startsBefore {
		start()
	}
	n.clock.Advance(2 * time.Minute) // so that neither race counts as recent
	file := backupOf(t, &overtaken{Store: n.store, clock: n.clock, steps: step, happen: func() {
		happened = true
		if !startsBefore {
			start()
		}
		bob.send(wire.Command{Type: "giveup"})
		n.solveAfter(30*time.Second, ann)
		settle()
	}})
	if !happened {
		return false
	}

	s := restored(t, storetest.Embedded(t), file)
	later := startNode(t, s, Options{Options: rooms.Options{Clock: clock.NewManual(n.clock.Now())}})
	eventually(t, "settling", func() bool { return countIn(t, s, rooms.DueSet, 0) == 0 })
	races := 1
	if room, err := later.rooms.Find(ann.state.Code); err == nil && room.Phase == race.Finished {
		races = 2
	}
	leaderboard := map[string]int64{}
	for _, m := range must(s.Ranked(t.Context(), "ratings:shikaku", store.MaxScore, 9)) {
		leaderboard[m.Name] = -m.Score
	}
	for _, c := range []*tab{ann, bob} {
		profile := must(players.In(s).Profile(t.Context(), c.ID))
		if rating := profile.Rating("shikaku"); len(profile.Races) != races || rating.Races != races || int64(rating.Value()) != leaderboard[c.ID] {
			t.Errorf("the logs hold %d results; %s has %d, the rating %+v, and %d on the leaderboard", races, c.Name, len(profile.Races), rating, leaderboard[c.ID])
		}
		stranger(t, later.url).ok("GET", "/api/replays/"+profile.Races[0].ID, nil, new(wire.Replay))
	}
	return true
}
