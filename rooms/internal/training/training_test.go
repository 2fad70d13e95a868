package training

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/internal/personal"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// trainee is a player whose races are settled directly.
type trainee struct {
	*testing.T
	*Training
	id       string
	accounts players.Players
	replays  map[string]*race.Result
	reviews  int
}

func newTrainee(t *testing.T) *trainee {
	s := storetest.Embedded(t)
	tr := &trainee{T: t, accounts: players.In(s), replays: map[string]*race.Result{}}
	tr.id = must(tr.accounts.Create(t.Context(), "Ann")).ID
	tr.Training = New(Config{
		Store: s,
		RunBehindRaces: func(ctx context.Context, work func(context.Context) error) error {
			tr.reviews++
			return work(ctx)
		},
		Replay: func(_ context.Context, _, id string) (*race.Result, error) { return tr.replays[id], nil },
	})
	return tr
}

// solve settles a fair 5×5 solve, after any changes, and returns the race's id.
func (tr *trainee) solve(ms int64, changes ...func(*race.Result)) string {
	n := len(tr.replays) + 1
	result := &race.Result{
		ID:        fmt.Sprint("race", n),
		StartedAt: int64(1000 + n),
		Settings:  race.Settings{Kind: "shikaku", Size: 5, Difficulty: game.Easy},
		Runs:      []race.Run{{Player: tr.id, Status: race.Solved, Place: 1, Time: ms, Ended: ms}},
	}
	for _, change := range changes {
		change(result)
	}
	tr.replays[result.ID] = result
	must(tr.accounts.Settle(tr.Context(), result))
	return result.ID
}

func (tr *trainee) void(id string) {
	if err := tr.accounts.Void(tr.Context(), tr.id, id); err != nil {
		tr.Fatal(err)
	}
}

// wantSummary checks the 5×5 one.
func (tr *trainee) wantSummary(best, average, before int64) {
	tr.Helper()
	all := must(tr.Summaries(tr.Context(), tr.id))
	got := all[slices.IndexFunc(all, func(s Summary) bool { return s.Best.Size == 5 })]
	if got.Best.Time != best || got.Average != average || got.Before != before {
		tr.Errorf("the summary is %+v, want %d, %d and %d", got, best, average, before)
	}
}

func (tr *trainee) wantComparison(id string, want Comparison) {
	tr.Helper()
	if got := must(tr.Compare(tr.Context(), tr.id, id)); got == nil || *got != want {
		tr.Errorf("%s compares as %+v, want %+v", id, got, want)
	}
}

func larger(r *race.Result) { r.Settings.Size = 9 }

func TestATimeIsComparedWithTheFairOnesBeforeIt(t *testing.T) {
	tr := newTrainee(t)
	first := tr.solve(900)
	for name, spoil := range map[string]func(*race.Result){
		"a hint":   func(r *race.Result) { r.Runs[0].Hints = []int64{1} },
		"imported": func(r *race.Result) { r.Imported = true },
		"seen":     func(r *race.Result) { r.Brought = true },
		"too fast": func(r *race.Result) { r.Runs[0].TooFast = true },
		"a sprint": func(r *race.Result) { r.Mode = race.SprintRoom },
		"unsolved": func(r *race.Result) { r.Runs[0].Status = race.GaveUp },
	} {
		if got := must(tr.Compare(t.Context(), tr.id, tr.solve(1, spoil))); got != nil {
			t.Errorf("with %s, the time compares as %+v", name, got)
		}
	}
	tr.solve(2, larger)
	second := tr.solve(700)
	for range 5 {
		tr.solve(800)
	}
	tr.wantSummary(700, 800, 0)
	last := tr.solve(300)
	tr.wantSummary(300, 700, 800)
	tr.wantComparison(first, Comparison{Time: 900})
	tr.wantComparison(second, Comparison{Time: 700, Best: 900, Average: 900})
	tr.wantComparison(last, Comparison{Time: 300, Best: 700, Average: 800})
	tr.void(last)
	tr.wantSummary(700, 800, 0)
	must(0, tr.accounts.Restore(t.Context(), tr.id, last))
	tr.wantSummary(300, 700, 800)
}

