package api

import (
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/rooms/store"
)

const leaderboardSize = 100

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
