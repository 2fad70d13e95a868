package apidoc

import (
	"maps"
	"reflect"
	"slices"

	"github.com/invopop/jsonschema"

	"github.com/gridrace/gridrace/server/internal/hub"
)

// union is all that travels one way on one socket.
type union struct {
	name        string
	description string
	members     map[string]reflect.Type // by the value of "type"
}

var unions = []union{
	{"RoomCommand", "What a client sends on a room's socket.", hub.Commands},
	{"RoomMessage", "What the server sends on a room's socket.", hub.Messages},
	{"EventCommand", "What a client sends on an event's socket.", hub.EventCommands},
	{"EventMessage", "What the server sends on an event's socket.", hub.EventMessages},
}

// addUnions also fixes the "type" of each member, which tells them apart.
func (s schemas) addUnions() {
	for _, u := range unions {
		schema := &jsonschema.Schema{Description: u.description}
		for _, tag := range slices.Sorted(maps.Keys(u.members)) {
			name := schemaName(u.members[tag])
			setType(s[name], tag)
			schema.OneOf = append(schema.OneOf, ref(name))
		}
		s[u.name] = schema
	}
}

func setType(member *jsonschema.Schema, tag string) {
	member.Properties.Set("type", &jsonschema.Schema{Type: "string", Const: tag})
	_ = member.Properties.MoveToFront("type") // it fails only for a key that is absent
	if !slices.Contains(member.Required, "type") {
		member.Required = slices.Insert(member.Required, 0, "type")
	}
}

func socketSchema(all schemas) *jsonschema.Schema {
	root := &jsonschema.Schema{
		Version: jsonschema.Version,
		Title:   "Gridrace socket messages",
		Description: "Each text frame is one JSON object, whose type says which it is. " +
			"A later release may add fields, message types and values of an enum, so ignore those that you do not know.",
	}
	for _, u := range unions {
		root.AnyOf = append(root.AnyOf, ref(u.name))
	}
	root.Definitions = jsonschema.Definitions(all.usedBy(root))
	return root
}
