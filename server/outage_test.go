package server

import (
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
)

func TestARaceWaitsOutAStoreThatCannotWrite(t *testing.T) {
	logtest.Capture(t)
	for name, setting := range map[string][3]string{
		"full":              {"maxmemory", "1", "0"},
		"short of replicas": {"min-replicas-to-write", "1", "0"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url := storetest.Redis(t)
			st := must(redisstore.Open(t.Context(), url))
			t.Cleanup(func() { _ = st.Close() })
			operator := redis.NewClient(must(redis.ParseURL(url)))
			defer operator.Close()
			n := startNode(t, st, Options{})
			ann, bob := n.meet(t, shikaku)
			n.begin("start", ann, bob)
			code, moves := ann.state.Code, ann.solution().Moves()
			ann.play(1, moves[0])

			must(operator.ConfigSet(t.Context(), setting[0], setting[1]).Result())
			before := len(ann.received)
			ann.send(moveMessage(2, moves[1]))
			ann.closedWith(websocket.StatusTryAgainLater)
			bob.closedWith(websocket.StatusTryAgainLater)
			if told := strings.Join(ann.received[before:], ""); strings.Contains(told, `"ack"`) {
				t.Fatalf("a move that was not stored was acknowledged: %s", told)
			}
			ann.fails("GET", "/readyz", nil, 503, "unavailable", "store")
			ann.fails("POST", "/api/rooms", shikaku, 503, "unavailable", "store")
			ann.ok("GET", "/healthz", nil, new(any))

			must(operator.ConfigSet(t.Context(), setting[0], setting[2]).Result())
			ann.ok("GET", "/readyz", nil, new(any))
			ann, bob = ann.join(code), bob.join(code)
			if ann.state.You.N != 1 || !ann.play(2, moves[1:]...).Solved {
				t.Fatalf("Ann came back to move %d, and could not finish from move 2", ann.state.You.N)
			}
			bob.until(func(s wire.State) bool { return s.Players[0].Place == 1 })
		})
	}
}

func TestANodeWhoseRedisUserCannotPublishIsNotReady(t *testing.T) {
	logtest.Capture(t)
	url := storetest.Redis(t)
	st := must(redisstore.Open(t.Context(), url))
	t.Cleanup(func() { _ = st.Close() })
	operator := redis.NewClient(must(redis.ParseURL(url)))
	defer operator.Close()
	ann := newUser(t, startNode(t, st, Options{}).url, "Ann")
	ann.ok("GET", "/readyz", nil, new(any))

	must(operator.ACLSetUser(t.Context(), "default", "resetchannels").Result())
	ann.fails("GET", "/readyz", nil, 503, "unavailable", "store")
}
