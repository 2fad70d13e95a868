package api

import (
	"context"
	"net/http"
	"slices"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/wire"
)

const leaderboardSize = 100

// Ratings is a kind's leaderboard.
func (a *API) Ratings(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	kind, err := kinds.Find(r.PathValue("kind"))
	if err != nil {
		return nil, failure.New(http.StatusNotFound, "not_found", err)
	}
	leaderboard := players.StandingsBoard(kind.Info().Name)
	a.Rooms.AwaitResults(r.Context(), viewer.ID, leaderboard)
	if err := a.Rooms.CheckStandings(r.Context(), kind.Info().Name); err != nil {
		return nil, err
	}
	head, own, err := a.standings(r.Context(), leaderboard, viewer)
	if err != nil {
		return nil, err
	}
	reply := wire.Ratings{Total: head.total, Entries: convert.Each(head.top, ratingEntry)}
	if own != nil {
		reply.You = new(ratingEntry(*own))
	}
	return reply, nil
}

func ratingEntry(s players.Standing) wire.RatingEntry {
	rating, provisional := players.ParseStanding(s.Score)
	return wire.RatingEntry{Player: identity(s.Account), Rating: rating, Rank: s.Rank, Provisional: provisional}
}

// DailyLeaderboard is one daily's times: everyone's, or those of one of the caller's groups.
func (a *API) DailyLeaderboard(_ http.ResponseWriter, r *http.Request, viewer players.Account) (any, error) {
	number, err := dailyNumber(r)
	if err != nil {
		return nil, err
	}
	series, number, err := a.Rooms.FindDaily(r.PathValue("id"), number)
	if err != nil {
		return nil, err
	}
	leaderboard := daily.Board(series.ID, number)
	a.Rooms.AwaitResults(r.Context(), viewer.ID, leaderboard)
	var head leaderboardHead
	var own *players.Standing
	if query := r.URL.Query(); query.Has("group") {
		head, own, err = a.groupStandings(r.Context(), query.Get("group"), series.ID, number, viewer)
	} else {
		head, own, err = a.standings(r.Context(), leaderboard, viewer)
	}
	if err != nil {
		return nil, err
	}
	buckets, total, err := daily.Histogram(r.Context(), head, leaderboard)
	if err != nil {
		return nil, err
	}
	reply := wire.Leaderboard{
		Number:    number,
		Total:     total,
		Entries:   convert.Each(head.top, dailyEntry),
		Histogram: convert.Each(buckets, bucket),
	}
	if own != nil {
		reply.You = new(dailyEntry(*own))
		reply.Percentile = percentile(own.Rank, total)
	}
	return reply, nil
}

func dailyEntry(s players.Standing) wire.Entry {
	return wire.Entry{Player: identity(s.Account), Ms: s.Score, Rank: s.Rank}
}

func bucket(b daily.Bucket) wire.Bucket {
	return wire.Bucket{FromMs: b.From, ToMs: b.To, Count: b.Count}
}

// percentile is the share of the other solvers who were no faster.
func percentile(rank, total int) int {
	if total <= 1 {
		return 100
	}
	return 100 * max(0, total-rank) / (total - 1)
}

// standings is the head of a leaderboard, and the viewer's place on it if they have one.
func (a *API) standings(ctx context.Context, leaderboard string, viewer players.Account) (head leaderboardHead, own *players.Standing, err error) {
	head = leaderboardHead{Store: a.Store, name: leaderboard}
	head.top, err = a.Players.Top(ctx, leaderboard, leaderboardSize)
	if err != nil {
		return head, nil, err
	}
	head.total, err = a.Store.Count(ctx, leaderboard, store.MaxScore)
	if err != nil || viewer.ID == "" {
		return head, nil, err
	}
	if own := head.find(viewer.ID); own != nil {
		return head, own, nil
	}
	own, err = players.In(head).Standing(ctx, leaderboard, viewer)
	return head, own, err
}

// groupStandings is standings for a group at one daily. Its head is the whole table, so no count reaches the store.
func (a *API) groupStandings(ctx context.Context, id, series string, number int, viewer players.Account) (leaderboardHead, *players.Standing, error) {
	times, err := a.Rooms.Groups().Times(ctx, id, viewer.ID, series, number)
	head := leaderboardHead{Store: a.Store, name: daily.Board(series, number), top: times, total: len(times)}
	return head, head.find(viewer.ID), err
}

// leaderboardHead is the store, with what one request has already read of one leaderboard. It answers
// counts of that leaderboard from there when it can, which saves most of a histogram's calls.
type leaderboardHead struct {
	store.Store
	name  string
	top   []players.Standing
	total int
}

// find returns nil if the player is not in the head.
func (h leaderboardHead) find(player string) *players.Standing {
	if i := slices.IndexFunc(h.top, func(s players.Standing) bool { return s.ID == player }); i >= 0 {
		return &h.top[i]
	}
	return nil
}

func (h leaderboardHead) Count(ctx context.Context, leaderboard string, upTo int64) (int, error) {
	firstAbove := slices.IndexFunc(h.top, func(s players.Standing) bool { return s.Score > upTo })
	switch {
	case leaderboard != h.name:
	case firstAbove >= 0:
		return firstAbove, nil
	case upTo == store.MaxScore, len(h.top) == h.total:
		return h.total, nil
	}
	return h.Store.Count(ctx, leaderboard, upTo)
}
