package hub

import (
	"reflect"

	"github.com/gridrace/gridrace/server/wire"
)

// Messages is the registry of what a room's socket sends, by the value of "type". With Commands, it is the source
// of the socket's JSON Schema and of the client's TypeScript unions.
var Messages = map[string]reflect.Type{
	"state":    reflect.TypeFor[wire.State](),
	"ack":      reflect.TypeFor[wire.Ack](),
	"hint":     reflect.TypeFor[wire.Hint](),
	"progress": reflect.TypeFor[wire.Progress](),
	"reaction": reflect.TypeFor[wire.Reaction](),
	"audience": reflect.TypeFor[wire.Audience](),
	"error":    reflect.TypeFor[wire.Refusal](),
	"pong":     reflect.TypeFor[wire.Pong](),
}

// EventMessages is the same for an event's socket.
var EventMessages = map[string]reflect.Type{
	"event": reflect.TypeFor[wire.Event](),
	"lanes": reflect.TypeFor[wire.Lanes](),
	"error": reflect.TypeFor[wire.Refusal](),
	"pong":  reflect.TypeFor[wire.Pong](),
}

// EventCommands is the part of Commands that an event's socket takes.
var EventCommands = map[string]reflect.Type{"ping": Commands["ping"]}
