package apitest

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/server/internal/routes"
)

const room = `{"code":"ACD347","phase":"lobby","seated":0,"seats":8,"settings":{"kind":"shikaku","size":7,
	"difficulty":"easy","limitSeconds":1200,"hideBoards":false,"hintSeconds":0,"bestOf":0,"listed":false}}`

func exchange(method, path, token, body string, status int, reply string) Exchange {
	request := httptest.NewRequest(method, path, nil)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response := &http.Response{StatusCode: status, Header: http.Header{"Content-Type": {"application/json"}}}
	return Exchange{Request: request, RequestBody: []byte(body), Response: response, ResponseBody: []byte(reply)}
}

// checkSample checks a little traffic that is right.
func checkSample(c *Checker) error {
	socket := c.SocketOf(httptest.NewRequest(http.MethodGet, "/api/rooms/ACD347/ws", nil))
	return errors.Join(
		c.Check(exchange("POST", "/api/rooms", "token", `{"kind":"shikaku"}`, 200, room)),
		c.Check(exchange("GET", "/api/rooms/ACD347?watch=1", "", "", 200, room)),
		c.Check(exchange("GET", "/api/rooms/ACD349", "", "", 404, `{"code":"no_room","message":"…","reason":"no_room","args":{}}`)),
		c.Sent(socket, []byte(`{"type":"move","n":1,"move":{"op":"draw","rect":[0,0,2,1]}}`)),
		c.Received(socket, []byte(`{"type":"ack","n":1,"solved":false,"violations":[]}`)),
	)
}

func TestTheRightDescriptionsPass(t *testing.T) {
	c, err := New(routes.OpenAPI, routes.SocketSchema)
	if err != nil {
		t.Fatal(err)
	}
	if err := checkSample(c); err != nil {
		t.Error(err)
	}
	for name, want := range map[string]bool{"createRoom": false, "RoomMessage ack": false, "createEvent": true, "RoomMessage pong": true} {
		if slices.Contains(c.Unseen(), name) != want {
			t.Errorf("%s should be unseen: %t", name, want)
		}
	}
}

// A mutation sets the value at a path of keys in one of the documents. An empty value removes the key.
type mutation struct {
	path, value string
	mentions    string // in the complaint
}

func (m mutation) apply(t *testing.T, document []byte) []byte {
	var root map[string]any
	if err := json.Unmarshal(document, &root); err != nil {
		t.Fatal(err)
	}
	keys := strings.Fields(m.path)
	if root[keys[0]] == nil {
		return document // the mutation is for the other one
	}
	parent := root
	for _, key := range keys[:len(keys)-1] {
		parent = parent[key].(map[string]any)
	}
	last := keys[len(keys)-1]
	delete(parent, last)
	if m.value != "" {
		parent[last] = json.RawMessage(m.value)
	}
	mutated, err := json.Marshal(root)
	if err != nil {
		t.Fatal(err)
	}
	return mutated
}

func TestAWrongDescriptionFails(t *testing.T) {
	for _, m := range []mutation{
		{"components schemas Room properties seats", "", "'seats' not allowed"},
		{"components schemas Room properties seats type", `"string"`, "want string"},
		{"components schemas Room required", `["host"]`, "missing property 'host'"},
		{"components schemas Phase enum", `["racing"]`, "'/phase'"},
		{"components schemas NewRoom required", `["size"]`, "missing property 'size'"},
		{"components schemas Error properties reason", "", "'reason' not allowed"},
		{"paths /api/rooms", "", "no such operation"},
		{"paths /api/rooms post requestBody", "", "takes no body"},
		{"paths /api/rooms post responses 200", "", "no such status"},
		{"paths /api/rooms post responses 200 content", `{"text/csv":{}}`, "no reply of type"},
		{"paths /api/rooms/{code} get parameters", "", `no parameter "watch"`},
		{"paths /api/rooms/{code} get security", `[{"token":[]}]`, "asks for a token"},
		{"$defs Ack properties solved type", `"integer"`, "want integer"},
		{"$defs Ack properties type const", `"stored"`, "no RoomMessage ack"},
		{"$defs ShikakuRectangle maxItems", "3", "maxItems"},
	} {
		t.Run(m.path, func(t *testing.T) {
			t.Parallel()
			c, err := New(m.apply(t, routes.OpenAPI), m.apply(t, routes.SocketSchema))
			if err != nil {
				t.Fatal(err)
			}
			if err := checkSample(c); err == nil || !strings.Contains(err.Error(), m.mentions) {
				t.Errorf("got %v, want a complaint that mentions %q", err, m.mentions)
			}
		})
	}
}

func TestTheDescriptionsLetFieldsBeAdded(t *testing.T) {
	for _, document := range [][]byte{routes.OpenAPI, routes.SocketSchema} {
		if bytes.Contains(document, []byte(`"additionalProperties": false`)) {
			t.Errorf("%.60q… has an object that is closed", document)
		}
	}
}
