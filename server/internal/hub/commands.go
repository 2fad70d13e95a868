package hub

import (
	"context"
	"encoding/json"
	"reflect"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/convert"
	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/wire"
)

// command is a message from a client. Each type has only its own fields.
type command interface {
	run(context.Context, *session) error
}

// Commands is the registry of commands, by the value of their "type". The client's TypeScript union is
// generated from it. wire.Command has the fields of all of them, for clients in Go.
var Commands = map[string]reflect.Type{
	"ping":      reflect.TypeFor[ping](),
	"move":      reflect.TypeFor[move](),
	"hint":      reflect.TypeFor[hint](),
	"giveup":    reflect.TypeFor[giveUp](),
	"start":     reflect.TypeFor[start](),
	"rematch":   reflect.TypeFor[rematch](),
	"configure": reflect.TypeFor[configure](),
	"bot":       reflect.TypeFor[addBot](),
	"remove":    reflect.TypeFor[remove](),
	"react":     reflect.TypeFor[react](),
	"rename":    reflect.TypeFor[rename](),
	"leave":     reflect.TypeFor[leave](),
}

var (
	unknownType   = reason.Define("unknown_command", "no message has the type {type:%.40q}")
	errNoSettings = failure.BadRequest(reason.New("settings_missing", `configure needs "settings"`))
)

// header is what is read of a message before its type is known.
type header struct {
	Type string `json:"type"`
	N    int    `json:"n"` // a refusal repeats it
}

func decodeCommand(frame []byte) (head header, _ command, err error) {
	if err := httpjson.Decode(frame, &head); err != nil {
		return head, nil, err
	}
	goType, known := Commands[head.Type]
	if !known {
		return head, nil, failure.BadRequest(unknownType.With(head.Type))
	}
	c := reflect.New(goType).Interface().(command)
	return head, c, httpjson.Decode(frame, c)
}

// isSlow reports whether a command may have to wait for a puzzle or for the solver.
func isSlow(c command) bool {
	switch c.(type) {
	case *start, *rematch, *hint:
		return true
	}
	return false
}

// In every command that has it, Race is the race that the command is meant for. The command is refused
// if the room is on another.

type ping struct{}

func (ping) run(_ context.Context, s *session) error { //nolint:unparam // every command has this signature
	s.socket.reply(wire.Pong{Type: "pong"})
	return nil
}

type move struct {
	Race int             `json:"race,omitempty"`
	N    int             `json:"n"`
	Move json.RawMessage `json:"move"`
}

func (c move) run(ctx context.Context, s *session) error {
	roundTrip := s.socket.roundTrip().Milliseconds()
	return s.conn.Do(ctx, race.Move{Caller: s.conn.Caller(c.Race), N: c.N, Move: c.Move, RoundTrip: roundTrip})
}

type hint struct {
	Race int `json:"race,omitempty"`
}

func (c hint) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.AskHint{Caller: s.conn.Caller(c.Race)})
}

type giveUp struct {
	Race int `json:"race,omitempty"`
}

func (c giveUp) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.GiveUp{Caller: s.conn.Caller(c.Race)})
}

type start struct {
	Race int `json:"race,omitempty"`
}

func (c start) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.Start{Caller: s.conn.Caller(c.Race)})
}

type rematch struct {
	Race int `json:"race,omitempty"`
}

func (c rematch) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.Start{Caller: s.conn.Caller(c.Race), Rematch: true})
}

type configure struct {
	Race     int            `json:"race,omitempty"`
	Settings *wire.Settings `json:"settings"`
}

func (c configure) run(ctx context.Context, s *session) error {
	if c.Settings == nil {
		return errNoSettings
	}
	return s.conn.Do(ctx, race.Configure{Caller: s.conn.Caller(c.Race), Settings: convert.RaceSettings(*c.Settings)})
}

type addBot struct {
	Race     int `json:"race,omitempty"`
	Strength int `json:"strength"`
}

func (c addBot) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.AddBot{Caller: s.conn.Caller(c.Race), Strength: c.Strength})
}

type remove struct {
	Race   int    `json:"race,omitempty"`
	Player string `json:"player"`
}

func (c remove) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.Remove{Caller: s.conn.Caller(c.Race), Whom: c.Player})
}

type react struct {
	Race     int    `json:"race,omitempty"`
	Reaction string `json:"reaction"`
}

func (c react) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.React{Caller: s.conn.Caller(c.Race), Reaction: c.Reaction})
}

type rename struct {
	Name string `json:"name"`
}

// run ignores the socket's context: a socket that closes must not leave the account renamed and the
// seat not.
func (c rename) run(_ context.Context, s *session) error {
	ctx, cancel := context.WithTimeout(s.hub.Stopping, httpjson.HandlerTimeout)
	defer cancel()
	name, err := s.hub.Access.Rename(ctx, s.conn.Caller(0).Player, c.Name)
	if err != nil {
		return err
	}
	return s.conn.Rename(ctx, name)
}

type leave struct{}

func (leave) run(ctx context.Context, s *session) error {
	return s.conn.Do(ctx, race.Leave{Caller: s.conn.Caller(0)})
}
