package contest

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/race"
)

// evening drives a state as a node does. A player's name is their id.
type evening struct {
	State
	t      *testing.T
	people People
	log    []string
}

const owner = "owner"

func newEvening(t *testing.T, entrants, rounds, finalists int) *evening {
	e := &evening{t: t, people: People{owner: {Name: owner}}}
	e.must(Create(owner, "Club night", slices.Repeat([]event.Plan{{Settings: race.Settings{Kind: "shikaku"}}}, rounds), finalists))
	for i := range entrants {
		e.must(e.join(fmt.Sprint("p", i+1)))
	}
	return e
}

func (e *evening) join(player string) ([]Change, error) {
	e.people[player] = Person{Name: player}
	return e.Join(player)
}

func (e *evening) must(changes []Change, err error) {
	e.t.Helper()
	if err == nil {
		e.State, err = Apply(e.State, changes)
	}
	if err != nil {
		e.t.Fatal(err)
	}
	if len(changes) > 0 {
		entry, _ := Encode(changes)
		e.log = append(e.log, string(entry))
	}
}

// try is must for a command that may be refused.
func (e *evening) try(changes []Change, err error) {
	e.t.Helper()
	if err == nil {
		e.must(changes, nil)
	}
}

func (e *evening) next() ([]Change, error) {
	round, _, err := e.Draw(owner, 0, e.people)
	if err != nil {
		return nil, err
	}
	for i := range round.Heats {
		round.Heats[i].Room = fmt.Sprint("room-", round.Number, "-", i)
		round.Heats[i].RaceID = fmt.Sprint("race-", round.Number, "-", i)
	}
	return e.Start(owner, round, e.people)
}

// finish brings each result twice, as settling does.
func (e *evening) finish(runOf func(player string) Run) {
	round, _ := e.Running()
	for _, heat := range slices.Concat(round.Heats, round.Heats) {
		var runs []Run
		for _, player := range heat.Players {
			run := runOf(player)
			run.Player = player
			runs = append(runs, run)
		}
		e.must(e.FinishHeat(heat.Room, runs), nil)
	}
}

// play is a round with the given times. Whoever has none does not solve it.
func (e *evening) play(times map[string]int64) {
	e.t.Helper()
	e.must(e.next())
	e.finish(func(player string) Run {
		if time, solved := times[player]; solved {
			return Run{Status: race.Solved, Time: time}
		}
		return Run{Status: race.Unfinished}
	})
}

func (e *evening) view() *event.View { return e.View("ACDEFHJK", e.people) }

func (e *evening) table() string {
	var rows []string
	for _, row := range e.view().Standings {
		rows = append(rows, fmt.Sprintf("%d.%s:%d", row.Rank, row.Name, row.Points))
	}
	return strings.Join(rows, " ")
}

func (e *evening) drawn() string {
	var stages []string
	for _, stage := range e.view().Bracket {
		var matches []string
		for _, m := range stage.Matches {
			matches = append(matches, m.Sides[0].Name+"-"+m.Sides[1].Name+">"+m.Winner)
		}
		stages = append(stages, strings.Join(matches, " "))
	}
	return strings.Join(stages, " | ")
}

