package race

// mostSolvedWins is the scoring of a sprint. A racer who gives up keeps their score.
type mostSolvedWins struct{ playAloneWins }

// placed waits for the finish, since until then anyone can still be passed.
func (mostSolvedWins) placed(s State, m *member) bool {
	return m.score > 0 && (s.phase == Finished || m.solved())
}

// time is when the racer reached their score.
func (mostSolvedWins) time(s State, m *member) int64 { return m.scoredAt - s.startAt }

// place counts those who solved more, or as many sooner.
func (mostSolvedWins) place(s State, m *member) int {
	return 1 + s.count(func(rival *member) bool {
		return rival.score > m.score || rival.score == m.score && rival.scoredAt < m.scoredAt
	})
}

// tooFast takes the solved puzzles together, since a person can be lucky with one small board.
func (w mostSolvedWins) tooFast(s State, m *member) bool {
	cells := 0
	for index := range m.score {
		width, height := s.puzzleAt(index).Size()
		cells += width * height
	}
	return m.score > 0 && w.time(s, m) < s.origin.CellFloor*int64(cells)
}

// won gives nothing to someone who is alone, or who has solved nothing.
func (w mostSolvedWins) won(s State, m *member) bool {
	return m.score > 0 && w.place(s, m) == 1 && s.count((*member).started) > 1
}
