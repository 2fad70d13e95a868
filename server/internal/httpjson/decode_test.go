package httpjson

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gridrace/gridrace/server/internal/failure"
	"github.com/gridrace/gridrace/server/wire"
)

func FuzzAMessageIsDecodedOrExplained(f *testing.F) {
	for _, seed := range []string{
		`{"type":"move","n":1,"move":{"op":"undo"}}`, `{"type":"configure","settings":{"kind":"shikaku","size":"7"}}`,
		`{"settings":[]}`, `{"listed":1}`, `{"n":1e99}`, `{"kind":{}}`, `[`, "\"\xff\"",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, into := range []any{new(wire.Command), new(wire.NewRoom), new(wire.Name), new(wire.Transfer), new(wire.GhostRequest)} {
			err := Decode(data, into)
			if err == nil {
				continue
			}
			if f := failure.Explain(err); f.Status != http.StatusBadRequest || strings.Contains(f.Body.Message, "Go ") {
				t.Errorf("%q as %T gave %+v", data, into, f)
			}
		}
	})
}

func TestAFieldOfAnyTypeIsNamedWhenItIsWrong(t *testing.T) {
	var into struct {
		Wide  int64
		Share float64
		List  []int
	}
	for body, want := range map[string]string{
		`{"Wide":"soon"}`: `"Wide" must be a whole number`,
		`{"Share":true}`:  `"Share" has the wrong type`,
		`{"List":1}`:      `"List" has the wrong type`,
	} {
		if err := Decode([]byte(body), &into); err == nil || err.Error() != want {
			t.Errorf("%s gave %v, want %s", body, err, want)
		}
	}
}
