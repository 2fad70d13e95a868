package crowd

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// The resumption times mean something only while the players wait as long as a browser does.
func TestPlayersKeepTheBrowsersTimes(t *testing.T) {
	var source []byte
	for _, file := range []string{"backoff.ts", "connection.ts", "socket.ts"} {
		text, err := os.ReadFile("../../../../web/src/room/" + file)
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, text...)
	}
	for line, mirrored := range map[string]bool{
		"pingEveryMs = 7_000;":    pingEvery == 7*time.Second,
		"strayMs = 60_000;":       abandonedWindow == time.Minute,
		`if (first) this.ping();`: true,
		"replyTimeoutMs = 6000;":  replyTimeout == 6*time.Second,
		"Math.min(8000, 250 * 2 ** failures) * (0.5 + random / 2)": backoff(0, 0) == 125*time.Millisecond &&
			backoff(2, 1) == time.Second && backoff(99, 1) == 8*time.Second,
	} {
		if !mirrored || !strings.Contains(string(source), line) {
			t.Errorf("the browser and connection.go no longer agree on %q", line)
		}
	}
}

func TestEveryMoveOfAScriptShowsAndOnlyTheLastSolves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, kind := range kinds.All() {
		puzzle, _, err := kind.Generate(t.Context(), kind.Info().MinSize, game.Easy, rng)
		if err != nil {
			t.Fatal(err)
		}
		var solves int
		for range 20 {
			script, err := writeScript(t.Context(), puzzle, rng)
			if err != nil {
				t.Fatal(err)
			}
			play := game.NewPlay(puzzle)
			for i, data := range script {
				move, err := play.DecodeMove(data)
				if err != nil {
					t.Fatal(err)
				}
				before := play.Board()
				play = play.Apply(move)
				was, _ := before.MarshalJSON()
				if is, _ := play.Board().MarshalJSON(); string(is) == string(was) || before.Solved() {
					t.Fatalf("move %d changes nothing, or follows the solution: %s", i+1, script)
				}
			}
			if play.Board().Solved() {
				solves++
			}
		}
		if solves < 10 {
			t.Errorf("%d of 20 scripts solve %s", solves, kind.Info().Name)
		}
	}
}
