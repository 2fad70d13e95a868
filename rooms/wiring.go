package rooms

import (
	"context"
	"time"

	"github.com/gridrace/gridrace/game/kinds"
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
)

// Features know nothing of each other. Whatever one needs of another is handed to it in this file.

// These bound a room's log over all its races.
const (
	maxEntries  = 200_000
	maxLogBytes = 64 << 20
)

// startRooms starts the live rooms, and gives them the hooks by which features follow a race.
func (n *Node) startRooms(ctx context.Context, options Options) {
	member := n.member
	n.pending = pending.Markers{Member: member, AwaitAll: func() { n.settler.AwaitFirstFormat() }}
	n.lister = &listing.Lister{Member: member, ReplayRetention: options.ReplayRetention}
	n.resume = resume.Races{Member: member}
	n.live = live.Start(ctx, live.Config{
		Member:     member,
		Due:        duelist.Of(member),
		Puzzles:    n.puzzles,
		CellFloor:  options.CellFloor,
		MaxEntries: maxEntries,
		MaxBytes:   maxLogBytes,
		Quota:      match.Quotas{Member: member}.Claim,
		OnChange: func(ctx context.Context, name duelist.Race, before, after race.State) {
			n.lister.Update(ctx, name, before, after)
			n.resume.Update(ctx, name, before, after)
			code, _ := name.Parse()
			n.heats.RoomChanged(code, after)
		},
		BeforeResult: n.pending.Set,
		AfterResult:  func(entry duelist.Entry) { n.settler.Finished(entry) },
	})
}

// connectFeatures makes the features that are built on the live rooms.
func (n *Node) connectFeatures(ctx context.Context, options Options) {
	member, s := n.member, n.member.Store
	n.identities = identity.New(member)
	n.events, n.heats = events.New(ctx, events.Config{Member: member, Rooms: n.live, Puzzles: n.puzzles, Sharded: options.Shards != nil})
	unfinished := func(ctx context.Context, player, id string, number int) (string, error) {
		return n.resume.Attempt(ctx, n.live, player, id, number)
	}
	n.dailies = &dailies.Dailies{Member: member, Rooms: n.live, Puzzles: n.puzzles, Unfinished: unfinished, Ahead: time.Hour}
	if options.Prefill {
		n.dailies.Ahead = 24 * time.Hour
	}
	n.groups = &groups.Groups{Member: member, AttemptOf: n.dailies.AttemptOf, Room: n.live.State, Event: n.events.Find, InEvent: n.events.Expects}
	n.replays = &replays.Replays{
		Store:     s,
		Puzzles:   n.puzzles,
		Pending:   n.pending,
		Retention: options.ReplayRetention,
		MayView:   n.checkReplay,

		HeldToFirstFormat: member.HeldToFirstFormat,
	}
	n.results = &results.Results{Store: s, Rooms: n.live}
	n.resultsReader = results.Reader{Results: n.results, Now: member.Now, CheckRoom: n.checkRoom, Spoils: n.dailies.Spoils, Names: n.replays.Names}
	n.training = training.New(training.Config{Store: s, RunBehindRaces: n.puzzles.RunBehindRaces, Replay: n.visibleReplay})
	n.sprints = sprints.Sprints{Store: s, Pending: n.pending}
	n.standings = &profiles.Standings{Players: players.In(s)}
	n.forgetters = []forgetter{n.identities.Forget, n.groups.Forget, n.heats.KeepBan, n.Moderation().Forget}
}

// startMatching starts a matcher for each kind.
func (n *Node) startMatching(ctx context.Context) {
	n.matches = match.Matches{Matchers: map[string]*match.Matcher{}, Rooms: n.live, Players: players.In(n.member.Store)}
	for _, kind := range kinds.All() {
		matcher := match.NewMatcher(n.member, kind.Info().Name)
		n.matches.Matchers[kind.Info().Name] = matcher
		n.workers.Go(func() { matcher.Run(ctx) })
	}
}

// startSettling hands each finished race to its consumers, and later trims its room.
func (n *Node) startSettling(ctx context.Context, options Options) {
	member := n.member
	recorder := profiles.Recorder{Players: players.In(member.Store), Rooms: n.live, Pending: n.pending}
	finder := suspects.Finder{Moderation: n.Moderation(), Puzzles: n.puzzles, Off: options.CellFloor == 0}
	trimmer := trims.Trims{Member: member, Rooms: n.live, CheckKept: n.replays.CheckKept}
	n.settler = settle.New(ctx, settle.Config{
		Member:  member,
		Due:     duelist.Of(member),
		Rooms:   n.live,
		Shards:  options.Shards,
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
	n.workers.Go(n.settler.Run)
	n.workers.Go(member.Every(ctx, trims.SweepEvery, func() { trimmer.Sweep(ctx) }))
}

// startUpkeep starts the work that no request asks for.
func (n *Node) startUpkeep(ctx context.Context, options Options) {
	member := n.member
	for _, run := range []func(context.Context){member.Run, member.WatchFormats, n.puzzles.Run, n.identities.Run} {
		n.workers.Go(func() { run(ctx) })
	}
	n.workers.Go(member.Every(ctx, dailies.PrepareEvery, func() { n.dailies.Prepare(ctx) }))
	n.workers.Go(member.Every(ctx, groups.SweepEvery, func() { n.groups.Sweep(ctx) }))
	if options.Prefill {
		n.workers.Go(func() { n.puzzles.Prefill(ctx, n.live.Opened, n.live.Running) })
	}
}