func want(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPointsAndTieBreaks(t *testing.T) {
	e := newEvening(t, 5, 2, 0)
	e.play(map[string]int64{"p1": 10, "p2": 20, "p3": 20, "p4": 40})
	want(t, e.table(), "1.p1:5 2.p2:4 2.p3:4 4.p4:2 5.p5:0")
	e.play(map[string]int64{"p5": 9, "p2": 50, "p4": 60})
	// Of those with 5 points, p4 has solved the most, and p5 was faster than p1.
	want(t, e.table(), "1.p2:8 2.p4:5 3.p5:5 4.p1:5 5.p3:4")
}

func TestHeatsAreAlikeInSizeAndNobodyIsLeftOut(t *testing.T) {
	e := newEvening(t, 0, 1, 0)
	for entrants := 1; entrants <= maxEntrants; entrants++ {
		e.must(e.join(fmt.Sprint("p", entrants)))
		if !slices.Contains([]int{1, 50, 51, 101, 1000, maxEntrants}, entrants) {
			continue
		}
		round, _, err := e.Draw(owner, 1, e.people)
		seated := map[string]bool{}
		for _, heat := range round.Heats {
			if size := len(heat.Players); size > race.Seats || size < len(round.Heats[0].Players)-1 {
				t.Errorf("of %d entrants, a heat has %d", entrants, size)
			}
			for _, player := range heat.Players {
				seated[player] = true
			}
		}
		if err != nil || len(seated) != entrants || len(round.Heats) != (entrants-1)/race.Seats+1 {
			t.Errorf("of %d entrants, %d are in %d heats: %v", entrants, len(seated), len(round.Heats), err)
		}
	}
	if _, err := e.join("one more"); err != errEventFull { //nolint:errorlint // it is not wrapped
		t.Errorf("a full event gave %v", err)
	}
}

func TestTheBestSeedsHaveTheByes(t *testing.T) {
	e := newEvening(t, 6, 1, 8)
	e.play(map[string]int64{"p1": 1, "p2": 2, "p3": 3, "p4": 4, "p5": 5, "p6": 6})
	want(t, e.drawn(), "p1-> p4-p5> p2-> p3-p6> | -> -> | ->")
	e.play(map[string]int64{"p5": 9}) // neither p3 nor p6 solves it, so the better seed goes on
	want(t, e.drawn(), "p1->p1 p4-p5>p5 p2->p2 p3-p6>p3 | p1-p5> p2-p3> | ->")
	e.must(e.Leave("p2"))
	e.play(map[string]int64{"p5": 9, "p1": 10})
	e.play(map[string]int64{"p5": 9, "p3": 9})
	want(t, e.drawn(), "p1->p1 p4-p5>p5 p2->p2 p3-p6>p3 | p1-p5>p5 -p3>p3 | p5-p3>p3")
	want(t, e.table(), "1.p3:4 2.p5:2 3.p1:6 4.p2:5 5.p4:3 6.p6:1")
}

func TestAnUnsolvedMatchGoesToWhoeverGotFurther(t *testing.T) {
	for winner, first := range map[string]Run{"p1": {Status: race.Unfinished, Progress: 0.6}, "p2": {Status: race.GaveUp, Progress: 0.9}} {
		e := newEvening(t, 2, 1, 2)
		e.play(map[string]int64{"p2": 1})
		e.must(e.next())
		e.finish(func(player string) Run {
			return map[string]Run{"p1": first, "p2": {Status: race.Unfinished, Progress: 0.5}}[player]
		})
		want(t, e.drawn(), "p2-p1>"+winner)
	}
}

func TestARemovedWinnersRivalGoesOn(t *testing.T) {
	e := newEvening(t, 4, 1, 4)
	e.play(map[string]int64{"p1": 1, "p2": 2, "p3": 3, "p4": 4})
	e.play(map[string]int64{"p1": 1, "p2": 2})
	e.must(e.EditEntrant(owner, "p1", event.EntrantEdit{Removed: new(true)}))
	want(t, e.drawn(), "p1-p4>p4 p2-p3>p2 | p4-p2>")
}

func TestThereAreNoFinalsForOne(t *testing.T) {
	e := newEvening(t, 1, 1, 4)
	e.play(nil)
	if v := e.view(); v.Phase != event.Finished || len(v.Rounds) != 1 || len(v.Bracket) != 0 {
		t.Errorf("the event is %+v", v)
	}
}

func TestARoundDrawnBeforeAnEditIsDrawnAgain(t *testing.T) {
	e := newEvening(t, 1, 1, 0)
	round, _, _ := e.Draw(owner, 1, e.people)
	e.must(e.Edit(owner, event.Edit{Rounds: &[]event.Plan{{ID: 1, Settings: race.Settings{Kind: "heyawake"}}}}))
	if _, err := e.Start(owner, round, e.people); err != ErrRedraw { //nolint:errorlint // it is not wrapped
		t.Errorf("got %v", err)
	}
}

func TestARoundIsDrawnAgainIfARacersEntryWasLost(t *testing.T) {
	e := newEvening(t, 1, 1, 0)
	replica := e.State
	e.must(e.join("p2"))
	round, _, _ := e.Draw(owner, 1, e.people)
	if _, err := replica.Start(owner, round, e.people); err != ErrRedraw { //nolint:errorlint // it is not wrapped
		t.Errorf("got %v", err)
	}
}

func (e *evening) doAtRandom(rng *rand.Rand) {
	player := fmt.Sprint("p", 1+rng.IntN(12))
	switch rng.IntN(14) {
	case 0, 1:
		e.try(e.join(player))
	case 2:
		e.try(e.Leave(player))
	case 3:
		e.try(e.EditEntrant(owner, player, event.EntrantEdit{Removed: new(rng.IntN(2) == 0), Name: new("")}))
	case 4:
		e.try(e.Void(owner, len(e.rounds)-rng.IntN(2), rng.IntN(3) > 0))
	case 5:
		e.try(e.EndRound(owner, 0))
	case 6:
		e.try(e.Edit(owner, event.Edit{Finalists: new(2 << rng.IntN(3)), EntryClosed: new(rng.IntN(4) == 0)}))
	case 7:
		e.try(e.EditEntrant(owner, player, event.EntrantEdit{Organiser: new(rng.IntN(2) == 0)}))
		e.try(e.KeyCommentary(owner, player))
	case 8, 9, 10:
		e.try(e.next())
	default:
		e.finish(func(string) Run {
			return []Run{{Status: race.GaveUp}, {Status: race.Unfinished, Progress: 0.5}, {Status: race.Solved, Time: rng.Int64N(9)}}[min(2, rng.IntN(5))]
		})
	}
}

func fold(t *testing.T, log []string) (s State) {
	for _, entry := range log {
		changes, err := Decode([]byte(entry))
		if err == nil {
			s, err = Apply(s, changes)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func text(v *event.View) string {
	data, _ := json.Marshal([]any{v.Summary, v.Organisers, v.Rounds, v.Standings, v.Bracket, v.You(owner)})
	return string(data)
}

func TestRandomCommandsKeepThePromises(t *testing.T) {
	champions := 0
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		e := newEvening(t, rng.IntN(10), 2, 8)
		for range 60 {
			before, seen := e.State, text(e.view())
			e.doAtRandom(rng)
			if text(before.View("ACDEFHJK", e.people)) != seen {
				t.Fatalf("seed %d: a command changed the state that it was given", seed)
			}
			if fault := faultIn(e.view()); fault != "" {
				t.Fatalf("seed %d: %s in %s", seed, fault, text(e.view()))
			}
		}
		want(t, text(fold(t, e.log).View("ACDEFHJK", e.people)), text(e.view()))
		if v := e.view(); v.Phase == event.Finished && len(v.Bracket) > 1 {
			champions++
		}
	}
	if champions < 10 {
		t.Errorf("only %d events got through their finals", champions)
	}
}

func faultIn(v *event.View) string {
	for _, row := range v.Standings {
		points, lastRound := 0, 0
		for _, result := range row.Results {
			round := v.Rounds[result.Round-1]
			scores := result.Status == race.Solved && !round.Void && round.Stage == 0
			if result.Round <= lastRound || scores != (result.Points > 0) || result.Points > round.Racers {
				return "a result counts twice, or for the wrong points"
			}
			points += result.Points
			lastRound = result.Round
		}
		if points != row.Points {
			return "a total is not the sum of its rounds"
		}
	}
	toCome := slices.ContainsFunc(v.Rounds, func(r event.Round) bool { return r.Phase != event.Played })
	if toCome == (v.Phase == event.Finished) {
		return "the phase disagrees with the rounds"
	}
	for _, stage := range v.Bracket {
		if v.Rounds[stage.Round-1].Stage != 2*len(stage.Matches) {
			return "the bracket disagrees with the rounds"
		}
	}
	if v.Phase == event.Finished && len(v.Bracket) > 0 {
		champion := v.Bracket[len(v.Bracket)-1].Matches[0].Winner
		if i := slices.IndexFunc(v.Standings, func(s event.Standing) bool { return s.ID == champion }); i > 0 {
			return "the champion is not first"
		}
	}
	return ""
}

var record = flag.Bool("record", false, "write testdata for the newest format, which must not be released yet")

// The file is an event's log, and on its last line the standings and the bracket that its release gave.
func TestAStoredEventKeepsItsStandings(t *testing.T) {
	const file = "testdata/format-2.txt"
	e := newEvening(t, 12, 3, 8)
	if *record {
		rng := rand.New(rand.NewPCG(1, 0))
		for e.Phase(e.people) != event.Finished {
			e.doAtRandom(rng)
		}
		if err := os.WriteFile(file, []byte(strings.Join(append(e.log, e.table()+" "+e.drawn()), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	e.State = fold(t, lines[:len(lines)-1])
	want(t, e.table()+" "+e.drawn(), lines[len(lines)-1])
}

func TestALaterReleasesLogIsRefused(t *testing.T) {
	if _, err := Decode([]byte(`{"v":3,"changes":[]}`)); err == nil {
		t.Error("a later format was read")
	}
	changes, _ := Decode([]byte(`{"v":2,"changes":[{"paused":{}}]}`))
	if _, err := Apply(newEvening(t, 0, 1, 0).State, changes); err == nil {
		t.Error("an unknown change was passed over")
	}
}
