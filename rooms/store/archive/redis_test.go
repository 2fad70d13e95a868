package archive

import (
	"testing"

	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestDataMovesFromRedisWhoseOwnAbilitiesPassThrough(t *testing.T) {
	t.Parallel()
	s := &site{t: t, hot: must(redisstore.Open(t.Context(), storetest.Redis(t))), url: pg.Database(t)}
	s.Store = must(Open(t.Context(), s.hot, s.url, testPolicy{}))
	defer s.Close()
	s.swap("replay:a", "", "\x00\xff")
	s.appendAll("event:a", "made", "end")
	s.move()
	s.move()
	s.want("replay:a", "\x00\xff", false)
	s.appendAll("event:a", "edit")
	s.wantLog("event:a", "made end edit", 2)
	wantErr(t, s.Probe(t.Context()), nil)
}
