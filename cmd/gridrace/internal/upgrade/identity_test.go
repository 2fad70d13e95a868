package upgrade

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/gridrace/gridrace/server/wire"
)

func TestATokenOfEitherReleaseCanSignTheOthersOut(t *testing.T) {
	eachWay(t, func(t *testing.T, c cluster) {
		code := call[wire.Recovery](c.currentNode, c.ann, "POST /api/session/recovery", "").Code
		recovered := c.ann
		recovered.token = call[wire.Session](c.currentNode, stranger, "POST /api/session/recover", fmt.Sprintf(`{"code":%q}`, code)).Token
		call[wire.Session](c.releasedNode, recovered, "POST /api/session", "")
		if listed := get[wire.Access](c.currentNode, c.ann, "/api/session/access").Devices; len(listed) != 2 {
			t.Errorf("the devices are %+v", listed)
		}

		call[object](c.currentNode, c.ann, "DELETE /api/session/devices", "")
		if got := c.currentNode.send(request{from: recovered, line: "POST /api/session"}); got.status != http.StatusUnauthorized {
			t.Errorf("a signed-out token got %d %s", got.status, got.body)
		}
		for _, n := range []*node{c.first, c.second} {
			call[wire.Session](n, c.ann, "POST /api/session", "")
		}
	})
}
