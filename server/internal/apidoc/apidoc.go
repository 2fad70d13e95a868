// Package apidoc generates the API's OpenAPI description and the sockets' JSON Schema, from the route table, the
// hub's registries and the types in server/wire.
//
// Only "go test ./server/wire" runs it. The server embeds the two files that it makes, so the descriptions can
// hold the types' comments, and the binary needs no schema library.
package apidoc

import (
	"bytes"
	"encoding/json"
)

// object is a JSON object.
type object = map[string]any

// Documents are the generated files.
type Documents struct {
	OpenAPI      []byte
	SocketSchema []byte
}

// Generate reads comments from the source of package wire, which must be the working directory.
func Generate() (Documents, error) {
	schemas, err := reflectSchemas()
	if err != nil {
		return Documents{}, err
	}
	description, err := openAPI(schemas)
	if err != nil {
		return Documents{}, err
	}
	return Documents{
		OpenAPI:      bytes.ReplaceAll(encode(description), []byte(refPrefix), []byte("#/components/schemas/")),
		SocketSchema: encode(socketSchema(schemas)),
	}, nil
}

func encode(document any) []byte {
	data, err := json.MarshalIndent(document, "", "  ")
	if err != nil {
		panic(err) // the documents hold only what JSON can
	}
	return append(data, '\n')
}
