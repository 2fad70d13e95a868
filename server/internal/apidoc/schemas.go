package apidoc

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/server/internal/hub"
)

const refPrefix = "#/$defs/"

// formats has the schemas of each kind's puzzles, boards and moves. The kinds write those without Go structs.
//
//go:embed formats.json
var formats []byte

// schemas holds every named schema. Objects are left open, since a later release may add fields.
type schemas map[string]*jsonschema.Schema

func ref(name string) *jsonschema.Schema { return &jsonschema.Schema{Ref: refPrefix + name} }

func reflectSchemas() (schemas, error) {
	reflector := &jsonschema.Reflector{Anonymous: true, AllowAdditionalProperties: true, Namer: schemaName, Mapper: specialType}
	if err := reflector.AddGoComments(wirePackage, ".", jsonschema.WithFullComment()); err != nil {
		return nil, err
	}
	all := schemas{}
	if err := json.Unmarshal(formats, &all); err != nil {
		return nil, fmt.Errorf("formats.json: %w", err)
	}
	for name, values := range Enums {
		all[name] = enum(reflector.CommentMap[wirePackage+"."+name], values...)
	}
	all.addVocabularies()

	types := Shapes()
	for _, command := range hub.Commands {
		types = append(types, command)
	}
	for _, t := range types {
		name := schemaName(t)
		if all[name] != nil {
			return nil, fmt.Errorf("two schemas are named %s", name)
		}
		all[name] = reflector.ReflectFromType(t).Definitions[name]
		if err := refineFields(t, all[name]); err != nil {
			return nil, err
		}
	}
	all.relaxRequests()
	all.addUnions()
	return all, nil
}

// schemaName names a command after its "type", as in MoveCommand, and a shape as Go does.
func schemaName(t reflect.Type) string {
	for name, command := range hub.Commands {
		if command == t {
			return strings.ToUpper(name[:1]) + name[1:] + "Command"
		}
	}
	return t.Name()
}

// specialType returns nil for a type that reflection describes well.
func specialType(t reflect.Type) *jsonschema.Schema {
	switch {
	case t == reflect.TypeFor[reason.Args]():
		return &jsonschema.Schema{Type: "object", AdditionalProperties: jsonschema.TrueSchema}
	case t.Kind() == reflect.Int64: // without the format, many generators choose 32 bits, which hold no date
		return &jsonschema.Schema{Type: "integer", Format: "int64"}
	case t.Kind() == reflect.String && t.PkgPath() == wirePackage:
		return ref(t.Name())
	}
	return nil
}

func enum(description string, values ...string) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string", Description: description}
	for _, value := range values {
		schema.Enum = append(schema.Enum, value)
	}
	return schema
}

var refPattern = regexp.MustCompile(regexp.QuoteMeta(refPrefix) + `(\w+)`)

// usedBy returns the schemas to which a part of a document refers, directly or through others.
func (s schemas) usedBy(part any) schemas {
	used := schemas{}
	pending := []any{part}
	for len(pending) > 0 {
		for _, match := range refPattern.FindAllSubmatch(encode(pending[0]), -1) {
			name := string(match[1])
			if s[name] == nil {
				panic("no schema is named " + name + "; a named string type needs its values in Enums")
			}
			if used[name] == nil {
				used[name] = s[name]
				pending = append(pending, s[name])
			}
		}
		pending = slices.Delete(pending, 0, 1)
	}
	return used
}
