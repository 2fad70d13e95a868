// Package rooms is one node's share of Gridrace's rooms, and of the competition around them.
//
// Node only wires together the packages under internal/ and passes calls on to them.
// docs/architecture.md says what each of them does.
package rooms

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/dailies"
	"github.com/gridrace/gridrace/rooms/internal/duelist"
	"github.com/gridrace/gridrace/rooms/internal/events"
	"github.com/gridrace/gridrace/rooms/internal/groups"
	"github.com/gridrace/gridrace/rooms/internal/identity"
	"github.com/gridrace/gridrace/rooms/internal/listing"
	"github.com/gridrace/gridrace/rooms/internal/live"
	"github.com/gridrace/gridrace/rooms/internal/match"
	"github.com/gridrace/gridrace/rooms/internal/pending"
	"github.com/gridrace/gridrace/rooms/internal/profiles"
	"github.com/gridrace/gridrace/rooms/internal/puzzles"
	"github.com/gridrace/gridrace/rooms/internal/replays"
	"github.com/gridrace/gridrace/rooms/internal/results"
	"github.com/gridrace/gridrace/rooms/internal/resume"
	"github.com/gridrace/gridrace/rooms/internal/settle"
	"github.com/gridrace/gridrace/rooms/internal/sprints"
	"github.com/gridrace/gridrace/rooms/internal/suspects"
	"github.com/gridrace/gridrace/rooms/internal/training"
	"github.com/gridrace/gridrace/rooms/internal/trims"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
)

// These bound a room's log over all its races.
const (
	maxEntries  = 200_000
	maxLogBytes = 64 << 20
)

// Options configure a Node.
type Options struct {
	Clock   clock.Clock // default: the store's
	Prefill bool        // generate puzzles of every sort at once, not only as rooms ask for them
	// CellFloor is the least time that a person needs for each cell. A faster solve counts for no
	// leaderboard or rating. Default: every time counts, and no run is flagged as a suspect.
	CellFloor       time.Duration
	ReplayRetention time.Duration // default: for ever
	// MaxFormat holds all nodes to an earlier format and its rules, so that they can be rolled back to the
	// release that wrote it. Default: race.Format.
	MaxFormat int
	// Archived tells the other nodes that this one's store is an archive.Store. Nothing moves there until all say so.
	Archived bool
	// Sharded says that one part of the store can lose its last writes while the rest keeps them, as in a Redis
	// Cluster. The node then checks each result again a few seconds after settling it.
	Sharded bool
}

// Node is one process's share of the rooms. It is safe for concurrent use.
type Node struct {
	member  *cluster.Member
	puzzles *puzzles.Supplier
	live    *live.Rooms
	settler *settle.Settler

	identities *identity.Identities

	pending   pending.Markers
	dailies   *dailies.Dailies
	replays   *replays.Replays
	results   *results.Results
	lister    *listing.Lister
	matches   match.Matches
	resume    resume.Races
	training  *training.Training
	sprints   sprints.Sprints
	standings *profiles.Standings
	events    *events.Events
	heats     events.Hooks
	groups    *groups.Groups

	// forgetters remove a player from records that are not theirs alone. Package personal deletes the others.
	forgetters []func(ctx context.Context, player string) error

	stop    context.CancelFunc
	workers sync.WaitGroup
}

