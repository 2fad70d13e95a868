package server

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"go.uber.org/goleak"

	"github.com/gridrace/gridrace/rooms/clock"
	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/storetest"
	"github.com/gridrace/gridrace/server/internal/httpjson"
	"github.com/gridrace/gridrace/server/internal/logtest"
	"github.com/gridrace/gridrace/server/wire"
	"github.com/gridrace/gridrace/web"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(coveringRun{m}) }

var shikaku = wire.Settings{Kind: "shikaku", Size: 7}

// node is a server on a real socket and a manual clock.
type node struct {
	*Server
	store   store.Store
	options Options
	url     string
	clock   manualClock
}

// manualClock is a clock.Manual, or a test's wrapper of one.
type manualClock interface {
	clock.Clock
	Advance(time.Duration)
}

func startNode(t *testing.T, s store.Store, options Options) *node {
	if options.Clock == nil {
		options.Clock = clock.NewManual(time.UnixMilli(1.8e12))
	}
	n := &node{Server: must(New(t.Context(), s, options)), store: s, options: options, clock: options.Clock.(manualClock)}
	web := httptest.NewServer(n)
	n.url = web.URL
	t.Cleanup(func() {
		n.Close()
		web.Close()
	})
	return n
}

func embeddedNode(t *testing.T) *node { return startNode(t, storetest.Embedded(t), Options{}) }

// meet seats Ann, the host, and Bob in a new room.
func (n *node) meet(t *testing.T, settings wire.Settings) (ann, bob *tab) {
	host := newUser(t, n.url, "Ann")
	code := host.createRoom(settings)
	return host.join(code), newUser(t, n.url, "Bob").join(code)
}

// begin has the first tab send start or rematch, and waits until all see the puzzle.
func (n *node) begin(command string, tabs ...*tab) {
	tabs[0].send(wire.Command{Type: command})
	n.reveal(tabs...)
}

func (n *node) reveal(tabs ...*tab) {
	for _, c := range tabs {
		c.await("countdown")
	}
	n.clock.Advance(3 * time.Second)
	for _, c := range tabs {
		c.await("racing")
	}
}

func TestBadRequestsAreExplained(t *testing.T) {
	n := embeddedNode(t)
	u := newUser(t, n.url, "Ann")
	u.fails("POST", "/api/rooms", `{"kind":"no-such-kind"}`, 400, "bad_settings", "shikaku")
	u.fails("POST", "/api/rooms", ``, 400, "bad_settings", "shikaku")
	u.fails("POST", "/api/rooms", `{"kind":"shikaku","size":4}`, 400, "bad_settings", "5 to 20")
	u.fails("POST", "/api/rooms", `{"kind":"shikaku","size":"7"}`, 400, "bad_request", `"size" must be a whole number`)
	u.fails("POST", "/api/rooms", `{"kind":`, 400, "bad_request", "JSON")
	u.fails("POST", "/api/rooms", `[]`, 400, "bad_request", "object")
	u.fails("POST", "/api/players", string(make([]byte, httpjson.MaxMessage+1)), 413, "too_large", "bytes")
	u.fails("POST", "/api/players", `{"name":"abcdefghijklmnopqrstuvwxy"}`, 400, "bad_name", "24")
	u.fails("GET", "/api/rooms/AAAAAA", nil, 404, "no_room", "code")
	u.fails("GET", "/api/rooms/%7B%00/ws", nil, 404, "no_room", "code")
	u.fails("GET", "/api/rooms/"+u.createRoom(shikaku)+"/ws", nil, 400, "bad_request", "WebSocket")
	u.fails("GET", "/api/rooms", nil, 405, "bad_method", "POST")
	u.fails("GET", "/api/nothing", nil, 404, "not_found", "path")
	stranger(t, n.url).fails("POST", "/api/rooms", shikaku, 401, "unauthorized", "/api/players")
}

func TestOtherSitesAreRefusedUnlessAllowed(t *testing.T) {
	n := startNode(t, storetest.Embedded(t), Options{Origins: []string{"https://friend.example"}})
	u := newUser(t, n.url, "Ann")
	code := u.createRoom(shikaku)
	for _, origin := range []string{"https://other.example", "null"} {
		u.header.Set("Origin", origin)
		u.fails("POST", "/api/rooms", shikaku, 403, "cross_origin", "--origins")
		u.fails("GET", "/api/rooms/"+code+"/ws", nil, 403, "cross_origin", "--origins")
		u.fails("GET", "/api/rooms/"+code+"/%77s", nil, 403, "cross_origin", "--origins")
	}
	for _, origin := range []string{"https://friend.example", n.url} {
		u.header.Set("Origin", origin)
		u.join(u.createRoom(shikaku))
	}
}

func TestReadinessFollowsTheStore(t *testing.T) {
	logtest.Capture(t)
	s := storetest.Embedded(t)
	u := stranger(t, startNode(t, s, Options{}).url)
	u.ok("GET", "/readyz", nil, new(any))
	s.Close()
	u.fails("GET", "/readyz", nil, 503, "unavailable", "store")
	u.ok("GET", "/healthz", nil, new(any))
}

func TestTheClientIsServedAtItsRoutes(t *testing.T) {
	u := stranger(t, embeddedNode(t).url)
	home := u.call("GET", "/", nil)
	for path, status := range map[string]int{"/": 200, "/r/ACD347": 200, "/watch/ACD347": 200, "/nowhere": 404} {
		if r := u.call("GET", path, nil); r.status != status || string(r.body) != string(home.body) || r.header.Get("Content-Security-Policy") == "" {
			t.Errorf("%s: %d %v", path, r.status, r.header)
		}
	}
	u.header.Set("If-None-Match", home.header.Get("ETag"))
	if r := u.call("GET", "/", nil); r.status != http.StatusNotModified {
		t.Errorf("an unchanged page gave %d", r.status)
	}
}

func TestAnInviteHasAPreview(t *testing.T) {
	page := `<meta property="og:title" content="Gridrace"><meta property="og:description" content="Races">
		<meta property="og:image" content="/preview.png">`
	languages, err := fs.ReadFile(web.Files(), "languages.json")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"index.html": {Data: []byte(page)}, "languages.json": {Data: languages}}
	n := startNode(t, storetest.Embedded(t), Options{Web: files})
	u := newUser(t, n.url, "Ann")
	code := u.createRoom(shikaku)
	for path, want := range map[string]string{
		"/":              `"Gridrace"><meta property="og:description" content="Races">`,
		"/r/" + code:     `"Race me at Shikaku"><meta property="og:description" content="Room ` + code,
		"/watch/" + code: `"Watch a race at Shikaku"`,
	} {
		if got := string(u.call("GET", path, nil).body); !strings.Contains(got, want) || !strings.Contains(got, `"`+n.url+`/preview.png"`) {
			t.Errorf("%s is %s", path, got)
		}
	}
}
