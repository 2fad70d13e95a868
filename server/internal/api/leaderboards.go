package api

import (
	"net/http"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/wire"
)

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
	return wire.RatingEntry{Player: convert.Account(s.Account), Rating: rating, Rank: s.Rank, Provisional: provisional}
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
	return wire.Entry{Player: convert.Account(s.Account), Ms: s.Score, Rank: s.Rank}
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