// Start joins the nodes that share a store.
func Start(ctx context.Context, s store.Store, options Options) (*Node, error) {
	var features []string
	if options.Archived {
		features = append(features, cluster.ArchiveFeature)
	}
	member, err := cluster.Join(ctx, s, options.Clock, min(cmp.Or(options.MaxFormat, race.Format), race.Format), features...)
	if err != nil {
		return nil, err
	}
	if err := store.CheckComplete(ctx, s); err != nil { // only now, when its heartbeat would stop the first move
		return nil, err
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	n := &Node{member: member, puzzles: puzzles.New(member), stop: stop}
	n.pending = pending.Markers{Member: member, AwaitAll: func() { n.settler.AwaitFirstFormat() }}
	due := duelist.Of(member)
	n.identities = identity.New(member)
	n.forgetters = append(n.forgetters, n.identities.Forget)

	n.lister = &listing.Lister{Member: member, ReplayRetention: options.ReplayRetention}
	n.resume = resume.Races{Member: member}
	n.live = live.Start(ctx, live.Config{
		Member:     member,
		Due:        due,
		Puzzles:    n.puzzles,
		CellFloor:  options.CellFloor,
		MaxEntries: maxEntries,
		MaxBytes:   maxLogBytes,
		Quota:      match.Quotas{Member: member}.Claim,
		OnChange: func(ctx context.Context, name duelist.Race, before, after race.State) {
			n.lister.Update(ctx, name, before, after)
			n.resume.Update(ctx, name, before, after)
			n.heats.RoomChanged(after)
		},
		BeforeResult: n.pending.Set,
		AfterResult:  func(entry duelist.Entry) { n.settler.Finished(entry) },
	})
	n.events, n.heats = events.New(ctx, events.Config{Member: member, Rooms: n.live, Puzzles: n.puzzles})
	n.dailies = &dailies.Dailies{Member: member, Rooms: n.live, Puzzles: n.puzzles, Unfinished: n.unfinishedAttempt, Ahead: time.Hour}
	if options.Prefill {
		n.dailies.Ahead = 24 * time.Hour
	}
	n.groups = &groups.Groups{Member: member, AttemptOf: n.dailies.AttemptOf, Room: n.live.State, Event: n.events.Find, InEvent: n.events.Expects}
	n.forgetters = append(n.forgetters, n.groups.Forget)
	n.replays = &replays.Replays{
		Store:     s,
		Puzzles:   n.puzzles,
		Pending:   n.pending,
		Retention: options.ReplayRetention,
		MayView:   n.checkReplay,

		HeldToFirstFormat: member.HeldToFirstFormat,
	}
	n.results = &results.Results{Store: s, Rooms: n.live}
	n.training = training.New(training.Config{Store: s, RunBehindRaces: n.puzzles.RunBehindRaces, Replay: n.replays.Unreviewed})
	n.matches = match.Matches{Matchers: map[string]*match.Matcher{}, Rooms: n.live, Players: players.In(s)}
	for _, kind := range kinds.All() {
		matcher := match.NewMatcher(member, kind.Info().Name)
		n.matches.Matchers[kind.Info().Name] = matcher
		n.workers.Go(func() { matcher.Run(ctx) })
	}
	n.sprints = sprints.Sprints{Store: s, Pending: n.pending}
	n.standings = &profiles.Standings{Players: players.In(s)}
	recorder := profiles.Recorder{Players: players.In(s), Rooms: n.live, Pending: n.pending}
	finder := suspects.Finder{Moderation: n.Moderation(), Puzzles: n.puzzles, Off: options.CellFloor == 0}
	n.forgetters = append(n.forgetters, n.heats.KeepBan, n.Moderation().Forget)
	trimmer := trims.Trims{Member: member, Rooms: n.live, CheckKept: n.replays.CheckKept}
	n.settler = settle.New(ctx, settle.Config{
		Member:  member,
		Due:     due,
		Rooms:   n.live,
		Sharded: options.Sharded,
		Confirm: n.dailies.Confirm,
		Consumers: []settle.Consumer{
			{Name: "replay", Consume: n.replays.Keep, TakesScored: true},
			{Name: "room's results", Consume: n.results.Record, TakesScored: true},
			{Name: "featured replay", Consume: n.lister.Feature, TakesScored: true},
			{Name: "profiles", Consume: recorder.Record, TakesInterim: true},
			{Name: "event", Consume: n.heats.Record, TakesScored: true},
			{Name: "best sprints", Consume: n.sprints.Record, TakesScored: true},
			{Name: "suspects", Consume: finder.Flag},
		},
		OnEnd:     n.lister.Remove,
		OnSettled: trimmer.Schedule,
		OnFailure: trimmer.Cancel,
	})

	for _, run := range []func(context.Context){member.Run, member.WatchFormats, n.puzzles.Run, n.identities.Run} {
		n.workers.Go(func() { run(ctx) })
	}
	n.workers.Go(n.settler.Run)
	n.workers.Go(member.Every(ctx, dailies.PrepareEvery, func() { n.dailies.Prepare(ctx) }))
	n.workers.Go(member.Every(ctx, groups.SweepEvery, func() { n.groups.Sweep(ctx) }))
	n.workers.Go(member.Every(ctx, trims.SweepEvery, func() { trimmer.Sweep(ctx) }))
	if options.Prefill {
		n.workers.Go(func() { n.puzzles.Prefill(ctx, n.live.Opened, n.live.Running) })
	}
	return n, nil
}

// Close stops the node. Close its connections first. It leaves the store open.
func (n *Node) Close() {
	n.stop()
	n.workers.Wait()
	n.live.Wait()
	n.heats.Wait()
}

// Ready fails unless the store takes a write. A store that is full would still answer a read.
func (n *Node) Ready(ctx context.Context) error { return n.member.Announce(ctx) }

// Running counts the rooms that are in use on this node.
func (n *Node) Running() int { return n.live.Running() }

// AwaitSettled waits, briefly, until all the races that have finished are settled. It makes a pass over
// the due-list, so a handler of requests should use AwaitResults.
func (n *Node) AwaitSettled() { n.settler.Await() }

// AwaitResults waits, briefly, until the last finished race of a player is in their profile, and that of
// each leaderboard is on it. The player may be "". If no such race is being settled, it costs one read.
func (n *Node) AwaitResults(ctx context.Context, player string, leaderboards ...string) {
	n.pending.AwaitResults(ctx, player, leaderboards)
}

// CheckStandings completes a kind's players.StandingsBoard with what the first release has settled. Call it
// before reading that set.
func (n *Node) CheckStandings(ctx context.Context, kind string) error {
	return n.standings.Check(ctx, kind)
}
