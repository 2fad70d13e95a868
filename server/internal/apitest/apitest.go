// Package apitest checks traffic against the OpenAPI description and the sockets' JSON Schema.
//
// It reads the two documents as a client would, and shares no code with what generates them. It is stricter than
// they are in one way: they allow fields to be added later, but a field that is sent today must be described.
package apitest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// The documents' addresses, for references. Nothing is fetched from them.
const (
	openAPIURL = "urn:gridrace:openapi"
	socketURL  = "urn:gridrace:socket"
)

// Checker is safe for concurrent use.
type Checker struct {
	description description
	paths       *http.ServeMux    // only finds a request's path in the description
	members     map[string]string // the locations of messages' schemas, by names like "RoomCommand ping"

	mu       sync.Mutex
	compiler *jsonschema.Compiler
	unseen   map[string]bool // the ids of operations, and the names of members
}

// New reads the two documents.
func New(openAPI, socketSchema []byte) (*Checker, error) {
	c := &Checker{
		paths:    http.NewServeMux(),
		members:  map[string]string{},
		compiler: jsonschema.NewCompiler(),
		unseen:   map[string]bool{},
	}
	for url, data := range map[string][]byte{openAPIURL: openAPI, socketURL: socketSchema} {
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		closeObjects(document)
		if err := c.compiler.AddResource(url, document); err != nil {
			return nil, err
		}
	}
	if err := json.Unmarshal(openAPI, &c.description); err != nil {
		return nil, err
	}
	for path, methods := range c.description.Paths {
		c.paths.Handle(path, http.NotFoundHandler())
		for _, operation := range methods {
			c.unseen[operation.OperationID] = true
		}
	}
	return c, c.findMessages()
}

// closeObjects makes each schema that lists properties refuse any others.
func closeObjects(node any) {
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			closeObjects(child)
		}
	case map[string]any:
		for _, child := range node {
			closeObjects(child)
		}
		if node["type"] == "object" && node["properties"] != nil && node["additionalProperties"] == nil {
			node["additionalProperties"] = false
		}
	}
}

// Unseen lists the operations that have not yet succeeded, and the messages that have not yet been sent.
func (c *Checker) Unseen() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Sorted(maps.Keys(c.unseen))
}

func (c *Checker) markSeen(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.unseen, name)
}

// schema is fast after its first call for a location, since the compiler keeps what it has compiled.
func (c *Checker) schema(location string) (*jsonschema.Schema, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.compiler.Compile(location)
}

// sender says whose JSON is being checked.
type sender int

const (
	server sender = iota
	client
)

func (c *Checker) validate(location string, data []byte, from sender) error {
	schema, err := c.schema(location)
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("%.200q is not JSON: %w", data, err)
	}
	if from == client {
		dropBlanks(value)
	}
	if err := schema.Validate(value); err != nil {
		return fmt.Errorf("%.300s: %w", data, err)
	}
	return nil
}

// dropBlanks removes the fields that are null or "". A Go client sends its unset fields so, and the server
// reads them as absent.
func dropBlanks(node any) {
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			dropBlanks(child)
		}
	case map[string]any:
		for name, child := range node {
			dropBlanks(child)
			if child == nil || child == "" {
				delete(node, name)
			}
		}
	}
}
