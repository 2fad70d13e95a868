package contest

import (
	"cmp"
	"slices"
)

// The finals are a knockout. Each stage is a round whose heats are matches of two, all on one puzzle.
// The seeds and a stage's pairs are stored when it starts. Until then they follow the standings.

// stage is one column of the bracket.
type stage struct {
	round   *Round      // nil until it starts
	pairs   [][2]string // "" is a bye, or a place that is still to be won
	winners []string    // of each pair; "" until it is known
}

// stages are the started ones that stand.
func (s State) stages() []Round {
	return slices.DeleteFunc(slices.Clone(s.rounds), func(r Round) bool { return !r.inFinals() || r.void })
}

func (s State) finalsBegun() bool { return len(s.stages()) > 0 }

// finalsPlan is a new puzzle with the settings of the last round before the finals.
func (s State) finalsPlan() plan {
	if len(s.planned) > 0 {
		return plan{Settings: s.planned[len(s.planned)-1].Settings}
	}
	regular := s.regularRounds()
	return plan{Settings: regular[len(regular)-1].Plan.Settings}
}

// seeds are the finalists, the best first.
func (s State) seeds(people People) []string {
	if stages := s.stages(); len(stages) > 0 {
		return stages[0].Seeds
	}
	if s.finalists == 0 {
		return nil
	}
	contenders := s.contenders(people)
	return contenders[:min(len(contenders), s.finalists)]
}

// seedsKnown reports whether every round before the finals has been played.
func (s State) seedsKnown() bool {
	round, running := s.Running()
	return len(s.planned) == 0 && (!running || round.inFinals())
}

// stagesToCome gives the number of places in each stage that has not started.
func (s State) stagesToCome(people People) (places []int) {
	first := s.finalists
	if s.seedsKnown() {
		first = bracketSize(len(s.seeds(people)))
	}
	for size := first >> len(s.stages()); size >= 2; size /= 2 {
		places = append(places, size)
	}
	return places
}

// bracketSize is the smallest power of two that holds the finalists.
func bracketSize(finalists int) int {
	size := 1
	for size < finalists {
		size *= 2
	}
	return size
}

// seeded lists the seeds in the order of the bracket's places: 1, 8, 4, 5, 2, 7, 3, 6. The better a seed, the
// weaker their first rival, and the best two can meet only in the final.
func seeded(seeds []string) []string {
	order := []int{0}
	for len(order) < len(seeds) {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)-1-seed)
		}
		order = doubled
	}
	places := make([]string, len(order))
	for i, seed := range order {
		if seed < len(seeds) {
			places[i] = seeds[seed]
		}
	}
	return places
}

// bracket is empty until the seeds are known.
func (s State) bracket(people People) (bracket []stage) {
	if !s.seedsKnown() {
		return nil
	}
	seeds, started := s.seeds(people), s.stages()
	for places := seeded(seeds); len(places) >= 2; {
		next := stage{winners: make([]string, len(places)/2)}
		if i := len(bracket); i < len(started) {
			next.round = &started[i]
			next.pairs = next.round.Pairs
		} else {
			next.pairs = s.pairUp(places, people)
		}
		for i, pair := range next.pairs {
			if next.round != nil && !next.round.running() {
				next.winners[i] = s.winner(*next.round, pair, people)
			}
			// Whoever went on to the next stage won, whatever has become of them since.
			if later := len(bracket) + 1; later < len(started) {
				next.winners[i] = cmp.Or(started[later].Pairs[i/2][i%2], next.winners[i])
			}
		}
		bracket = append(bracket, next)
		places = next.winners
	}
	return bracket
}

// pairUp empties the place of anyone who can no longer race, which gives their rival a bye.
func (s State) pairUp(places []string, people People) [][2]string {
	pairs := make([][2]string, len(places)/2)
	for i, player := range places {
		if s.available(player, people) {
			pairs[i/2][i%2] = player
		}
	}
	return pairs
}

// nextPairs are those of the first stage that has not started.
func (s State) nextPairs(people People) [][2]string { return s.bracket(people)[len(s.stages())].pairs }

// winner has the better run of a played match or, if the runs are equal, the better seed.
func (s State) winner(round Round, pair [2]string, people People) string {
	players := slices.DeleteFunc(pair[:], func(player string) bool { return s.Disqualified(player, people) })
	switch len(players) {
	case 0:
		return ""
	case 1:
		return players[0]
	}
	heat := round.Heats[round.HeatOf(players[0])]
	return slices.MinFunc(players, func(a, b string) int {
		bySeed := cmp.Compare(slices.Index(round.Seeds, a), slices.Index(round.Seeds, b))
		return cmp.Or(CompareRuns(heat.runOf(a), heat.runOf(b)), bySeed)
	})
}

// reachedStages is 1 for a player who has been in the first stage, and one more for each match that they won.
func reachedStages(bracket []stage) map[string]int {
	reached := map[string]int{}
	for i, stage := range bracket {
		if stage.round == nil {
			break
		}
		for m, pair := range stage.pairs {
			reached[pair[0]] = i + 1
			reached[pair[1]] = i + 1
			reached[stage.winners[m]] = i + 2
		}
	}
	return reached
}
