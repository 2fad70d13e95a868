// Package strict reads JSON that strangers wrote. Left to itself, encoding/json takes null for
// zero, pads or cuts an array to fit, and explains a mismatch in terms of Go types.
package strict

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// Object reads a JSON object into a struct whose fields are all json.RawMessage.
func Object(data []byte, fields any) error {
	err := json.Unmarshal(data, fields)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not valid JSON: %w", err)
	}
	if err != nil {
		return errors.New("not a JSON object")
	}
	return nil
}

// String reads a string.
func String(data json.RawMessage) (string, error) {
	var s string
	if len(data) == 0 || data[0] != '"' || json.Unmarshal(data, &s) != nil {
		return "", mismatch("a string", data)
	}
	return s, nil
}

// Int reads a whole number from low to high.
func Int(data json.RawMessage, low, high int) (int, error) {
	n, err := strconv.Atoi(string(data))
	if err != nil || n < low || n > high {
		return 0, mismatch(fmt.Sprintf("a whole number from %d to %d", low, high), data)
	}
	return n, nil
}

// List reads an array.
func List(data json.RawMessage) ([]json.RawMessage, error) {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil || items == nil {
		return nil, mismatch("a list", data)
	}
	return items, nil
}

// Tuple reads an array of exactly len(into) whole numbers. Each fits 32 bits with room to spare,
// so that a caller may add a few of them. The shape names them in an error, as in "[row,col]".
func Tuple(data json.RawMessage, shape string, into ...*int) error {
	const limit = 1 << 28
	inside, isList := bytes.CutPrefix(data, []byte("["))
	items := bytes.Split(bytes.TrimSuffix(inside, []byte("]")), []byte(",")) // an item that holds a comma is no number
	if !isList || len(items) != len(into) {
		return mismatch(shape, data)
	}
	for i, item := range items {
		item = bytes.TrimSpace(item)
		n, err := strconv.Atoi(string(item))
		if errors.Is(err, strconv.ErrRange) || n < -limit || n > limit {
			return fmt.Errorf("holds %.40s, which is out of range", item)
		}
		if err != nil {
			return mismatch(shape+" in whole numbers", data)
		}
		*into[i] = n
	}
	return nil
}

// mismatch words an error that reads on from the name of a field.
func mismatch(want string, data json.RawMessage) error {
	if len(data) == 0 {
		return fmt.Errorf("is missing: it must be %s", want)
	}
	oneLine, _ := json.Marshal(data) // data came from a valid document
	return fmt.Errorf("must be %s, not %.40s", want, oneLine)
}
