package hub

import (
	"context"
	"crypto/rand"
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
	run(context.Context, *reader) error
}

// Commands is the registry of commands, by the value of their "type". The socket's JSON Schema and the client's
// TypeScript union are generated from it. wire.Command has the fields of all of them, for clients in Go.
var Commands = map[string]reflect.Type{
	"ping":       reflect.TypeFor[ping](),
	"move":       reflect.TypeFor[move](),
	"hint":       reflect.TypeFor[hint](),
	"giveup":     reflect.TypeFor[giveUp](),
	"start":      reflect.TypeFor[start](),
	"rematch":    reflect.TypeFor[rematch](),
	"configure":  reflect.TypeFor[configure](),
	"bot":        reflect.TypeFor[addBot](),
	"remove":     reflect.TypeFor[remove](),
	"host":       reflect.TypeFor[handOver](),
	"organise":   reflect.TypeFor[organise](),
	"commentary": reflect.TypeFor[commentary](),
	"end":        reflect.TypeFor[end](),
	"call":       reflect.TypeFor[callBack](),
	"react":      reflect.TypeFor[react](),
	"rename":     reflect.TypeFor[rename](),
	"leave":      reflect.TypeFor[leave](),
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
	defer failure.Recover(&err)
	if c, ok := decodeMove(frame); ok {
		return header{Type: "move", N: c.N}, c, nil
	}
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

// decodeMove reads a well-formed move, which nearly every message is, in one pass and not two.
func decodeMove(frame []byte) (_ *move, ok bool) {
	var message struct {
		Type string `json:"type"`
		move
	}
	err := json.Unmarshal(frame, &message)
	return &message.move, err == nil && message.Type == "move"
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

func (ping) run(_ context.Context, r *reader) error { //nolint:unparam // every command has this signature
	r.socket.reply(wire.Pong{Type: "pong"})
	return nil
}

type move struct {
	Race        int             `json:"race,omitempty"`
	N           int             `json:"n"`
	Move        json.RawMessage `json:"move"`
	PuzzleIndex int             `json:"puzzleIndex,omitempty"`
}

func (c move) run(ctx context.Context, r *reader) error {
	roundTrip := r.socket.roundTrip().Milliseconds()
	return r.conn.Do(ctx, race.Move{Caller: r.conn.Caller(c.Race), N: c.N, Move: c.Move, RoundTrip: roundTrip, PuzzleIndex: c.PuzzleIndex})
}

type hint struct {
	Race int `json:"race,omitempty"`
}

func (c hint) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.AskHint{Caller: r.conn.Caller(c.Race)})
}

type giveUp struct {
	Race int `json:"race,omitempty"`
}

func (c giveUp) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.GiveUp{Caller: r.conn.Caller(c.Race)})
}

type start struct {
	Race int `json:"race,omitempty"`
}

func (c start) run(ctx context.Context, r *reader) error {
	if err := r.socket.checkBan(); err != nil {
		return err
	}
	return r.conn.Do(ctx, race.Start{Caller: r.conn.Caller(c.Race)})
}

type rematch struct {
	Race int `json:"race,omitempty"`
}

func (c rematch) run(ctx context.Context, r *reader) error {
	if err := r.socket.checkBan(); err != nil {
		return err
	}
	return r.conn.Do(ctx, race.Start{Caller: r.conn.Caller(c.Race), Rematch: true})
}

type configure struct {
	Race     int            `json:"race,omitempty"`
	Settings *wire.Settings `json:"settings"`
}

func (c configure) run(ctx context.Context, r *reader) error {
	if c.Settings == nil {
		return errNoSettings
	}
	return r.conn.Do(ctx, race.Configure{Caller: r.conn.Caller(c.Race), Settings: convert.RaceSettings(*c.Settings)})
}

type addBot struct {
	Race     int `json:"race,omitempty"`
	Strength int `json:"strength"`
}

func (c addBot) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.AddBot{Caller: r.conn.Caller(c.Race), Strength: c.Strength})
}

type remove struct {
	Race   int    `json:"race,omitempty"`
	Player string `json:"player"`
}

func (c remove) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.Remove{Caller: r.conn.Caller(c.Race), Whom: c.Player})
}

type handOver struct {
	Player string `json:"player"`
}

func (c handOver) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.HandOver{Caller: r.conn.Caller(0), To: c.Player})
}

type organise struct {
	On bool `json:"on"`
}

func (c organise) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.Organise{Caller: r.conn.Caller(0), On: c.On})
}

// commentary makes a new link, in place of any other, or revokes the link.
type commentary struct {
	On bool `json:"on"`
}

func (c commentary) run(ctx context.Context, r *reader) error {
	command := race.SetCommentary{Caller: r.conn.Caller(0)}
	if c.On {
		command.Key = rand.Text()
	}
	return r.conn.Do(ctx, command)
}

type end struct {
	Race int `json:"race,omitempty"`
}

func (c end) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.End{Caller: r.conn.Caller(c.Race)})
}

type callBack struct{}

func (callBack) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.CallBack{Caller: r.conn.Caller(0)})
}

type react struct {
	Race     int    `json:"race,omitempty"`
	Reaction string `json:"reaction"`
}

func (c react) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.React{Caller: r.conn.Caller(c.Race), Reaction: c.Reaction})
}

type rename struct {
	Name string `json:"name"`
}

// run ignores the socket's context: a socket that closes must not leave the account renamed and the
// seat not.
func (c rename) run(_ context.Context, r *reader) error {
	ctx, cancel := context.WithTimeout(r.hub.Stopping, httpjson.HandlerTimeout)
	defer cancel()
	name, err := r.hub.Access.Rename(ctx, r.conn.Caller(0).Player, c.Name)
	if err != nil {
		return err
	}
	return r.conn.Rename(ctx, name)
}

type leave struct{}

func (leave) run(ctx context.Context, r *reader) error {
	return r.conn.Do(ctx, race.Leave{Caller: r.conn.Caller(0)})
}
