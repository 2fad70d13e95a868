package apitest

import (
	"bytes"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// description is the part of an OpenAPI document that is checked.
type description struct {
	Paths      map[string]map[string]operation
	Components struct{ Responses map[string]response }
}

type operation struct {
	OperationID string
	Security    []map[string][]string
	Parameters  []parameter
	RequestBody *struct {
		Required bool
		Content  content
	}
	Responses map[string]response
}

type parameter struct {
	Name, In string
}

type response struct {
	Ref     string `json:"$ref"`
	Content content
	Socket  Socket `json:"x-socket"`
}

// content is keyed by media type.
type content map[string]struct {
	Schema struct {
		Ref string `json:"$ref"`
	}
}

// Exchange is a request and its reply, with their bodies.
type Exchange struct {
	Request      *http.Request
	RequestBody  []byte
	Response     *http.Response
	ResponseBody []byte
}

// Check checks the reply and, if it is a success, the request. The tests send bad requests on purpose.
func (c *Checker) Check(e Exchange) error {
	if err := c.check(e); err != nil {
		return fmt.Errorf("%s %s gave %d, against the description: %w", e.Request.Method, e.Request.URL.RequestURI(), e.Response.StatusCode, err)
	}
	return nil
}

func (c *Checker) check(e Exchange) error {
	op, described := c.find(e.Request)
	failed := e.Response.StatusCode >= http.StatusBadRequest
	switch {
	case !described && !strings.HasPrefix(e.Request.URL.Path, "/api/"):
		return nil // one of the client's pages or files
	case e.Request.Method == http.MethodOptions && !failed:
		return nil // a preflight
	case !described && failed:
		return c.checkReply(c.description.Components.Responses["Error"], e)
	case !described:
		return errors.New("it has no such operation")
	case failed:
		return c.checkReply(op.Responses["default"], e)
	}
	reply, described := op.Responses[strconv.Itoa(e.Response.StatusCode)]
	if !described {
		return errors.New("it has no such status")
	}
	c.markSeen(op.OperationID)
	return errors.Join(op.checkCaller(e.Request), op.checkQuery(e.Request), c.checkRequestBody(op, e.RequestBody), c.checkReply(reply, e))
}

func (c *Checker) find(r *http.Request) (op operation, described bool) {
	_, path := c.paths.Handler(r)
	op, described = c.description.Paths[path][strings.ToLower(r.Method)]
	return op, described
}

// SocketOf says what the socket that a request opens will carry.
func (c *Checker) SocketOf(r *http.Request) Socket {
	op, _ := c.find(r)
	return op.Responses["101"].Socket
}

// NeedsToken reports whether the description says that a request's operation does.
func (c *Checker) NeedsToken(r *http.Request) bool {
	op, _ := c.find(r)
	return op.needsToken()
}

func (op operation) needsToken() bool {
	isEmpty := func(requirement map[string][]string) bool { return len(requirement) == 0 }
	return len(op.Security) > 0 && !slices.ContainsFunc(op.Security, isEmpty)
}

func (op operation) checkCaller(r *http.Request) error {
	if op.needsToken() && r.Header.Get("Authorization") == "" && r.Header.Get("Cookie") == "" {
		return errors.New("it asks for a token")
	}
	return nil
}

func (op operation) checkQuery(r *http.Request) error {
	for name := range r.URL.Query() {
		if !slices.Contains(op.Parameters, parameter{name, "query"}) {
			return fmt.Errorf("it has no parameter %q", name)
		}
	}
	return nil
}

func (c *Checker) checkRequestBody(op operation, body []byte) error {
	isEmpty := len(body) == 0 || bytes.Equal(body, []byte("null"))
	switch {
	case isEmpty && op.RequestBody != nil && op.RequestBody.Required:
		return errors.New("it asks for a body")
	case isEmpty:
		return nil
	case op.RequestBody == nil:
		return errors.New("it takes no body")
	}
	return c.validate(openAPIURL+op.RequestBody.Content["application/json"].Schema.Ref, body, client)
}

func (c *Checker) checkReply(described response, e Exchange) error {
	if described.Ref != "" {
		described = c.description.Components.Responses[strings.TrimPrefix(described.Ref, "#/components/responses/")]
	}
	if e.Response.StatusCode == http.StatusSwitchingProtocols || e.Request.Method == http.MethodHead {
		return nil
	}
	mediaType, _, _ := mime.ParseMediaType(e.Response.Header.Get("Content-Type"))
	media, known := described.Content[mediaType]
	switch {
	case !known:
		return fmt.Errorf("it has no reply of type %q", mediaType)
	case media.Schema.Ref == "": // a file or a document, of which it says no more
		return nil
	}
	return c.validate(openAPIURL+media.Schema.Ref, e.ResponseBody, server)
}
