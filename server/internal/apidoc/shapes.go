package apidoc

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/hub"
	"github.com/gridrace/gridrace/server/internal/routes"
	"github.com/gridrace/gridrace/server/wire"
)

var wirePackage = reflect.TypeFor[wire.Error]().PkgPath()

// Enums has the values of each named string type in package wire.
var Enums = map[string][]string{
	"CaseSubject": {"name", "result", "suspect"},
	"Ending":      {"forfeit", "outlasted", "draw"},
	"EventPhase":  {"lobby", "round", "between", "finished"},
	"Grade":       {"proved", "unproved", "wrong"},
	"HintRule":    {"off", "free", "penalty"},
	"KeyStatus":   {"accepted", "refused"},
	"Mode":        modeNames(),
	"Phase":       {"lobby", "countdown", "racing", "finished"},
	"Quota":       {"last", "spent"},
	"Role":        {"player", "waiting", "queued", "watcher", "organiser"},
	"RoundPhase":  {"planned", "running", "played"},
	"Sight":       {"live", "delayed", "hidden"},
	"Status":      {"ready", "solving", "solved", "gave_up", "unfinished"},
	"Verb":        {"ban", "unban", "void", "restore", "rename", "lock", "unlock", "dismiss", "reopen", "appoint", "unappoint"},
}

func modeNames() (names []string) {
	for _, mode := range race.Modes() {
		names = append(names, mode.Name())
	}
	return names
}

// resources is the route table, with handlers that must not be called.
func resources() []routes.Resource { return routes.All(new(api.API), nil) }

// Shapes lists, by name, the structs of package wire that a route or a socket can carry.
func Shapes() []reflect.Type {
	found := shapeSet{}
	found.add(reflect.TypeFor[wire.Error]())
	for _, resource := range resources() {
		for _, route := range resource.Routes {
			found.add(reflect.TypeOf(route.Body))
			found.add(reflect.TypeOf(route.Reply))
		}
	}
	for _, union := range unions {
		for _, member := range union.members {
			found.add(member)
		}
	}
	return slices.SortedFunc(maps.Keys(found), func(a, b reflect.Type) int { return strings.Compare(a.Name(), b.Name()) })
}

type shapeSet map[reflect.Type]bool

// add adds a type, if it is a shape, and the shapes that it holds.
func (s shapeSet) add(t reflect.Type) {
	if t == nil || s[t] {
		return
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		s.add(t.Elem())
	case reflect.Struct:
		if t.PkgPath() == wirePackage {
			s[t] = true
		}
		for field := range t.Fields() {
			s.add(field.Type)
		}
	}
}

// MessageType is the value of a shape's "type", or "" if it is no message.
func MessageType(shape reflect.Type) string {
	for _, registry := range []map[string]reflect.Type{hub.Messages, hub.EventMessages} {
		for name, message := range registry {
			if message == shape {
				return name
			}
		}
	}
	return ""
}

// JSONName is a field's name in JSON.
func JSONName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}