// release writes a full profile as the first release left it: its best 5×5 time is older than its 200 races,
// the oldest twelve of which are 5×5 solves in 600 to 611 ms.
func (tr *trainee) release() {
	solve := func(id string, at int64, size int, ms int64) players.Race {
		return players.Race{ID: id, At: at, Kind: "shikaku", Size: size, Difficulty: game.Easy, Status: race.Solved, Time: ms, Clean: true}
	}
	profile := players.Profile{Bests: []players.Race{solve("ancient", 1, 5, 500)}}
	for i := range int64(200) {
		size := 9
		if i < 12 {
			size = 5
		}
		profile.Races = slices.Insert(profile.Races, 0, solve(fmt.Sprint("old", i), 10+i, size, 600+i))
	}
	must(personal.Update(tr.Context(), tr.config.Store, personal.Profile, tr.id, func(*players.Profile) *players.Profile { return &profile }))
}

func TestTimesOutlastTheProfile(t *testing.T) {
	tr := newTrainee(t)
	tr.release()
	tr.wantSummary(500, 609, 604)
	best := tr.solve(400)
	tr.void("old11") // which was copied out a moment ago
	for range 15 {
		tr.solve(50, larger)
	}
	tr.wantComparison(best, Comparison{Time: 400, Best: 500, Average: 608})
	tr.void(best)
	tr.wantSummary(500, 608, 603)

	kept := *must(personal.Get[[]players.FairTime](t.Context(), tr.config.Store, personal.Times, tr.id))
	if small := slices.DeleteFunc(kept, func(t players.FairTime) bool { return t.Size != 5 }); len(small) != 11 {
		t.Errorf("%d times are kept, want the last ten and the best", len(small))
	}
}

// stalling gives a result a run that waits before its first move, and returns the technique that it waited at.
func stalling(t *testing.T) (change func(*race.Result), technique string) {
	kind := must(kinds.Find("shikaku"))
	puzzle, solution, err := kind.Generate(t.Context(), 5, game.Easy, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	return func(r *race.Result) {
		r.Puzzle = must(puzzle.MarshalJSON())
		for _, move := range solution.Moves() {
			r.Runs[0].Moves = append(r.Runs[0].Moves, race.TimedMove{At: r.Runs[0].Ended, Move: must(move.MarshalJSON())})
		}
	}, must(puzzle.Empty().Hint(t.Context(), solution)).Technique
}

func TestEachRaceIsReviewedOnceForItsCosts(t *testing.T) {
	tr := newTrainee(t)
	stall, technique := stalling(t)
	want := func(races, reviews int, ms int64) {
		t.Helper()
		got := must(tr.Costs(t.Context(), tr.id))
		cost := Cost{Kind: "shikaku", Technique: technique, Stalls: races, Time: ms}
		if got.Races != races || got.Incomplete || !slices.Equal(got.Techniques, []Cost{cost}) || tr.reviews != reviews {
			t.Fatalf("after %d reviews the costs are %+v, want %+v after %d", tr.reviews, got, cost, reviews)
		}
	}
	tr.solve(5000, stall)
	walkedAway := tr.solve(600_000, stall)
	tr.replays[tr.solve(7000, stall)] = nil // its replay has expired
	tr.solve(8000, stall, func(r *race.Result) { r.Mode = race.SprintRoom })
	want(2, 2, 5000+longestStall)
	want(2, 2, 5000+longestStall)
	tr.void(walkedAway)
	want(1, 2, 5000)

	for range reviewedRaces {
		tr.solve(3000, stall)
	}
	want(reviewedRaces, 2+reviewedRaces, reviewedRaces*3000)
	if kept := *must(personal.Get[stallsByRace](t.Context(), tr.config.Store, personal.Stalls, tr.id)); len(kept) != reviewedRaces {
		t.Errorf("%d races are kept", len(kept))
	}
}

func TestABusyNodePutsTrainingOff(t *testing.T) {
	tr := newTrainee(t)
	stall, _ := stalling(t)
	tr.solve(5000, stall)
	for range maxJobs {
		tr.jobs <- struct{}{}
	}
	if _, err := tr.Drill(t.Context(), "shikaku", "only-reach"); !errors.Is(err, ErrBusy) {
		t.Errorf("a drill fails with %v", err)
	}
	if costs := must(tr.Costs(t.Context(), tr.id)); !costs.Incomplete || costs.Races != 0 {
		t.Errorf("the costs are %+v", costs)
	}
	<-tr.jobs
	if costs := must(tr.Costs(t.Context(), tr.id)); costs.Incomplete || costs.Races != 1 {
		t.Errorf("with room for a job, the costs are %+v", costs)
	}
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if _, err := tr.Drill(late, "shikaku", "trial"); !errors.Is(err, ErrBusy) {
		t.Errorf("a drill that ran out of time fails with %v", err)
	}
}
