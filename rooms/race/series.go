package race

import "slices"

// maxAbsentScores is how many players without a seat a room keeps wins for.
const maxAbsentScores = 1000

// score is the wins of a player who is no longer among the members.
type score struct {
	Player string `json:"player"`
	Wins   int    `json:"wins"`
}

// dropMembers takes members out of the room, and keeps their wins if the rules say so.
func (s *State) dropMembers(drop func(*member) bool) {
	for i := range s.members {
		m := &s.members[i]
		mayReturn := m.bot == nil && m.leftBy != byHost
		if drop(m) && mayReturn && m.wins > 0 && s.scoring().keepsWins() {
			kept := s.absentScores[max(0, len(s.absentScores)-maxAbsentScores+1):]
			s.absentScores = append(slices.Clip(kept), score{m.id, m.wins})
		}
	}
	s.members = slices.DeleteFunc(s.members, func(m member) bool { return drop(&m) })
}

// reclaimWins returns the wins that a player had when they were last a member.
func (s *State) reclaimWins(player string) (wins int) {
	i := slices.IndexFunc(s.absentScores, func(sc score) bool { return sc.Player == player })
	if i < 0 {
		return 0
	}
	wins = s.absentScores[i].Wins
	s.absentScores = slices.Concat(s.absentScores[:i], s.absentScores[i+1:])
	return wins
}

func (s *State) clearScore() {
	for i := range s.members {
		s.members[i].wins = 0
	}
	s.absentScores = nil
}

// seriesWinner is the eligible member who has won more than half of the series, and more than any other.
func (s State) seriesWinner(eligible func(*member) bool) string {
	if s.settings.BestOf == 0 {
		return ""
	}
	for i := range s.members {
		m := &s.members[i]
		if m.wins <= s.settings.BestOf/2 || !eligible(m) {
			continue
		}
		leaders := s.count(func(rival *member) bool { return eligible(rival) && rival.wins >= m.wins })
		absentLeader := slices.ContainsFunc(s.absentScores, func(sc score) bool { return sc.Wins >= m.wins })
		if leaders == 1 && !absentLeader {
			return m.id
		}
	}
	return ""
}
