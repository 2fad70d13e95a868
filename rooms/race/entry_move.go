package race

import (
	"bytes"
	"strconv"
)

// Nearly every entry is one move, and a node that restarts reads every move of every room. So such an
// entry is cut apart here, without encoding/json. Without this, 5,000 players' reconnecting costs
// 1.3 times the CPU (docs/performance.md).
//
// These are the pieces between the values, exactly as Encode writes them.
const (
	beforeTime   = `{"v":1,"events":[{"type":"moved","at":`
	beforePlayer = `,"player":"`
	beforeMove   = `","move":`
	afterMove    = `}]}`
)

// cutMoveEntry reads an entry that holds one move and nothing else. For any other, ok is false.
func (s State) cutMoveEntry(data []byte) (e moved, at int64, ok bool) {
	rest, begins := bytes.CutPrefix(data, []byte(beforeTime))
	rest, ends := bytes.CutSuffix(rest, []byte(afterMove))
	if !begins || !ends {
		return moved{}, 0, false
	}
	digits, rest, _ := bytes.Cut(rest, []byte(beforePlayer))
	player, move, _ := bytes.Cut(rest, []byte(beforeMove))

	at, err := strconv.ParseInt(string(digits), 10, 64)
	if err != nil || strconv.FormatInt(at, 10) != string(digits) { // JSON has no "+7" or "07"
		return moved{}, 0, false
	}
	m := s.member(string(player))
	if m == nil || !m.started() || !needsNoEscapes(player) {
		return moved{}, 0, false
	}
	decoded, err := m.play.DecodeMove(move) // which takes one JSON value, and nothing after it
	return moved{player: m.id, data: move, decoded: decoded}, at, err == nil
}

// needsNoEscapes reports whether text stands for itself in a JSON string.
func needsNoEscapes(text []byte) bool {
	return !bytes.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' })
}
