package convert

import (
	"github.com/gridrace/gridrace/rooms/group"
	"github.com/gridrace/gridrace/rooms/players"
	"github.com/gridrace/gridrace/server/wire"
)

// GroupSummary converts a group in a player's list.
func GroupSummary(g group.Summary) wire.GroupSummary {
	return wire.GroupSummary{ID: g.ID, Name: g.Name, Members: g.Members, Open: Each(g.Open, gathering)}
}

// Group converts a group's page.
func Group(g group.View) wire.Group {
	return wire.Group{
		ID:       g.ID,
		Name:     g.Name,
		Owner:    g.Members[0].ID,
		Invite:   g.Invite,
		Members:  Each(g.Members, Account),
		Open:     Each(g.Open, gathering),
		Today:    Each(g.Today, groupTable),
		ThisWeek: groupWeek(g.ThisWeek),
		LastWeek: groupWeek(g.LastWeek),
	}
}

func gathering(g group.Gathering) wire.Gathering {
	converted := wire.Gathering{Code: g.Code, By: Account(g.By), Event: g.Event, Joined: g.Joined}
	if g.Settings != nil {
		converted.Settings = new(Settings(*g.Settings))
	}
	return converted
}

func groupTable(t group.Table) wire.GroupTable {
	entry := func(s players.Standing) wire.GroupTime {
		return wire.GroupTime{Player: Account(s.Account), Ms: s.Score, Rank: s.Rank, Replay: t.Replays[s.ID]}
	}
	return wire.GroupTable{
		Daily:      wire.DailyRef{ID: t.Series.ID, Number: t.Number},
		Kind:       t.Series.Kind,
		Size:       t.Series.Size,
		Difficulty: string(t.Series.Difficulty),
		Played:     t.Played,
		Entries:    Each(t.Times, entry),
		NoTime:     Each(t.NoTime, Account),
		NotYet:     Each(t.NotYet, Account),
	}
}

func groupWeek(w group.Week) wire.GroupWeek {
	entry := func(s group.Score) wire.GroupScore {
		return wire.GroupScore{Player: Account(s.Player), Points: s.Points, Rank: s.Rank, Days: s.Days[:]}
	}
	return wire.GroupWeek{Number: w.Number, Entries: Each(w.Scores, entry)}
}
