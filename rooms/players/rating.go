package players

import (
	"context"
	"errors"
	"strings"

	"github.com/gridrace/gridrace/rooms/internal/glicko"
	"github.com/gridrace/gridrace/rooms/race"
)

// ratingPeriod is the idle time that adds one period's uncertainty to a rating, in milliseconds.
const ratingPeriod = 24 * 60 * 60 * 1000

// ratedGame is a player's result against one rival. A rated race is one such game against each of the
// other people in it.
type ratedGame struct {
	rival string
	glicko.Game
	unearned bool // so it changes nothing
}

// firstEarningRules is the version of the rules from which points must be earned.
const firstEarningRules = 2

func (p Players) ratedGames(ctx context.Context, entry Race, own race.Run, result *race.Result) (games []ratedGame, err error) {
	if !entry.rated() {
		return nil, nil
	}
	for _, rival := range result.Runs {
		if !rival.Human() || rival.Player == own.Player {
			continue
		}
		profile, err := p.Profile(ctx, rival.Player)
		if err != nil {
			return nil, err
		}
		game := ratedGame{rival: rival.Player, Game: glicko.Game{Rival: profile.ratingBefore(entry), Score: score(own, rival)}}
		if result.Rules >= firstEarningRules && game.Score > 0 { // a loss always stands
			game.unearned, err = p.unearned(ctx, own, rival)
			if err != nil {
				return nil, err
			}
		}
		games = append(games, game)
	}
	return games, nil
}

// unearned reports whether a win or a draw is of a sort that a second identity could simply hand over: the
// player did not solve the puzzle, or the rival is no longer in good standing.
func (p Players) unearned(ctx context.Context, own, rival race.Run) (bool, error) {
	if own.Status != race.Solved {
		return true, nil
	}
	account, err := p.Get(ctx, rival.Player)
	if errors.Is(err, ErrUnknown) {
		return true, nil
	}
	return account.Banned, err
}

func score(own, rival race.Run) float64 {
	switch {
	case own.Won == rival.Won:
		return 0.5
	case own.Won:
		return 1
	}
	return 0
}

// ratingBefore is the rating that the player took into a race, whether or not it is settled for them.
func (p *Profile) ratingBefore(entry Race) glicko.Rating {
	if settled := p.race(entry.ID); settled != nil && settled.Rated != nil {
		return settled.Rated.Before
	}
	return p.Rating(entry.Kind).at(entry.At)
}

// at is the rating at a time, made less certain by the idle time since its last race.
func (r Rating) at(now int64) glicko.Rating {
	if len(r.History) == 0 {
		return r.Glicko
	}
	idle := now - r.History[len(r.History)-1].At
	return r.Glicko.Idle(float64(idle) / ratingPeriod)
}

// rate applies a race's games to the player's rating.
func (p *Profile) rate(entry Race, games []ratedGame) *Rated {
	var rivals []string
	var results []glicko.Game
	for _, game := range games {
		rivals = append(rivals, game.rival)
		if !game.unearned {
			results = append(results, game.Game)
		}
	}
	rating := p.Rating(entry.Kind)
	before := rating.at(entry.At)
	if len(results) == 0 { // the rating does not even grow more certain
		return &Rated{Rival: strings.Join(rivals, " "), Before: before, After: before.Value}
	}
	rating.Glicko = before.After(results...)
	rating.Races++
	rating.History = append(rating.History, Point{At: entry.At, Rating: rating.Value()})
	rating.History = rating.History[max(0, len(rating.History)-keptPoints):]
	p.Ratings[entry.Kind] = rating
	return &Rated{Rival: strings.Join(rivals, " "), Before: before, After: rating.Glicko.Value}
}
