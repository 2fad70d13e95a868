package race

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// shownTo is all that the room's members and a stranger can learn of it, but their moves and their open hint.
func shownTo(t *testing.T, s State) string {
	var all []any
	for _, m := range append([]member{{}}, s.members...) {
		v := s.View(m.id, s.at)
		if s.phase == Finished {
			v.Hint = nil
		}
		all = append(all, v, v.Own.Board(), v.Own.Puzzle(), v.Own.Count(), v.Own.PuzzleIndex(), v.Own.MovesBefore())
	}
	due, _ := s.Due()
	all = append(all, due, s.Revision(), s.StartsItself(), s.KeepUntil(), s.LastResult().Summary())
	data, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// checkSnapshots folds a log twice, and takes one copy through a snapshot at each finish.
func checkSnapshots(t *testing.T, log [][]byte) (finishes int) {
	var whole, trimmed State
	for _, entry := range log {
		before := whole.RacesFinished()
		whole, trimmed = mustFold(t, whole, entry), mustFold(t, trimmed, entry)
		if whole.RacesFinished() > max(before, 0) && whole.phase != Racing {
			finishes++
			data, err := trimmed.Snapshot()
			if err != nil {
				t.Fatal(err)
			}
			if ops := strings.Count(string(data), `"op"`); whole.phase == Finished && ops > whole.count((*member).ghost) {
				t.Fatalf("the snapshot has moves: %s", data)
			}
			trimmed, err = FromSnapshot(data)
			if err != nil {
				t.Fatal(err)
			}
		}
		if finishes == 0 {
			continue
		}
		if got, want := shownTo(t, trimmed), shownTo(t, whole); got != want {
			t.Fatalf("after %s, the trimmed room shows\n%s\nwant\n%s", entry, got, want)
		}
	}
	return finishes
}

func TestARoomGoesOnFromASnapshotAsFromItsLog(t *testing.T) {
	finishes := 0
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 2))
		r := lobby(t, "ann")
		for range 300 {
			r.now += []int64{0, 1, 700, 4000, rng.Int64N(100 * second)}[rng.IntN(5)]
			_ = r.do(r.randomCommand(rng))
		}
		finishes += checkSnapshots(t, r.log)
	}
	if finishes < 20 {
		t.Errorf("only %d races finished", finishes)
	}
}

func TestEveryModeShowsItsResultFromASnapshot(t *testing.T) {
	files, _ := filepath.Glob(fmt.Sprintf("testdata/format-%d/*.txt", Format))
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		finishes := 0
		for room := range strings.SplitSeq(string(data), "room\n") {
			var log [][]byte
			for line := range strings.Lines(room) {
				if strings.HasPrefix(line, "{") {
					log = append(log, []byte(line))
				}
			}
			finishes += checkSnapshots(t, log)
		}
		if finishes == 0 {
			t.Errorf("%s has no finish", file)
		}
	}
}

// A fixture is a snapshot, and on the next line the outcome that its room showed before the trim.
func TestStoredSnapshotsKeepTheirResults(t *testing.T) {
	if *record {
		r := racing(t, "ann", "bob")
		r.must(r.move("bob", drawLeft), r.move("ann", drawLeft))
		r.now += 5 * second
		r.must(r.move("ann", drawRight), GiveUp{as("bob")})
		data, err := r.Snapshot()
		if err == nil {
			err = os.WriteFile(fmt.Sprintf("testdata/format-%d/finished.snapshot", Format), fmt.Appendf(data, "\n%s", outcome(r.State)), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for format := 2; format <= Format; format++ {
		data, err := os.ReadFile(fmt.Sprintf("testdata/format-%d/finished.snapshot", format))
		if err != nil {
			t.Fatal(err)
		}
		snapshot, want, _ := strings.Cut(string(data), "\n")
		s, err := FromSnapshot([]byte(snapshot))
		if err != nil || outcome(s) != want {
			t.Errorf("format %d gives %s, %v\nwant %s", format, outcome(s), err, want)
		}
	}
}
