// Package reason makes errors that a client can word in its own language. Such an error has a stable
// name and the facts of the case, beside its English message.
package reason

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// Reason is one way in which a request can fail.
type Reason struct {
	// Name is in snake_case. Clients rely on it, so a released name never changes.
	Name string
	// Template is the English message. It writes each argument as {name:%verb}, with a verb of
	// package fmt: %d for a number, and %s or %q for text.
	Template string
}

var (
	defined     = map[string]Reason{}
	placeholder = regexp.MustCompile(`\{(\w+):(%(?:\.(\d+))?[dsq])\}`)
)

// Define registers a reason, and panics if the name is taken. Call it only to initialise a
// package-level variable.
func Define(name, template string) Reason {
	if _, taken := defined[name]; taken {
		panic("the reason " + name + " is defined twice")
	}
	defined[name] = Reason{name, template}
	return defined[name]
}

// New defines a reason that has no arguments, and returns its error.
func New(name, message string) error { return Define(name, message).With() }

// All lists the reasons that the program defines, by name.
func All() []Reason {
	var all []Reason
	for _, name := range slices.Sorted(maps.Keys(defined)) {
		all = append(all, defined[name])
	}
	return all
}

// With returns an *Error. It takes one value for each argument, in the template's order, and
// panics on any other number. A precision, as in %.40q, shortens the text in Args too.
func (r Reason) With(values ...any) error {
	placeholders := placeholder.FindAllStringSubmatch(r.Template, -1)
	if len(values) != len(placeholders) {
		panic("the reason " + r.Name + " takes " + strconv.Itoa(len(placeholders)) + " values")
	}
	args := map[string]any{}
	for i, parts := range placeholders {
		name, precision := parts[1], parts[3]
		args[name] = values[i]
		if precision != "" {
			args[name] = fmt.Sprintf("%."+precision+"s", values[i])
		}
	}
	encoded, _ := json.Marshal(args) // numbers and text always encode
	format := placeholder.ReplaceAllString(r.Template, "$2")
	return &Error{Reason: r.Name, Message: fmt.Sprintf(format, values...), Args: Args(encoded)}
}

// Error is a reason with its arguments filled in.
type Error struct {
	Reason  string
	Message string
	Args    Args
}

func (e *Error) Error() string { return e.Message }

// invalid stands in for faults in JSON that a program wrote, such as a move or a puzzle's record.
var invalid = Define("invalid", "{detail:%s}")

// Of returns the *Error in err's chain. Any other error gets the reason "invalid", with its message
// as the argument "detail".
func Of(err error) *Error {
	if found, ok := errors.AsType[*Error](err); ok {
		return found
	}
	return Of(invalid.With(err.Error()))
}

// Args is a JSON object of numbers and text. It is a string, not a map, so that the structs which
// hold it can be compared with ==.
type Args string

// MarshalJSON writes the object. The zero Args is an empty one.
func (a Args) MarshalJSON() ([]byte, error) {
	if a == "" {
		return []byte("{}"), nil
	}
	return []byte(a), nil
}

// UnmarshalJSON keeps the object as it was written.
func (a *Args) UnmarshalJSON(data []byte) error {
	*a = Args(data)
	return nil
}
