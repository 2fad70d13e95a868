package race

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestARestoredCheckpointIsTheStateItself(t *testing.T) {
	filled := map[string]bool{} // the fields of State that some checkpoint has kept
	for seed := range uint64(30) {
		rng := rand.New(rand.NewPCG(seed, 1))
		r := lobby(t, "ann")
		var folded State
		for range 300 {
			r.now += []int64{0, 1, 700, 4000, rng.Int64N(100 * second)}[rng.IntN(5)]
			_ = r.do(r.randomCommand(rng))
			_ = r.do(Remove{as(r.host), []string{"dee", "", "", "", "", ""}[rng.IntN(6)]})
			_ = r.do(KeyCommentary{"key"})
			_ = r.do(Settle{Race: r.number, Ratings: []RatingChange{{"ann", 1500, 1500 + r.number}}})
			for ; len(r.log) > 0; r.log = r.log[1:] {
				folded = mustFold(t, folded, r.log[0])
			}
			if folded.phase != Countdown {
				continue
			}
			want := folded
			want.lastResult, want.lastDeadline = nil, 0
			wantRestored(t, want)
			for field, value := range reflect.ValueOf(want).Fields() {
				filled[field.Name] = filled[field.Name] || !value.IsZero()
			}
		}
	}
	exempt := []string{"origin", "initialPuzzle", "quota", "dueAt", "endAt", "interim", "lastResult", "lastDeadline", "later"} // the next test has the first three, and a sprint's the last
	for field, wasFilled := range filled {
		if !wasFilled && !slices.Contains(exempt, field) {
			t.Errorf("no checkpoint had anything in %s", field)
		}
	}
}

func TestACheckpointKeepsWhatARoomWasMadeWith(t *testing.T) {
	r := lobby(t, "ann")
	setup := r.start("ann", false).Setup
	create := Create{
		Player: "ann", Name: "ann", Puzzle: setup.Puzzle, GhostName: "Bob",
		Origin: Origin{Imported: true, CellFloor: 5, Daily: &Daily{ID: "shikaku", Number: 3, Ends: 9}},
		Ghost:  &Bot{Ghost: "bob", Extra: 20, Script: Script{{At: 1, Move: []byte(drawLeft)}}},
	}
	s, _, _ := Decide(State{}, create, 1)
	s, _, _ = Decide(s, Connect{as("ann"), "ann"}, 2)
	setup.For, setup.Format, setup.Quota = s.settings, Format, QuotaLast
	s, _, err := Decide(s, Start{Caller: as("ann"), Setup: setup}, 3)
	if err != nil {
		t.Fatal(err)
	}
	wantRestored(t, s)
}

func TestACheckpointOfAnotherReleaseIsRefused(t *testing.T) {
	r := lobby(t, "ann")
	_ = r.do(r.start("ann", false))
	data, err := r.Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range []string{`"version":`, `"rules":`} {
		if _, err := Restore([]byte(strings.Replace(string(data), field, field+"9", 1))); err == nil {
			t.Errorf("a later %s was restored", field)
		}
	}
}

func wantRestored(t *testing.T, want State) {
	t.Helper()
	data, err := want.Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	got, err := Restore(data)
	want.dueAt = 0 // only a cache
	if len(want.members) == 0 {
		want.members = nil
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("restored %+v, %v\nwant %+v", got, err, want)
	}
}

func mustFold(t *testing.T, s State, entry []byte) State {
	t.Helper()
	next, err := Fold(s, entry)
	if err != nil {
		t.Fatal(err)
	}
	return next
}
