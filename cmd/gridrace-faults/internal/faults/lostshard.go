package faults

import (
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridrace/gridrace/cmd/gridrace-faults/internal/checker"
	"github.com/gridrace/gridrace/cmd/internal/client"
	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/server/wire"
)

const (
	racesPerHang = 6
	// raceStagger spreads the races' starts over the time before and after the Cluster declares the
	// shard failed, which takes it 15 to 23 s.
	raceStagger = 5 * time.Second
	// stepTimeout is how long a start or a finish may take before the race is given up.
	stepTimeout = 20 * time.Second
)

// loseShard hangs the next shard, which has no replica, and runs races whose rooms and players are on the others.
// Those must go on, and be settled after the thaw.
func (in *Injector) loseShard(ctx context.Context, p params) (finished int, err error) {
	cluster, nodes := in.testbed.Cluster, in.testbed.Nodes
	shard := cluster.Shards[p.number%len(cluster.Shards)]
	isElsewhere := func(key string) (bool, error) {
		holder, err := cluster.ShardOf(ctx, key)
		return holder != shard, err
	}
	races := make([]*soloRace, racesPerHang)
	for i := range races {
		races[i], err = prepareRace(ctx, client.Client{URL: nodes[i%len(nodes)].URL()}, isElsewhere)
		if err != nil {
			return 0, err
		}
		races[i].spectator = client.Client{URL: nodes[(i+1)%len(nodes)].URL()}
	}
	if err := shard.Master.Pause(true); err != nil {
		return 0, err
	}
	var running errgroup.Group
	for i, race := range races {
		running.Go(func() error {
			sleep(ctx, time.Duration(i)*raceStagger)
			return race.run(ctx)
		})
	}
	raceErr := running.Wait()
	readyErr := in.testbed.AwaitReady(ctx) // or else the nodes would be taken out of service
	if err := errors.Join(raceErr, readyErr, shard.Master.Pause(false), cluster.AwaitHealthy(ctx)); err != nil {
		return 0, err
	}
	for _, race := range races {
		in.checker.Waited(checker.BesideLostShard, "the race in "+race.code, race.slowestStep)
		poll(ctx, 2*time.Minute, func() bool { return race.settled(ctx) })
		in.checker.Expect(checker.Once, race.settled(ctx), "the race in %s is not in its player's profile once", race.code)
	}
	return len(races), nil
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
