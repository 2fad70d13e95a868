package rooms

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"maps"
	"net"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

var evenRaces = flag.Int("races", 90, "how many quick `matches` are played on a Cluster")

const matchesAtOnce = 15

func TestQuickMatchesLoadTheShardsOfAClusterEvenly(t *testing.T) {
	url, masters := storetest.Cluster(t)
	manual := clock.NewManual(time.UnixMilli(1e12))
	s := must(redisstore.Open(t.Context(), url))
	t.Cleanup(func() { must(0, s.Close()) })
	n := must(Start(t.Context(), s, Options{Clock: manual}))
	t.Cleanup(n.Close)
	var entrants []Player
	for range 2 * *evenRaces {
		id := must(players.In(s).Create(t.Context(), "Ann")).ID
		entrants = append(entrants, Player{id, id})
	}
	var monitors []func() map[string]int
	for _, master := range masters {
		monitors = append(monitors, monitor(t, master))
	}
	for wave := range slices.Chunk(entrants, 2*matchesAtOnce) {
		playMatches(t, n, manual, wave)
	}

	counts := map[string][]int{} // by the start of a key's name, and then by shard
	for shard, stop := range monitors {
		for name, count := range stop() {
			for _, row := range []string{name, "(all)"} {
				if counts[row] == nil {
					counts[row] = make([]int, len(masters))
				}
				counts[row][shard] += count
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%-18s %6d %7.2f a race", name, counts[name], float64(sum(counts[name]))/float64(*evenRaces))
	}
	for _, name := range []string{"due", "live", "(all)"} {
		if slices.Max(counts[name]) > sum(counts[name])*2/3 {
			t.Errorf("the shards got %v commands for %s", counts[name], name)
		}
	}
	if slices.Contains(counts["queue"], 0) { // the main queue has the rush's start, which is much of a short run
		t.Errorf("the shards got %v commands for the queues", counts["queue"])
	}
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// playMatches has players find matches all at once, and one of each pair win. It takes 4 s on the clock,
// so the rush goes on from one call to the next.
func playMatches(t *testing.T, n *Node, manual *clock.Manual, entrants []Player) {
	codes := make([]string, len(entrants))
	var seeking sync.WaitGroup
	for i, p := range entrants {
		seeking.Go(func() { codes[i] = must(n.Match(t.Context(), p, "shikaku")) })
	}
	matched, done := context.WithCancel(t.Context())
	go func() {
		seeking.Wait()
		done()
	}()
	for matched.Err() == nil {
		select {
		case <-matched.Done():
		case <-time.After(200 * time.Millisecond): // one who is left over needs time to pass
			manual.Advance(200 * time.Millisecond)
		}
	}
	rooms := map[string][]*visitor{}
	for i, code := range codes {
		w := &world{t: t, code: code}
		rooms[code] = append(rooms[code], w.join(n, entrants[i].ID))
	}
	for _, pair := range rooms {
		pair[0].until(func(s *Snapshot) bool { return s.Phase == race.Countdown })
	}
	manual.Advance(4 * time.Second)
	var racing sync.WaitGroup
	for code, pair := range rooms {
		racing.Go(func() {
			pair[0].until(func(s *Snapshot) bool { return s.Phase == race.Racing })
			pair[1].giveUp()
			(&world{t: t, code: code}).solve(n, pair[0])
			pair[0].close()
			pair[1].close()
		})
	}
	racing.Wait()
	eventually(t, "the races are settled", func() bool { return n.Running() == 0 })
	n.AwaitSettled()
}

// monitor counts the commands that clients send to a server, by the start of their key's name, until stop is called.
func monitor(t *testing.T, server *redis.Client) (stop func() map[string]int) {
	conn := must(net.Dial("tcp", server.Options().Addr))
	t.Cleanup(func() { _ = conn.Close() })
	must(fmt.Fprint(conn, "MONITOR\r\n"))
	lines := bufio.NewScanner(conn)
	lines.Buffer(nil, 1<<20)
	lines.Scan() // OK
	const last = "end of counting"
	counts := map[string]int{}
	var reading sync.WaitGroup
	reading.Go(func() {
		for lines.Scan() && !strings.Contains(lines.Text(), last) {
			if key := keyName.FindStringSubmatch(lines.Text()); key != nil && !strings.Contains(lines.Text(), " lua] ") {
				counts[key[1]]++
			}
		}
	})
	return func() map[string]int {
		must(server.Echo(t.Context(), last).Result())
		reading.Wait()
		return counts
	}
}

var keyName = regexp.MustCompile(`"gridrace:\w+:\{([^:}]+)`)
