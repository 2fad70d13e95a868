package httpjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"reflect"
	"strings"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/server/internal/failure"
)

const (
	// MaxMessage is the most bytes in a request's body, or in a socket's frame.
	MaxMessage = 64 << 10
	// maxPuzzleList is the most bytes in a body that can hold many puzzles.
	maxPuzzleList = 512 << 10
	// ReadTimeout is how long a whole request may take to arrive.
	ReadTimeout = 10 * time.Second
)

var (
	bodyTooLarge = reason.Define("body_too_large", "a request body has at most {bytes:%d} bytes")
	errTooSlow   = failure.New(http.StatusRequestTimeout, "too_slow",
		reason.Define("request_too_slow", "a request must arrive within {seconds:%d} s").With(int(ReadTimeout.Seconds())))
	errCutShort  = failure.BadRequest(reason.New("body_cut_short", "the request body was cut short"))
	errNotObject = failure.BadRequest(reason.New("not_an_object", "expected a JSON object"))
	notJSON      = reason.Define("not_json", "not valid JSON: {detail:%s}")

	notInteger = reason.Define("field_not_integer", "{field:%q} must be a whole number")
	notString  = reason.Define("field_not_string", "{field:%q} must be a string")
	notBoolean = reason.Define("field_not_boolean", "{field:%q} must be true or false")
	notObject  = reason.Define("field_not_object", "{field:%q} must be an object")
	otherType  = reason.Define("field_wrong_type", "{field:%q} has the wrong type")
)

// embeddedTypes drops from the path of a field the names of embedded Go types, which no sender sees.
var embeddedTypes = strings.NewReplacer("NewRoom.", "", "Settings.", "")

// ReadBody decodes a request's JSON. An empty body leaves v as it is.
func ReadBody(w http.ResponseWriter, r *http.Request, v any) error {
	return readBody(w, r, v, MaxMessage)
}

// ReadPuzzleList is ReadBody for a body that can hold many puzzles.
func ReadPuzzleList(w http.ResponseWriter, r *http.Request, v any) error {
	return readBody(w, r, v, maxPuzzleList)
}

func readBody(w http.ResponseWriter, r *http.Request, v any, limit int64) error {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge:
		return failure.New(http.StatusRequestEntityTooLarge, "too_large", bodyTooLarge.With(limit))
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	case err != nil:
		return errCutShort
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))) // Windows editors begin a file with this mark
	if len(data) == 0 {
		return nil
	}
	return Decode(data, v)
}

// Decode is json.Unmarshal with errors in the sender's terms, not in Go's.
func Decode(data []byte, v any) error {
	err := json.Unmarshal(data, v)
	if err == nil {
		return nil
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return failure.BadRequest(notJSON.With(err.Error()))
	}
	if mismatch.Field == "" {
		return errNotObject
	}
	field := embeddedTypes.Replace(mismatch.Field)
	if mismatch.Value != "array" && holdsArray(data, field) { // Go names the array when the fault is in an item
		field += "[]"
	}
	return failure.BadRequest(wrongType(mismatch.Type).With(field))
}

func holdsArray(object []byte, field string) bool {
	var fields map[string]json.RawMessage
	return json.Unmarshal(object, &fields) == nil && bytes.HasPrefix(fields[field], []byte("["))
}

// wrongType says what a field must be, by its Go type.
func wrongType(t reflect.Type) reason.Reason {
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
		return notInteger
	case reflect.String:
		return notString
	case reflect.Bool:
		return notBoolean
	case reflect.Struct, reflect.Map:
		return notObject
	}
	return otherType
}
