package record

import (
	"bytes"
	"encoding/json"
	"slices"
)

// keepUnknown is a three-way merge of JSON. stored is what the store holds. before is what this
// release makes of it, and so lacks any field that this release does not know. after is before with a
// change made. The result is after with the unknown fields put back, at any depth.
func keepUnknown(stored, before, after json.RawMessage) json.RawMessage {
	switch {
	case after == nil, bytes.Equal(stored, before): // deleted, or nothing is unknown
		return after
	case bytes.Equal(before, after):
		return stored
	}
	if s, b, a, ok := parseAll[map[string]json.RawMessage](stored, before, after); ok && a != nil {
		return marshal(mergeObjects(s, b, a))
	}
	if s, b, a, ok := parseAll[[]json.RawMessage](stored, before, after); ok && len(s) == len(b) {
		return marshal(mergeArrays(s, b, a))
	}
	return after
}

func mergeObjects(stored, before, after map[string]json.RawMessage) map[string]json.RawMessage {
	for name, value := range stored {
		_, known := before[name]
		_, present := after[name]
		switch {
		case known && present:
			after[name] = keepUnknown(value, before[name], after[name])
		case !known && !present:
			after[name] = value
		}
	}
	return after
}

// mergeArrays follows each element wherever the change has moved it. It recognises an element by its
// "id" or, if it has none, by being unchanged. Any other element counts as new.
func mergeArrays(stored, before, after []json.RawMessage) []json.RawMessage {
	positions := map[string][]int{} // in before and in stored, by identity
	for i, element := range before {
		id := identity(element)
		positions[id] = append(positions[id], i)
	}
	for i, element := range after {
		id := identity(element)
		if len(positions[id]) == 0 {
			continue
		}
		old := positions[id][0]
		positions[id] = slices.Delete(positions[id], 0, 1)
		after[i] = keepUnknown(stored[old], before[old], element)
	}
	return after
}

func identity(element json.RawMessage) string {
	var object struct{ ID json.RawMessage }
	if json.Unmarshal(element, &object) == nil && object.ID != nil {
		return "id " + string(object.ID)
	}
	return string(element)
}

// parseAll succeeds if all three have the shape T.
func parseAll[T any](stored, before, after json.RawMessage) (s, b, a T, ok bool) {
	ok = json.Unmarshal(stored, &s) == nil && json.Unmarshal(before, &b) == nil && json.Unmarshal(after, &a) == nil
	return s, b, a, ok
}

func marshal(parsed any) json.RawMessage {
	data, _ := json.Marshal(parsed) // its parts were all parsed as JSON, so they encode
	return data
}
