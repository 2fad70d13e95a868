package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestAScriptSolvesWithItsLastMoveAndKnowsItsProgress(t *testing.T) {
	for _, kind := range kinds.All() {
		puzzle, solution, err := kind.Generate(t.Context(), kind.Info().MinSize, game.Easy, rand.New(rand.NewPCG(1, 1)))
		if err != nil {
			t.Fatal(err)
		}
		for extra := range 2*len(solution.Moves()) + 2 {
			moves, play := len(solution.Moves())+extra, game.NewPlay(puzzle)
			s := must(newScript(t.Context(), must(puzzle.MarshalJSON()), moves))
			for n := 1; n <= moves; n++ {
				step := s.next()
				play = play.Apply(must(play.DecodeMove(step.move)))
				if board := play.Board(); board.Solved() != (n == moves) || board.Progress() != step.progress {
					t.Fatalf("%s, move %d of %d: progress %v, expected %v", kind.Info().Name, n, moves, board.Progress(), step.progress)
				}
			}
		}
	}
}

func TestQuantilesAreByNearestRank(t *testing.T) {
	var l latencies
	for i := range 200 {
		l.add(time.Duration(200-i) * time.Millisecond)
	}
	if got := l.String(); got != "100.0 / 198.0 / 200" {
		t.Errorf("got %s", got)
	}
}

func TestEachNumberOfAFigureHasItsOwnMedian(t *testing.T) {
	// The ratios are 3, 1 and 4. The ratio of the medians would be 2.
	runs := []figure{relative(30, 10), relative(20, 20), {}, relative(8, 2)}
	if got := median(runs).String(); got != "20.0 (3.00×)" {
		t.Errorf("got %s", got)
	}
	shards := []figure{byShard([]float64{2, 4}, 2), byShard([]float64{6, 8}, 2)}
	if got := median(shards).String(); got != "5.0 = 2.0 + 3.0" {
		t.Errorf("got %s", got)
	}
}

// The rate of six moves a second does not depend on the machine's speed: the tool counts the moves that were
// scheduled within the window, and waits for their acks however late they come.
func TestAServerIsMeasuredByItsURL(t *testing.T) {
	node := must(server.New(t.Context(), storetest.Embedded(t), server.Options{NoRateLimits: true}))
	web := httptest.NewServer(node)
	defer web.Close()
	defer node.Close()
	var out bytes.Buffer
	if err := run(t.Context(), []string{"--url", web.URL + "/", "--players", "6", "--time", "1s", "--kind", "heyawake", "--runs", "2", "play"}, &out); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`\| your server \| heyawake \| 6 \| 6 \| [\d.]+ / `).Match(out.Bytes()) {
		t.Errorf("six players did not make six moves:\n%s", &out)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--players 3": "even", "--time 0s": "--time", "--url localhost": "http://", "--stores disk": "--stores",
		"--kind chess": "chess", "--against no-such-file": "no-such-file", "sprint": "sprint", "--url http://127.0.0.1 board": "--url",
		"--runs 0": "--runs", "--kind shikaku,sudoku": "sudoku", "--scale 11": "--scale", "--url http://127.0.0.1 costs": "--url",
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", args, err)
		}
	}
}
