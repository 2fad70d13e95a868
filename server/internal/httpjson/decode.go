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
	// ReadTimeout is how long a whole request may take to arrive.
	ReadTimeout = 10 * time.Second
)

var (
	errTooLarge = failure.New(http.StatusRequestEntityTooLarge, "too_large",
		reason.Define("body_too_large", "a request body has at most {bytes:%d} bytes").With(MaxMessage))
	errTooSlow = failure.New(http.StatusRequestTimeout, "too_slow",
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

// ReadBody decodes a request's JSON. An empty body leaves v as it is.
func ReadBody(w http.ResponseWriter, r *http.Request, v any) error {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxMessage))
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge:
		return errTooLarge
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
	field := strings.TrimPrefix(mismatch.Field, "Settings.") // the name of an embedded Go type, which no sender sees
	return failure.BadRequest(wrongType(mismatch.Type).With(field))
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
