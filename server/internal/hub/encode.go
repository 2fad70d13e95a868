package hub

import (
	"slices"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/outbox"
	"github.com/gridrace/gridrace/server/wire"
)

// encodeUpdate encodes once whatever many sockets are sent.
func encodeUpdate(u *rooms.Update, build string) (_ outbox.Message, err error) {
	defer failure.Recover(&err)
	encode := func() []byte { return convert.JSON(message(u)) }
	switch {
	case u.State != nil:
		return encodeState(u, build), nil
	case u.Ack != nil, u.Hint != nil:
		return outbox.Message{Own: encode()}, nil
	}
	return outbox.Message{Shared: u.Encoded(encode)}, nil
}

// encodeState shares all but "you", which alone differs among a state's viewers.
func encodeState(u *rooms.Update, build string) outbox.Message {
	shared := u.Encoded(func() []byte {
		type withoutYou struct {
			wire.State
			You *wire.You `json:"you,omitempty"` // hides State.You
		}
		return convert.JSON(withoutYou{State: state(u.State, build)})
	})
	return withField(shared, "you", you(u.State))
}

// withField adds a viewer's own field before the closing brace of a JSON object that many share.
func withField(shared []byte, name string, own any) outbox.Message {
	return outbox.Message{
		Shared: shared[:len(shared)-1],
		Own:    slices.Concat([]byte(`,"`+name+`":`), convert.JSON(own), []byte("}")),
	}
}

// message converts any update but a state.
func message(u *rooms.Update) any {
	switch {
	case u.Ack != nil:
		return ack(u.Ack)
	case u.Reaction != nil:
		return wire.Reaction{Type: "reaction", Player: u.Reaction.Player, Reaction: u.Reaction.Name}
	case u.Audience != nil:
		return wire.Audience{Type: "audience", Count: *u.Audience}
	case u.Hint != nil:
		return convert.Hint(u.Hint)
	}
	return wire.Progress{Type: "progress", Players: convert.Each(u.Progress, lane)}
}

func ack(a *rooms.Ack) wire.Ack {
	if a.Next != nil { // the board is already the next puzzle's
		return wire.Ack{Type: "ack", N: a.N, Solved: true, Violations: []wire.Violation{}, Next: convert.JSON(a.Next)}
	}
	return convert.Ack(a.N, a.Board)
}

func lane(l race.Lane) wire.Lane {
	return wire.Lane{ID: l.ID, Progress: l.Progress, Board: convert.JSON(l.Board), Tally: convert.Tally(l.Tally), Puzzle: convert.JSON(l.Puzzle)}
}

var sights = [race.Sights]wire.Sight{race.BoardsHidden: "hidden", race.BoardsDelayed: "delayed", race.BoardsLive: "live"}

func state(s *rooms.Snapshot, build string) wire.State {
	return wire.State{
		Type:           "state",
		Code:           s.Code,
		Mode:           convert.Mode(s.Mode),
		Daily:          convert.Daily(s.Daily),
		Event:          convert.EventOf(s.Round),
		Counts:         s.Counts,
		Quota:          wire.Quota(s.Quota),
		ForfeitAfterMs: s.ForfeitAfter,
		Decided:        s.Decided,
		Owner:          s.Owner,
		Node:           s.Node,
		Race:           s.Number,
		Phase:          wire.Phase(s.Phase),
		Settings:       convert.Settings(s.Settings),
		Host:           s.Host,
		StartsInMs:     s.StartsIn,
		ElapsedMs:      s.Elapsed,
		Puzzle:         convert.JSON(s.Puzzle),
		Imported:       (*wire.Shape)(s.Imported),
		Link:           s.Link,
		Hints:          wire.HintRule(s.Hints),
		Tools:          s.Tools,
		Replay:         s.Replay,
		Champion:       s.Champion,
		Audience:       s.Audience,
		Boards:         sights[s.Sight],
		Organising:     s.Organising,
		Organiser:      convert.Organiser(s.Organiser),
		Commentated:    s.Commentated,
		Players:        convert.Each(s.Players, convert.Player),
		Waiting:        convert.Each(s.Waiting, convert.Player),
		Build:          build,
	}
}

func you(s *rooms.Snapshot) wire.You {
	own := wire.You{
		ID:         s.Viewer,
		Role:       role(s),
		N:          s.Own.Count(),
		Board:      convert.JSON(s.Own.Board()),
		Hint:       convert.Hint(s.Hint),
		Commentary: s.Commentary,
		Key:        keyStatus(s),
	}
	if index := s.Own.PuzzleIndex(); index > 0 {
		own.Puzzle = convert.JSON(s.Own.Puzzle())
		own.PuzzleIndex = index
		own.MovesBefore = s.Own.MovesBefore()
	}
	if s.First {
		for _, move := range s.Own.Moves() {
			own.Moves = append(own.Moves, convert.JSON(move))
		}
	}
	return own
}

func keyStatus(s *rooms.Snapshot) wire.KeyStatus {
	switch {
	case s.Commentates:
		return "accepted"
	case s.HasKey:
		return "refused"
	}
	return ""
}

func role(s *rooms.Snapshot) wire.Role {
	switch {
	case s.Queued:
		return "queued"
	case !s.Seated:
		return "watcher"
	case s.Organiser != nil && s.Organiser.ID == s.Viewer && s.Own.Board() == nil: // or else they raced, and the results are up
		return "organiser"
	case s.Puzzle != nil && s.Own.Board() == nil:
		return "waiting"
	}
	return "player"
}
