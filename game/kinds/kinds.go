// Package kinds is the registry of puzzle kinds: the one place that names them all.
package kinds

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gridrace/gridrace/game"
	"github.com/gridrace/gridrace/game/heyawake"
	"github.com/gridrace/gridrace/game/internal/strict"
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/game/shikaku"
)

// All lists the kinds in the order that people are offered them.
func All() []game.Kind {
	return []game.Kind{shikaku.Kind(), heyawake.ThreeWhites(), heyawake.Nikoli()}
}

var unknownKind = reason.Define("unknown_kind", "unknown kind {kind:%.40q}: the kinds are {kinds:%s}")

// Find returns the kind with this name. The error lists the known names.
func Find(name string) (game.Kind, error) {
	var names []string
	for _, kind := range All() {
		if kind.Info().Name == name {
			return kind, nil
		}
		names = append(names, kind.Info().Name)
	}
	return nil, unknownKind.With(name, strings.Join(names, ", "))
}

// Decode reads a puzzle record of any kind, ignoring any solution and unknown fields. The kind may
// be in any letter case, and a whole number may be written as 9.0.
func Decode(record []byte) (game.Puzzle, error) {
	var fields struct{ Kind json.RawMessage }
	if err := strict.Object(record, &fields); err != nil {
		return nil, fmt.Errorf("the record is %w", err)
	}
	name, err := strict.String(fields.Kind)
	if err != nil {
		return nil, fmt.Errorf(`"kind" %w`, err)
	}
	kind, err := Find(strings.ToLower(name))
	if err != nil {
		return nil, err
	}
	puzzle, err := kind.Decode(record)
	if err != nil {
		// Only now, so that stored records, which are read far more often, are scanned once.
		return kind.Decode(strict.WholeNumbers(record))
	}
	return puzzle, nil
}
