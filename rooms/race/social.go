package race

import (
	"slices"
	"strings"
)

const reactEvery = 2 * second

// reactions stand in for chat: a fixed few cannot be used to abuse anyone.
var reactions = []string{"hello", "good-luck", "wow", "oops", "well-played", "thanks"}

// Reaction is a player's latest.
type Reaction struct {
	Player, Name string
	At           int64
}

// React shows everyone one of the preset reactions.
type React struct {
	Caller
	Reaction string
}

func (c React) decide(s State, now int64) ([]event, error) {
	m, err := c.seat(s)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(reactions, c.Reaction) {
		return nil, Refuse("bad_request", unknownReaction.With(strings.Join(reactions, ", ")))
	}
	return m.react(c.Reaction, now)
}

// CallBack asks the players who are away to return. It reaches them as the reaction "come-back".
type CallBack struct{ Caller }

func (c CallBack) decide(s State, now int64) ([]event, error) {
	m, err := c.seat(s)
	if err != nil {
		return nil, err
	}
	return m.react("come-back", now)
}

func (m *member) react(reaction string, now int64) ([]event, error) {
	if now < m.reaction.At+reactEvery {
		return nil, errReactedTooSoon
	}
	return []event{reacted{player: m.id, reaction: reaction}}, nil
}

// Reactions lists those made since an earlier state of the room.
func (s State) Reactions(since State) (list []Reaction) {
	if s.reactions == since.reactions {
		return nil
	}
	for i := range s.members {
		m := &s.members[i]
		if was := since.member(m.id); m.reaction.At != 0 && (was == nil || was.reaction != m.reaction) {
			list = append(list, m.reaction)
		}
	}
	return list
}

// Watched records how many spectators one node has.
type Watched struct {
	Node  string
	Count int
}

func (c Watched) decide(s State, _ int64) ([]event, error) {
	if s.WatchedOn(c.Node) == c.Count {
		return nil, nil
	}
	return []event{watched{node: c.Node, spectators: c.Count}}, nil
}

// Audience counts the spectators on all nodes.
func (s State) Audience() (n int) {
	for _, count := range s.audience {
		n += count
	}
	return n
}

// WatchedOn counts the spectators on one node.
func (s State) WatchedOn(node string) int { return s.audience[node] }

// WatchedFrom lists the nodes that have spectators.
func (s State) WatchedFrom() (nodes []string) {
	for node := range s.audience {
		nodes = append(nodes, node)
	}
	return nodes
}
