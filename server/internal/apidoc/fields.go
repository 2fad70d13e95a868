package apidoc

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/invopop/jsonschema"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/kinds"
)

// fieldSchemas names the schema of a field whose Go type says too little: raw JSON, or a string from a fixed set.
// A key is a field's name in JSON, for every shape, or Shape.field for one. For a list, it names the items' schema.
var fieldSchemas = map[string]string{
	"puzzle":           "Puzzle",
	"next":             "Puzzle",
	"later":            "Puzzle",
	"NewRoom.puzzle":   "PuzzleSource",
	"RoundPlan.puzzle": "PuzzleSource",
	"board":            "Board",
	"move":             "Move",
	"You.moves":        "Move",
	"position":         "Move",
	"publicKey":        "WebAuthnJSON",
	"credential":       "WebAuthnJSON",

	"kind":                  "KindName",
	"Kind.name":             "KindName",
	"difficulty":            "Difficulty",
	"PastRace.difficulty":   "DifficultyOrNone",
	"level":                 "Difficulty",
	"complaint":             "Complaint",
	"ReactCommand.reaction": "ReactionName",
}

// addVocabularies adds the sets of strings that have no type of their own in package wire.
func (s schemas) addVocabularies() {
	var kindNames []string
	for _, kind := range kinds.All() {
		kindNames = append(kindNames, kind.Info().Name)
	}
	s["KindName"] = enum("A kind of puzzle.", kindNames...)
	levels := []string{string(game.Easy), string(game.Medium), string(game.Hard), string(game.Expert)}
	s["Difficulty"] = enum("The lowest level whose techniques finish a puzzle.", levels...)
	s["DifficultyOrNone"] = enum("A Difficulty, or empty.", append(levels, "")...)
	s["Complaint"] = enum("The first three are about a name, and the others about a result.",
		"offensive", "impersonation", "personal", "script", "help", "collusion")
	s["ReactionName"] = enum("A preset remark.", "hello", "good-luck", "wow", "oops", "well-played", "thanks")
}

// refineFields applies fieldSchemas to a struct's schema. It fails if raw JSON is left undescribed.
func refineFields(t reflect.Type, schema *jsonschema.Schema) error {
	for _, field := range reflect.VisibleFields(t) {
		property, _ := schema.Properties.Get(JSONName(field))
		if property == nil { // an embedded struct
			continue
		}
		key := schemaName(t) + "." + JSONName(field)
		name := fieldSchemas[key]
		if name == "" {
			name = fieldSchemas[JSONName(field)]
		}
		isRaw := field.Type == reflect.TypeFor[json.RawMessage]() || field.Type == reflect.TypeFor[[]json.RawMessage]()
		switch {
		case name == "" && isRaw:
			return fmt.Errorf("%s is raw JSON: name its schema in fieldSchemas", key)
		case name == "":
		case property.Type == "array":
			property.Items = ref(name)
		default:
			*property = jsonschema.Schema{Ref: refPrefix + name, Description: property.Description}
		}
	}
	return nil
}

// relaxRequests makes optional the fields that have defaults. A reply has all its settings, so a request
// gets a schema of its own for them.
func (s schemas) relaxRequests() {
	s["NewRoom"].Required = nil // even the kind, if there is a puzzle
	s["RoundPlan"].Required = nil
	s["GhostRequest"].Required = nil
	s["OrganiseCommand"].Required = nil
	s["CommentaryCommand"].Required = nil

	asked := *s["Settings"]
	asked.Required = []string{"kind"}
	s["SettingsRequest"] = &asked
	s["ConfigureCommand"].Properties.Set("settings", ref("SettingsRequest"))
}
