package match

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/internal/cluster"
	"github.com/gridrace/gridrace/rooms/internal/record"
	"github.com/gridrace/gridrace/rooms/race"
)

const (
	// RatedPerDay is how many of one pair's races are rated in a UTC day, over all kinds and rooms.
	RatedPerDay = 5
	pairTTL     = 25 * time.Hour
)

// Quotas counts the rated races of each pair of players. It is safe for concurrent use.
type Quotas struct{ Member *cluster.Member }

// Claim is the live.Config.Quota that counts a room's next race against its pair. If the store fails, the
// race is rated: the fault is not the players'.
func (q Quotas) Claim(ctx context.Context, code string, state race.State) race.Quota {
	var pair []string
	for caller := range state.Connected() {
		pair = append(pair, caller.Player)
	}
	if !state.Origin().Mode.Rated() || len(pair) < 2 {
		return ""
	}
	slices.Sort(pair)
	key := fmt.Sprint("pair:", daily.Number(q.Member.Clock.Now()), ":", strings.Join(pair, ":"))
	next := fmt.Sprint(code, " ", state.View("", 0).Number+1)

	rated, err := cluster.GetBriefly(ctx, q.Member, func(ctx context.Context) (*[]string, error) {
		return record.Update(ctx, q.Member.Store, key, pairTTL, func(stored *[]string) *[]string {
			switch {
			case stored == nil:
				return &[]string{next}
			case len(*stored) < RatedPerDay && !slices.Contains(*stored, next):
				return new(append(*stored, next))
			}
			return stored
		})
	})
	switch {
	case err != nil:
		return ""
	case !slices.Contains(*rated, next):
		return race.QuotaSpent
	case len(*rated) == RatedPerDay:
		return race.QuotaLast
	}
	return ""
}
