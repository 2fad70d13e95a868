package groups

import (
	"cmp"

	"github.com/gridrace/gridrace/game/kinds"
	"github.com/gridrace/gridrace/rooms/daily"
	"github.com/gridrace/gridrace/rooms/group"
	"github.com/gridrace/gridrace/rooms/internal/ranks"
	"github.com/gridrace/gridrace/rooms/players"
)

var weeks = daily.CalendarOf(kinds.Weekly().ID)

// member is someone on a group's tables.
type member struct {
	account players.Account
	profile players.Profile
}

// attempt finds the member's own attempt at a daily among their last races. A race against a ghost names the
// daily too, and is no attempt.
func (m member) attempt(series string, number int) (_ players.Race, found bool) {
	for _, r := range m.profile.Races {
		if r.Mode.Ranked() && r.Daily != nil && r.Daily.ID == series && r.Daily.Number == number {
			return r, true
		}
	}
	return players.Race{}, false
}

// timesOf ranks those who have a time at a daily. Equal times share a rank.
func timesOf(members []member, series string, number int) (times []players.Standing) {
	for _, m := range members {
		if ms, solved := m.profile.Dailies[series][number]; solved {
			times = append(times, players.Standing{Account: m.account, Score: ms})
		}
	}
	fastestFirst := func(a, b players.Standing) int { return cmp.Compare(a.Score, b.Score) }
	ranks.Assign(times, fastestFirst, func(time *players.Standing, rank int) { time.Rank = rank })
	return times
}

// tableOf takes whether the viewer has played the daily, since a replay would spoil it for one who has not.
func tableOf(members []member, series kinds.Daily, number int, played bool) group.Table {
	table := group.Table{
		Series:  series,
		Number:  number,
		Times:   timesOf(members, series.ID, number),
		Played:  played,
		Replays: map[string]string{},
	}
	for _, m := range members {
		_, solved := m.profile.Dailies[series.ID][number]
		attempt, attempted := m.attempt(series.ID, number)
		switch {
		case !solved && !attempted:
			table.NotYet = append(table.NotYet, m.account)
		case !solved:
			table.NoTime = append(table.NoTime, m.account)
		case attempted && played:
			table.Replays[m.account.ID] = attempt.ID
		}
	}
	return table
}

// pointsFor is 5, 4 and 3 for the first three ranks, and 2 for any other. Solving every day thus beats
// winning now and then.
func pointsFor(rank int) int { return max(6-rank, 2) }

// weekOf adds up the points from every daily of a week.
func weekOf(members []member, number int) group.Week {
	monday := daily.Number(weeks.End(number - 1))
	byPlayer := map[string]group.Score{}
	for day := range len(group.Score{}.Days) {
		for _, series := range kinds.Dailies() {
			for _, time := range timesOf(members, series.ID, monday+day) {
				score := byPlayer[time.ID]
				score.Days[day] += pointsFor(time.Rank)
				score.Points += pointsFor(time.Rank)
				byPlayer[time.ID] = score
			}
		}
	}
	var scores []group.Score
	for _, m := range members {
		if score, scored := byPlayer[m.account.ID]; scored {
			score.Player = m.account
			scores = append(scores, score)
		}
	}
	mostPointsFirst := func(a, b group.Score) int { return cmp.Compare(b.Points, a.Points) }
	ranks.Assign(scores, mostPointsFirst, func(score *group.Score, rank int) { score.Rank = rank })
	return group.Week{Number: number, Scores: scores}
}
