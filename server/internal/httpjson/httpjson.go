// Package httpjson reads requests and writes replies in the API's JSON.
package httpjson

import (
	"context"
	"encoding/json"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/server/internal/failure"
)

// HandlerTimeout bounds the work on one request.
const HandlerTimeout = 15 * time.Second

var badMethod = reason.Define("bad_method", "this path takes {methods:%s}")

// Methods routes a path by method. Unlike a ServeMux pattern, it refuses the other methods in JSON.
type Methods map[string]http.HandlerFunc

func (m Methods) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if handler := m[method]; handler != nil {
		handler(w, r)
		return
	}
	allowed := strings.Join(slices.Sorted(maps.Keys(m)), ", ")
	w.Header().Set("Allow", allowed)
	WriteError(w, failure.New(http.StatusMethodNotAllowed, "bad_method", badMethod.With(allowed)))
}

// Handler returns the body of its reply. If it returns an error, the body is ignored.
type Handler func(http.ResponseWriter, *http.Request) (any, error)

// Handle adapts a Handler to net/http.
func Handle(handler Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := handler.run(w, r)
		if err != nil {
			WriteError(w, err)
			return
		}
		if file, isFile := body.(Download); isFile {
			file.write(w)
			return
		}
		write(w, http.StatusOK, body)
	}
}

// Download is a body that is sent as a file, and not as JSON.
type Download struct {
	Name, ContentType string
	Data              []byte
}

func (d Download) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", d.ContentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.Name}))
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(d.Data) // it fails only if the client has gone
}

func (h Handler) run(w http.ResponseWriter, r *http.Request) (_ any, err error) {
	defer failure.Recover(&err)
	ctx, cancel := context.WithTimeout(r.Context(), HandlerTimeout)
	defer cancel()
	return h(w, r.WithContext(ctx))
}

// FailureCounter is a ResponseWriter that wants to know the code of an error that is written to it.
type FailureCounter interface{ CountFailure(code string) }

// WriteError replies with an error.
func WriteError(w http.ResponseWriter, err error) {
	f := failure.Explain(err)
	if f.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if f.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(f.RetryAfter.Seconds())))
	}
	if counter, ok := w.(FailureCounter); ok {
		counter.CountFailure(f.Body.Code)
	}
	write(w, f.Status, f.Body)
}

func write(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}
