package rooms

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/internal/trims"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

// wanderingMoves solves a puzzle in exactly count moves, in an order of its own. The spare moves are wrong ones,
// taken from another puzzle, and their undos.
func wanderingMoves(rng *rand.Rand, solution, wrong game.Solution, count int) (moves []json.RawMessage) {
	right := slices.Clone(solution.Moves())
	last := len(right) - 1
	rng.Shuffle(last, func(i, j int) { right[i], right[j] = right[j], right[i] })
	var steps [][]json.RawMessage
	for _, move := range right {
		steps = append(steps, []json.RawMessage{must(move.MarshalJSON())})
	}
	undo := json.RawMessage(`{"op":"undo"}`)
	if (count-len(right))%2 == 1 {
		moves = append(moves, undo)
	}
	mistakes := wrong.Moves()
	for range (count - len(right)) / 2 {
		mistake := must(mistakes[rng.IntN(len(mistakes))].MarshalJSON())
		steps = slices.Insert(steps, rng.IntN(len(steps)-1), []json.RawMessage{mistake, undo})
	}
	return append(moves, slices.Concat(steps...)...)
}

type solvedPuzzle struct {
	puzzle   game.Puzzle
	solution game.Solution
}

func generate(t *testing.T, kind game.Kind, rng *rand.Rand) solvedPuzzle {
	puzzle, solution, err := kind.Generate(t.Context(), 10, game.Medium, rng)
	if err != nil {
		t.Fatal(err)
	}
	return solvedPuzzle{puzzle, solution}
}

// playRatedRace has two players make 60 moves each, a few seconds apart. It returns the race's id.
func (w *world) playRatedRace(n *Node, rng *rand.Rand, on, other solvedPuzzle, ids []string) string {
	ctx := w.t.Context()
	const movesEach = 60
	puzzle, solution, wrong := on.puzzle, on.solution, other.solution
	size, _ := puzzle.Size()
	w.code = must(n.create(ctx, race.Create{
		Settings: race.Settings{Kind: puzzle.Kind().Info().Name, Size: size, Difficulty: game.Medium, LimitSeconds: 600},
		Puzzle:   puzzle,
		Origin:   race.Origin{Mode: race.Match, Invited: []race.Entrant{{ID: ids[0], Name: "Ann", Rating: 1500}, {ID: ids[1], Name: "Bob", Rating: 1500}}},
	})).Code
	racers := []*visitor{w.join(n, ids[0]), w.join(n, ids[1])}
	racers[0].until(func(s *Snapshot) bool { return s.Phase == race.Countdown })
	w.clock.Advance(3 * time.Second)
	scripts := [][]json.RawMessage{wanderingMoves(rng, solution, wrong, movesEach), wanderingMoves(rng, solution, wrong, movesEach)}
	for i := range movesEach {
		for r, racer := range racers {
			w.clock.Advance(time.Duration(100+rng.ExpFloat64()*900) * time.Millisecond)
			_ = racer.Do(ctx, race.Move{Caller: racer.Caller(0), N: i + 1, Move: scripts[r][i]})
		}
	}
	for _, racer := range racers { // an undo can take back a right move, if the wrong one changed nothing
		_ = racer.Do(ctx, race.GiveUp{Caller: racer.Caller(0)})
		racer.close()
	}
	w.clock.Advance(time.Second)
	return must(n.live.State(w.code)).LastResult().ID
}

// memoryByPrefix sums what Redis has allocated for its keys. Those that last under three days have a ~ in front.
func memoryByPrefix(t *testing.T, client *redis.Client) map[string]int64 {
	sums := map[string]int64{}
	for _, key := range must(client.Keys(t.Context(), "*").Result()) {
		prefix, _, _ := strings.Cut(strings.Replace(strings.TrimPrefix(key[:len(key)-1], "gridrace:"), ":{", " ", 1), ":")
		if ttl := client.TTL(t.Context(), key).Val(); ttl > 0 && ttl < 72*time.Hour {
			prefix = "~" + prefix
		}
		sums[prefix] += client.MemoryUsage(t.Context(), key, 0).Val()
	}
	return sums
}

// The players' profiles are still growing here. A full one gains nothing from a race.
func TestARaceOf120MovesLeavesAtMost2500BytesInRedis(t *testing.T) {
	const races, bound = 8, 2500
	for _, kind := range kinds.All() {
		t.Run(kind.Info().Name, func(t *testing.T) {
			ctx, url, rng := t.Context(), storetest.Redis(t), rand.New(rand.NewPCG(17, 0))
			s, client := must(redisstore.Open(ctx, url)), redis.NewClient(must(redis.ParseURL(url)))
			t.Cleanup(func() { _, _ = s.Close(), client.Close() })
			w := &world{t: t, clock: clock.NewManual(time.UnixMilli(18e11))}
			n := must(Start(ctx, s, Options{Clock: w.clock}))
			t.Cleanup(n.Close)
			ids := []string{must(players.In(s).Create(ctx, "Ann")).ID, must(players.In(s).Create(ctx, "Bob")).ID}
			// Two puzzles take turns, since making them is slow. No replay is smaller for that.
			on, other := generate(t, kind, rng), generate(t, kind, rng)
			var untrimmed int64
			play := func() {
				on, other = other, on
				id := w.playRatedRace(n, rng, on, other, ids)
				n.AwaitSettled()
				replay := must(n.Replay(ctx, "", id))
				if moves := len(replay.Runs[0].Moves) + len(replay.Runs[1].Moves); moves != 120 || !replay.Counts {
					t.Fatalf("the replay has %d moves, and rated is %v", moves, replay.Counts)
				}
				untrimmed = client.MemoryUsage(ctx, "gridrace:log:{"+logName(w.code)+"}", 0).Val()
				w.clock.Advance(24 * time.Hour) // a pair has few rated races a day
				eventually(t, "the trim", func() bool {
					w.clock.Advance(trims.SweepEvery)
					return must(s.Read(ctx, logName(w.code), store.Position{}))[0].At.Seq > 1
				})
			}
			play() // which also makes what a player has only once
			before := memoryByPrefix(t, client)
			for range races {
				play()
			}
			after := memoryByPrefix(t, client)

			var lasting int64
			var parts []string
			for _, prefix := range slices.Sorted(maps.Keys(after)) {
				each := (after[prefix] - before[prefix]) / races
				if each == 0 || strings.Contains(prefix, "daily-puzzle") { // those come with the days, not the races
					continue
				}
				parts = append(parts, fmt.Sprint(prefix, " ", each))
				if !strings.HasPrefix(prefix, "~") {
					lasting += each
				}
			}
			t.Logf("a race leaves %d bytes: %s", lasting, strings.Join(parts, ", "))
			const rooms = "~log room"
			if trimmed := (after[rooms] - before[rooms]) / races; trimmed > untrimmed/4 {
				t.Errorf("a room's log took %d bytes before its trim, and %d after", untrimmed, trimmed)
			}
			if lasting > bound {
				t.Errorf("that is over %d", bound)
			}
		})
	}
}
