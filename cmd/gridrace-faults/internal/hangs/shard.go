package hangs

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/cmd/internal/child"
	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	racesPerHang = 6
	// raceStagger spreads the races' starts over the time before and after the Cluster declares the
	// shard failed, which takes it 15 to 23 s.
	raceStagger = 5 * time.Second
	// stepWithin is how long a start or a finish may take. It is less than the store's timeout, so
	// waiting for the hung shard fails the case.
	stepWithin = 3 * time.Second
)

// hangShards hangs each shard in turn, and so whichever holds the due-list, the list of public races or a
// node's heartbeat. None has a replica. Races on the other shards must go on, and the nodes must stay ready.
func hangShards(ctx context.Context, d *deployment) (string, error) {
	// By default a Cluster that has lost a shard refuses commands on the others too.
	c, err := d.startCluster(ctx, "cluster-require-full-coverage no")
	if err != nil {
		return "", err
	}
	nodes, err := d.startNodes(ctx, c.url())
	if err != nil {
		return "", err
	}
	holderOfDue, err := c.masterOf(ctx, dueKey)
	if err != nil {
		return "", err
	}
	var reports strings.Builder
	var problems []error
	for i, shard := range c.servers {
		name := fmt.Sprint("shard ", i+1)
		if shard == holderOfDue {
			name += ", which holds the due-list"
		}
		report, err := raceBesideHungShard(ctx, c, shard, nodes)
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", name, err))
			report = "failed"
		}
		fmt.Fprintf(&reports, "\n  %s: %s", name, report)
	}
	return "each in turn" + reports.String(), errors.Join(problems...)
}

// raceBesideHungShard runs races whose rooms and players are on other shards while one is hung. It then
// thaws that shard, and waits until the races are settled.
func raceBesideHungShard(ctx context.Context, c *cluster, shard redisServer, nodes []*child.Process) (string, error) {
	isElsewhere := func(key string) (bool, error) {
		master, err := c.masterOf(ctx, key)
		return master != shard, err
	}
	races := make([]*soloRace, racesPerHang)
	for i := range races {
		race, err := prepareRace(ctx, client.Client{URL: nodes[i%len(nodes)].URL()}, isElsewhere)
		if err != nil {
			return "", err
		}
		race.spectator = client.Client{URL: nodes[(i+1)%len(nodes)].URL()}
		races[i] = race
	}
	if err := shard.Pause(true); err != nil {
		return "", err
	}
	var running errgroup.Group
	for i, race := range races {
		running.Go(func() error {
			select {
			case <-time.After(time.Duration(i) * raceStagger):
				return race.run(ctx)
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}
	raceErr := running.Wait()
	readyErr := checkReady(ctx, nodes)
	thawErr := shard.Pause(false)
	thawedAt := time.Now()
	if err := errors.Join(raceErr, readyErr, thawErr, c.awaitHealthy(ctx)); err != nil {
		return "", err
	}

	var slowest time.Duration
	for _, race := range races {
		slowest = max(slowest, race.slowestStep)
		if err := await(ctx, "the race in "+race.code+" to be settled", func() bool { return race.settled(ctx) }); err != nil {
			return "", err
		}
	}
	const format = "%d races started and finished, no step taking over %.1f s, and were settled within %.0f s of the thaw"
	return fmt.Sprintf(format, len(races), slowest.Seconds(), time.Since(thawedAt).Seconds()), nil
}

// checkReady fails if a node would be taken out of service.
func checkReady(ctx context.Context, nodes []*child.Process) error {
	for _, node := range nodes {
		err := client.Client{URL: node.URL()}.Do(ctx, http.MethodGet, "/readyz", nil, new(any))
		if err != nil {
			return fmt.Errorf("the node at %s is not ready: %w", node.Addr, err)
		}
	}
	return nil
}

// prepareRace makes players and listed rooms until it has one of each whose key is usable.
func prepareRace(ctx context.Context, node client.Client, usable func(key string) (bool, error)) (*soloRace, error) {
	race := new(soloRace)
	for found := false; !found; {
		player, identity, err := node.NewPlayer(ctx, "")
		if err != nil {
			return nil, err
		}
		race.player = player
		race.playerID = identity.ID
		found, err = usable("gridrace:record:{player:" + identity.ID + "}")
		if found && err == nil { // connecting reads both records
			found, err = usable("gridrace:record:{devices:" + identity.ID + "}")
		}
		if err != nil {
			return nil, err
		}
	}
	kind := kinds.All()[0].Info()
	settings := wire.Settings{Kind: kind.Name, Size: kind.MinSize, Listed: true}
	for found := false; !found; {
		code, err := race.player.CreateRoom(ctx, wire.NewRoom{Settings: settings})
		if err != nil {
			return nil, err
		}
		race.code = code
		found, err = usable("gridrace:log:{room:" + code + "}")
		if err != nil {
			return nil, err
		}
	}
	return race, nil
}

// settled reports whether the race is in its player's profile.
func (r *soloRace) settled(ctx context.Context) bool {
	var profile wire.Profile
	err := r.player.Do(ctx, http.MethodGet, "/api/players/"+r.playerID, nil, &profile)
	return err == nil && len(profile.Races) == 1
}
