package race

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridrace/gridrace/game"
)

// statedGrace is the absence that docs/competition.md says costs nothing.
const statedGrace = 60 * second

// step is one thing that some players do. They are connected while they do it.
type step struct {
	at      int64
	players []string
	command Command
}

// opening returns a room of a mode, just before its first race, and the people in it.
func opening(t *testing.T, mode Mode, format int, rng *rand.Rand) (*room, []string) {
	r := &room{t: t, now: 1_000_000}
	create := Create{Format: format, Origin: Origin{Mode: mode}, Settings: Settings{Kind: "shikaku", LimitSeconds: 90}}
	people := []string{"ann", "bob", "cy"}
	switch mode {
	case Match:
		people = people[:2]
		create.Origin.Invited = []Entrant{{"ann", "ann", 1500}, {"bob", "bob", 1500}}
	case Attempt:
		people = people[:1]
		create.Player, create.Name, create.Settings.HintSeconds = "ann", "ann", 20
		create.Origin.Invited, create.Origin.Daily = []Entrant{{"ann", "ann", 0}}, &Daily{"shikaku", 1, r.now + 40*second}
		create.Puzzle = r.start("ann", false).Setup.Puzzle
	case Heat:
		return heat(t, people...), people
	case SprintHeat:
		for _, p := range people {
			create.Origin.Invited = append(create.Origin.Invited, Entrant{ID: p, Name: p})
		}
		create.Puzzle = r.start("", false).Setup.Puzzle
		create.Later = slices.Repeat([]game.Puzzle{create.Puzzle}, 5)
		r.must(create, Begin{RaceID: "race-1", RevealAt: r.now + countdown})
		r.connect(people...)
		return r, people
	default:
		create.Player, create.Name = "ann", "ann"
		create.Settings.BestOf, create.Settings.HintSeconds = 3, 30
	}
	r.must(create)
	r.connect(people...)
	if mode == Private && rng.IntN(2) == 0 {
		r.must(AddBot{as("ann"), 1})
	}
	if mode == Match {
		r.must(r.start("", false))
	}
	return r, people
}

// playAtRandom plays with nobody ever away, and returns what was done.
func (r *room) playAtRandom(people []string, rng *rand.Rand) (steps []step) {
	for range 60 {
		r.wait([]int64{1, 300, 2000, 2000, 15 * second, 50 * second}[rng.IntN(6)])
		p := people[rng.IntN(len(people))]
		next := step{at: r.now, players: []string{p}}
		switch roll := rng.IntN(40); {
		case r.StartsItself():
			next.players, next.command = people, r.start("", false)
		case r.betweenRaces():
			p = cmp.Or(r.host, p) // anyone else's request would start the race if they stood in for the host
			next.players, next.command = []string{p}, r.start(p, r.phase == Finished)
		case roll == 0 && len(people) > 2:
			next.command = Leave{as(p)}
			people = slices.DeleteFunc(slices.Clone(people), func(other string) bool { return other == p })
		case roll < 5:
			next.command = GiveUp{as(p)}
		case roll < 10 && r.Own(p).Board() != nil:
			next.command = r.hint(p)
		default:
			next.command = r.move(p, []string{drawLeft, drawRight}[r.Own(p).Count()%2])
		}
		_ = r.do(next.command)
		steps = append(steps, next)
	}
	return steps
}

// withDrops adds absences within the grace, between each player's own steps.
func withDrops(steps []step, people []string, from int64, rng *rand.Rand) []step {
	all := slices.Clone(steps)
	for _, p := range people {
		free := from
		for _, own := range steps {
			if !slices.Contains(own.players, p) {
				continue
			}
			for own.at-free > 2 && rng.IntN(4) > 0 {
				leaves := free + 1 + rng.Int64N(min(own.at-free-2, 5*second))
				free = leaves + 1 + rng.Int64N(min(own.at-leaves-1, statedGrace-1))
				all = append(all, step{at: leaves, command: Disconnect{as(p)}}, step{at: free, command: Connect{as(p), p}})
			}
			free = own.at
		}
	}
	slices.SortStableFunc(all, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	return all
}

// outcomes is every race's result, which decides any rating, and then the score and the host.
func (r *room) outcomes() (lines []string) {
	var s State
	for _, entry := range r.log {
		last := s.lastResult
		s = mustFold(r.t, s, entry)
		if s.lastResult != last {
			for _, run := range s.lastResult.Runs {
				lines = append(lines, fmt.Sprint(s.number, s.lastResult.Counts, run.Player, run.Status, run.Place, run.Won, run.Time))
			}
		}
	}
	v := s.View("", 0)
	for _, p := range v.Players {
		lines = append(lines, fmt.Sprint(p.ID, p.Wins))
	}
	return append(lines, v.Host, v.Champion)
}

// dropsMatter plays the same steps with and without absences. It returns the second room, and any difference.
func dropsMatter(t *testing.T, mode Mode, format int, seed uint64) (*room, string) {
	rng := rand.New(rand.NewPCG(seed, 0))
	steady, people := opening(t, mode, format, rng)
	flaky := &room{t: t, State: steady.State, now: steady.now, log: slices.Clone(steady.log)}
	for _, next := range withDrops(steady.playAtRandom(people, rng), people, flaky.now, rng) {
		flaky.wait(next.at - flaky.now)
		_ = flaky.do(next.command)
	}
	if want, got := steady.outcomes(), flaky.outcomes(); !slices.Equal(got, want) {
		return flaky, fmt.Sprintf("%q\nbecame\n%q", want, got)
	}
	return flaky, ""
}

func TestAnAbsenceWithinTheGraceChangesNoPlaceScoreHostOrRating(t *testing.T) {
	for _, mode := range Modes() {
		for seed := range uint64(100) {
			if _, difference := dropsMatter(t, mode, Format, seed); difference != "" {
				t.Fatalf("%s, seed %d:\n%s", mode.Name(), seed, difference)
			}
		}
	}
}

func TestThatPropertyFailsUnderTheFirstRules(t *testing.T) {
	for _, mode := range []Mode{Private, Match} {
		found := false
		for seed := uint64(0); seed < 100 && !found; seed++ {
			_, difference := dropsMatter(t, mode, firstFormat, seed)
			found = difference != ""
		}
		if !found {
			t.Errorf("no absence mattered in a %s, so the absences are too gentle", mode.Name())
		}
	}
}

var record = flag.Bool("record", false, "write testdata for the newest format, which must not be released yet")

// recordLogs plays a room of each mode, and writes them as TestStoredLogsKeepTheirResults reads them.
func recordLogs(t *testing.T) {
	dir := fmt.Sprint("testdata/format-", Format)
	for _, mode := range Modes() {
		var lines []byte
		var s State
		r, _ := dropsMatter(t, mode, Format, 1)
		for _, entry := range r.log {
			wasOn := s.phase != Finished
			s = mustFold(t, s, entry)
			lines = fmt.Appendf(lines, "%s\n", entry)
			if wasOn && s.phase == Finished {
				lines = fmt.Appendf(lines, "result %s\n", outcome(s))
			}
		}
		if err := errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, mode.Name()+".txt"), lines, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}
