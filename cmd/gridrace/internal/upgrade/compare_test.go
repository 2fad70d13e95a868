package upgrade

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"
)

// object is decoded JSON. Replies are compared in this form, because the working tree's wire types
// would hide a field that it has dropped or renamed.
type object = map[string]any

// compare fails the test unless the current program's JSON says all that the release's says.
func (p pair) compare(t *testing.T, what string, released, current any) {
	t.Helper()
	for _, difference := range p.differences(what, released, current) {
		t.Error(difference)
	}
}

// reviewAdvice is what a review's hint advises. It is no part of the stored race: each release works it out with
// its own solver and words. The hint must still be there, and follow the same move.
var reviewAdvice = regexp.MustCompile(`\.(mistake|stalls\[\d+\])\.hint\.(technique|text|cells|evidence|move)$`)

// differences allows the current program only two: a field that the release does not know, and other reviewAdvice.
func (p pair) differences(path string, released, current any) []string {
	if reviewAdvice.MatchString(path) && reflect.TypeOf(released) == reflect.TypeOf(current) {
		return nil
	}
	switch released := released.(type) {
	case object:
		if current, ok := current.(object); ok {
			return p.objectDifferences(path, released, current)
		}
	case []any:
		if current, ok := current.([]any); ok && len(current) == len(released) {
			var found []string
			for i := range released {
				found = append(found, p.differences(fmt.Sprintf("%s[%d]", path, i), released[i], current[i])...)
			}
			return found
		}
	}
	if reflect.DeepEqual(released, current) {
		return nil
	}
	return []string{fmt.Sprintf("%s: released has %v, current has %v", path, released, current)}
}

func (p pair) objectDifferences(path string, released, current object) []string {
	var found []string
	for _, field := range slices.Sorted(maps.Keys(released)) {
		if value, ok := current[field]; ok {
			found = append(found, p.differences(path+"."+field, released[field], value)...)
		} else {
			found = append(found, fmt.Sprintf("%s.%s: only released has it: %v", path, field, released[field]))
		}
	}
	for _, field := range slices.Sorted(maps.Keys(current)) {
		if _, ok := released[field]; !ok && p.optional[field] {
			found = append(found, fmt.Sprintf("%s.%s: only current has it: %v", path, field, current[field]))
		}
	}
	return found
}

var optionalTag = regexp.MustCompile(`json:"(\w+),omit(?:empty|zero)"`)

// optionalFields reads the source of a release's wire package. Without the result, data that the
// release has failed to read would pass for a field that is new.
func optionalFields(dir string) (map[string]bool, error) {
	files, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	fields := map[string]bool{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for _, match := range optionalTag.FindAllSubmatch(source, -1) {
			fields[string(match[1])] = true
		}
	}
	if len(fields) == 0 {
		return nil, fmt.Errorf("%s declares no optional field", dir)
	}
	return fields, nil
}

func TestOnlyANewFieldIsNoDifference(t *testing.T) {
	p := pair{optional: map[string]bool{"hint": true}}
	released := decode[any](t, []byte(`{"runs":[{"ms":0}]}`))
	for current, want := range map[string]int{
		`{"runs":[{"ms":0}]}`:            0,
		`{"runs":[{"ms":0,"steps":[]}]}`: 0,
		`{"runs":[{"ms":0,"hint":{}}]}`:  1,
		`{"runs":[{"ms":1}]}`:            1,
		`{"runs":[{"ms":"0"}]}`:          1,
		`{"runs":[{}]}`:                  1,
		`{"runs":[{"ms":0},{"ms":0}]}`:   1,
		`{"runs":null}`:                  1,
	} {
		if got := p.differences("reply", released, decode[any](t, []byte(current))); len(got) != want {
			t.Errorf("%s has the differences %q, want %d", current, got, want)
		}
	}
}
