// Package limits bounds what one player, and one address, may ask of a node.
//
// A player's share is far below an address's, and a request that the player's share refuses costs
// the address nothing. So one pupil cannot use up what a classroom has between them.
package limits

import (
	"context"
	"time"
)

// Caller is who a request counts against. Player is empty for someone without a token.
type Caller struct{ Player, Address string }

// Refusal is the error of every limit.
type Refusal struct {
	Code       string
	Cause      error         // has the reason
	RetryAfter time.Duration // whole seconds, at least one
}

func (r *Refusal) Error() string { return r.Cause.Error() }

// Limits are one node's. They are safe for concurrent use.
type Limits struct {
	Players, Rooms, Transfers, Claims Rate
	Training, Results                 Rate
	Recoveries, AccessChanges         Rate
	Sockets, EventSockets, Matches    Count
	Codes                             Guesses
	Reports                           Rate
}

// New returns the limits that docs/limits.md lists or, unless enforce is set, ones that refuse nothing.
func New(now func() time.Time, enforce bool) *Limits {
	const second = time.Second
	pace := func(burst int, every time.Duration) allowance {
		if !enforce {
			return allowance{}
		}
		return allowance{burst, every}
	}
	most := func(n int) int { return pace(n, 0).burst }
	return &Limits{
		Players:      Rate{now: now, code: "too_many_players", reasons: newPlayers, address: pace(500, 2*second)},
		Rooms:        Rate{now: now, code: "too_many_rooms", reasons: newRooms, player: pace(60, 10*second), address: pace(2000, second/2)},
		Transfers:    Rate{now: now, code: "too_many_transfers", reasons: transferLinks, player: pace(20, 10*second), address: pace(500, 2*second)},
		Claims:       Rate{now: now, code: "too_many_guesses", reasons: wrongLinks, player: pace(20, 10*second), address: pace(300, 5*second)},
		Training:     Rate{now: now, code: "too_many_drills", reasons: training, player: pace(60, second), address: pace(600, second/10)},
		Results:      Rate{now: now, code: "too_many_requests", reasons: results, player: pace(60, second), address: pace(600, second/10)},
		Reports:      Rate{now: now, code: "too_many_reports", reasons: reports, player: pace(10, time.Minute), address: pace(60, time.Minute)},
		Sockets:      Count{code: "too_many_sockets", reasons: openSockets, player: most(32), address: most(1000)},
		EventSockets: Count{code: "too_many_sockets", reasons: openSockets, player: most(32), address: most(2500)},
		Matches:      Count{code: "too_many_matches", reasons: waitingMatches, player: most(5), address: most(300)},
		Recoveries: Rate{
			now: now, code: "too_many_guesses", reasons: wrongRecoveryCodes, player: pace(10, 20*second), address: pace(50, 10*second),
		},
		AccessChanges: Rate{
			now: now, code: "too_many_requests", reasons: accessChanges, player: pace(30, 10*second), address: pace(500, 2*second),
		},
		Codes: Guesses{misses: Rate{
			now: now, code: "too_many_guesses", reasons: wrongCodes, player: pace(20, 10*second), address: pace(300, 5*second),
		}},
	}
}

// Sweep frees the memory of all that no longer matters, and returns how many entries are left.
func (l *Limits) Sweep() (left int) {
	for _, r := range []*Rate{&l.Players, &l.Rooms, &l.Transfers, &l.Claims, &l.Recoveries, &l.AccessChanges, &l.Training, &l.Results, &l.Reports, &l.Codes.misses} {
		left += r.sweep()
	}
	return left + l.Sockets.sweep() + l.EventSockets.sweep() + l.Matches.sweep() + l.Codes.sweep()
}

// KeepSweeping calls Sweep every minute, until ctx ends.
func (l *Limits) KeepSweeping(ctx context.Context) {
	ticks := time.Tick(time.Minute)
	for {
		select {
		case <-ticks:
			l.Sweep()
		case <-ctx.Done():
			return
		}
	}
}
