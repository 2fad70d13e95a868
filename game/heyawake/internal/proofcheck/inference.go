package proofcheck

import "slices"

// follows reports whether a step follows by the rules from its own evidence, and that evidence is known.
func (c *checker) follows(s Step) bool {
	if s.Args.Room != nil && !c.namesRoom(s) {
		return false
	}
	switch s.Technique {
	case "touching", "too-many", "too-few", "white-run", "cut-off":
		return s.Args.Supposed == (c.supposed != nil) && len(s.Evidence) == 0 && c.breaksRule(s)
	case "suppose":
		return c.supposed == nil && len(s.Cells) == 1
	case "contradiction":
		return c.refuted(s.Cells) && s.Args.To == opposite(c.supposed.Args.To)
	case "mistake":
		return c.mistaken(s)
	case "reveal":
		return c.supposed == nil && len(s.Cells) == 1
	case "stock-room", "way", "patterns":
		return c.followsFromWays(s)
	case "count", "run":
		return s.Args.To == black && c.known.all(s.Evidence, white) && c.forcesBlack(s)
	default:
		return s.Args.To == white && c.forcesWhite(s)
	}
}

func opposite(colour string) string { return map[string]string{black: white, white: black}[colour] }

// namesRoom reports whether a step gives the first cell of a room, and its number.
func (c *checker) namesRoom(s Step) bool {
	number, numbered := c.Clues[c.roomOf(*s.Args.Room)]
	return numbered && number == s.Args.Number && c.roomAt(*s.Args.Room)[0] == *s.Args.Room
}

func (c *checker) forcesBlack(s Step) bool {
	both := union(s.Cells, s.Evidence)
	if s.Technique == "run" {
		return len(s.Cells) == 1 && c.isRun(s, both)
	}
	room := c.roomAt(*s.Args.Room)
	return subset(both, room) && len(both) == len(s.Cells)+len(s.Evidence) && len(room)-len(s.Evidence) == s.Args.Number
}

func (c *checker) forcesWhite(s Step) bool {
	blacks := c.known.only(s.Evidence, black)
	if slices.ContainsFunc(s.Cells, func(at cell) bool { return slices.Contains(s.Evidence, at) }) {
		return false
	}
	if s.Technique == "way-out" {
		from := *s.Args.From
		exits := slices.DeleteFunc(c.cells(), func(at cell) bool { return !touches(at, []cell{from}) || slices.Contains(blacks, at) })
		return c.known[from] == white && slices.Equal(s.Evidence, union(blacks, []cell{from})) &&
			slices.Equal(exits, s.Cells) && len(exits) == 1 && c.cuts(union(blacks, s.Cells))
	}
	if len(blacks) != len(s.Evidence) {
		return false
	}
	switch s.Technique {
	case "beside":
		return !slices.ContainsFunc(s.Cells, func(at cell) bool { return !touches(at, blacks) })
	case "room-full":
		return len(blacks) == s.Args.Number && subset(union(blacks, s.Cells), c.roomAt(*s.Args.Room))
	case "cut":
		return len(s.Cells) == 1 && c.cuts(union(blacks, s.Cells))
	}
	return false
}

// isRun reports whether the cells are the line that a step names, and may not all be white.
func (c *checker) isRun(s Step, cells []cell) bool {
	first, last := *s.Args.First, *s.Args.Last
	line := slices.DeleteFunc(c.cells(), func(at cell) bool {
		return at[0] < first[0] || at[0] > last[0] || at[1] < first[1] || at[1] > last[1]
	})
	straight := first[0] == last[0] || first[1] == last[1]
	rule := map[string]string{"heyawake": "three-whites", "heyawake-nikoli": "nikoli"}[c.Kind]
	return straight && s.Args.Rule == rule && slices.Equal(line, cells) && c.forbidden(line)
}

// followsFromWays checks a step about the ways to finish a room, by listing them from its evidence alone.
func (c *checker) followsFromWays(s Step) bool {
	room, given, rules := c.roomAt(*s.Args.Room), colours{}, s.Args.Without
	if s.Technique == "stock-room" {
		rules = []string{"touching", "cut-off"} // and it holds on an empty board
	} else {
		for _, at := range s.Evidence {
			given[at] = c.known[at]
		}
	}
	ways := c.ways(room, s.Args.Number, given, rules)
	switch s.Technique {
	case "stock-room":
		return len(ways) == 1 && s.Args.To == black && subset(s.Cells, ways[0])
	case "way":
		isWay := slices.ContainsFunc(ways, func(way []cell) bool { return slices.Equal(way, s.Cells) })
		isNew := !slices.ContainsFunc(c.shown, func(way []cell) bool { return slices.Equal(way, s.Cells) })
		return len(ways) == s.Args.Ways && s.Args.Way == len(c.shown) && isWay && isNew && s.Args.To == ""
	}
	for _, way := range ways {
		for _, at := range s.Cells {
			if slices.Contains(way, at) != (s.Args.To == black) {
				return false
			}
		}
	}
	return len(ways) == s.Args.Ways && subset(s.Cells, room) && (!s.Args.Shown || len(c.shown) == len(ways))
}

func (c *checker) breaksRule(s Step) bool {
	switch s.Technique {
	case "touching":
		return c.known.all(s.Cells, black) && len(s.Cells) == 2 && touches(s.Cells[0], s.Cells)
	case "too-many":
		return c.known.all(s.Cells, black) && subset(s.Cells, c.roomAt(*s.Args.Room)) && len(s.Cells) > s.Args.Number
	case "too-few":
		room := c.roomAt(*s.Args.Room)
		return c.known.all(s.Cells, white) && subset(s.Cells, room) && len(room)-len(s.Cells) < s.Args.Number
	case "white-run":
		return c.known.all(s.Cells, white) && c.isRun(s, s.Cells)
	case "cut-off":
		return c.known.all(s.Cells, black) && c.cuts(s.Cells)
	}
	return false
}

// refuted reports whether the cells are those of an assumption that has just broken a rule.
func (c *checker) refuted(cells []cell) bool {
	return c.supposed != nil && slices.Equal(cells, c.supposed.Cells) && c.breaksRule(c.previous)
}

// mistaken reports whether the step before has shown that a mark cannot stay with the rest of the board.
func (c *checker) mistaken(s Step) bool {
	colour := map[string]string{"black": black, "dot": white}[s.Args.Mark]
	switch {
	case len(s.Cells) != 1 || colour == "" || c.board[s.Cells[0]] != colour:
		return false
	case c.supposed != nil:
		return c.refuted(s.Cells) && c.supposed.Args.To == colour
	case c.previous.Technique == "reveal":
		return slices.Equal(c.previous.Cells, s.Cells) && c.previous.Args.To == opposite(colour)
	}
	return c.breaksRule(c.previous) && subset(s.Cells, c.previous.Cells)
}
