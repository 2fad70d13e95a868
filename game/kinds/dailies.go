package kinds

import "github.com/gridrace/gridrace/game"

// Daily is a series of one puzzle a day. Each kind has one whose ID is the kind's name.
type Daily struct {
	ID         string
	Kind       string
	Size       int
	Difficulty game.Difficulty
}

// Dailies lists the series in the order that people are offered them.
func Dailies() []Daily {
	return []Daily{
		{"shikaku", "shikaku", 7, game.Easy},
		{"shikaku-hard", "shikaku", 10, game.Hard},
		{"heyawake", "heyawake", 10, game.Easy},
		{"heyawake-nikoli", "heyawake-nikoli", 10, game.Medium},
	}
}

// Weekly is the series of one large expert puzzle a week. In all else it is a daily.
func Weekly() Daily { return Daily{"weekly", "shikaku", 20, game.Expert} }
