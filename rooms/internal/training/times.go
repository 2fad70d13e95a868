package training

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridrace/gridrace/rooms/players"
)

const (
	// window is how many times make a recent average.
	window = 5
	// minForTrend is the fewest earlier times that the recent average is compared with.
	minForTrend = 3
)

// Summary is a player's form at one kind, size and difficulty. Times are in milliseconds.
type Summary struct {
	Best   players.FairTime
	Recent []players.FairTime // those behind the two averages, the earliest first
	// Average is of the last window of times, and Before of the window before. Before is 0 if it has too few.
	Average, Before int64
}

// Summaries has one for each kind, size and difficulty that a player has a fair time at, the last played first.
func (t *Training) Summaries(ctx context.Context, player string) ([]Summary, error) {
	times, err := players.In(t.config.Store).FairTimes(ctx, player)
	if err != nil {
		return nil, err
	}
	var summaries []Summary
	for len(times) > 0 {
		latest := times[len(times)-1]
		summaries = append(summaries, summarise(comparableWith(latest, times)))
		times = slices.DeleteFunc(times, latest.Comparable)
	}
	return summaries, nil
}

// summarise takes at least one time, the earliest first.
func summarise(times []players.FairTime) Summary {
	recent := times[max(0, len(times)-2*window):]
	split := max(0, len(recent)-window)
	summary := Summary{
		Best:    slices.MinFunc(times, func(a, b players.FairTime) int { return cmp.Compare(a.Time, b.Time) }),
		Recent:  recent,
		Average: mean(recent[split:]),
	}
	if split >= minForTrend {
		summary.Before = mean(recent[:split])
	}
	return summary
}

// Comparison sets a time against the player's earlier ones. Later races do not change it.
type Comparison struct {
	Time int64
	// Best and Average are as they stood before the race. They are 0 for the first time of its sort.
	Best, Average int64
}

// Compare returns nil unless the player has a fair time in the race.
func (t *Training) Compare(ctx context.Context, player, raceID string) (*Comparison, error) {
	times, err := players.In(t.config.Store).FairTimes(ctx, player)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(times, func(t players.FairTime) bool { return t.Race == raceID })
	if i < 0 {
		return nil, nil
	}
	comparison := &Comparison{Time: times[i].Time}
	if earlier := comparableWith(times[i], times[:i]); len(earlier) > 0 {
		summary := summarise(earlier)
		comparison.Best = summary.Best.Time
		comparison.Average = summary.Average
	}
	return comparison, nil
}

func comparableWith(one players.FairTime, times []players.FairTime) []players.FairTime {
	return slices.DeleteFunc(slices.Clone(times), func(other players.FairTime) bool { return !one.Comparable(other) })
}

func mean(times []players.FairTime) int64 {
	var total int64
	for _, t := range times {
		total += t.Time
	}
	return total / int64(len(times))
}
