// Package rooms is one node's share of Gridrace's rooms, and of the competition around them.
//
// Node only wires together the packages under internal/ (wiring.go) and passes calls on to them.
// docs/architecture.md says what each of them does.
package rooms

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/dailies"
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
	"github.com/gridrace/gridrace/rooms/internal/training"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/rooms/store"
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
	// Shards are the store's, if it has any. The node then checks each result again a few seconds after settling it,
	// and takes a few seconds longer to start an event's round.
	Shards store.Shards
}

// Node is one process's share of the rooms. It is safe for concurrent use.
type Node struct {
	member  *cluster.Member
	puzzles *puzzles.Supplier
	live    *live.Rooms
	settler *settle.Settler

	identities *identity.Identities

	pending       pending.Markers
	dailies       *dailies.Dailies
	replays       *replays.Replays
	results       *results.Results
	resultsReader results.Reader
	lister        *listing.Lister
	matches       match.Matches
	resume        resume.Races
	training      *training.Training
	sprints       sprints.Sprints
	standings     *profiles.Standings
	events        *events.Events
	heats         events.Hooks
	groups        *groups.Groups

	forgetters []forgetter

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
	n.startRooms(ctx, options)
	n.connectFeatures(ctx, options)
	n.startMatching(ctx)
	n.startSettling(ctx, options)
	n.startUpkeep(ctx, options)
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
