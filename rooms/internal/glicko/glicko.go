// Package glicko is Mark Glickman's Glicko-2 rating system.
package glicko

import "math"

const (
	scale     = 173.7178 // rating points in one of the system's own units
	tau       = 0.5      // how fast volatility may change
	tolerance = 1e-6
)

// Rating is a player's estimated strength, the uncertainty of that estimate, and how erratic the player is.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Initial is a newcomer's rating.
var Initial = Rating{1500, 350, 0.06}

// Game is a result against a rival: 1, ½ or 0.
type Game struct {
	Rival Rating
	Score float64
}

// Idle is the rating after some periods without a game: the same, but less certain.
func (r Rating) Idle(periods float64) Rating {
	r.Deviation = min(Initial.Deviation, math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(max(0, periods))))
	return r
}

// After is the rating after one period's games, of which there is at least one.
func (r Rating) After(games ...Game) Rating {
	// In Glickman's notation, information is 1/v and surprise is Δ/v.
	var information, surprise float64
	for _, game := range games {
		g := 1 / math.Hypot(1, math.Sqrt(3)*game.Rival.Deviation/scale/math.Pi)
		expected := 1 / (1 + math.Exp(-g*(r.Value-game.Rival.Value)/scale))
		information += g * g * expected * (1 - expected)
		surprise += g * (game.Score - expected)
	}
	phi := r.Deviation / scale
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{r.Value + scale*phi*phi*surprise, scale * phi, sigma}
}

// volatility solves for x = ln σ² by bisection: f is positive far below the root and negative far above.
func volatility(old, variance, improvement float64) float64 {
	a := 2 * math.Log(old)
	f := func(x float64) float64 {
		total := variance + math.Exp(x)
		return math.Exp(x)*(improvement*improvement-total)/(2*total*total) - (x-a)/(tau*tau)
	}
	low, high := a, a
	for f(low) < 0 {
		low -= tau
	}
	for f(high) > 0 {
		high += tau
	}
	for high-low > tolerance {
		if middle := (low + high) / 2; f(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp(low / 2)
}
