package metrics

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gridrace/gridrace/rooms/store"
)

// slowDisk tells its fullness only once it is let through, whatever the context says.
type slowDisk struct {
	store.Store
	through chan struct{}
}

func (s slowDisk) Fullness(context.Context) (float64, error) {
	<-s.through
	return 0.25, nil
}

func TestAScrapeLeavesOutAFullnessThatItCannotLearn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		scrape := func(s store.Store) string {
			m, w := New(), httptest.NewRecorder()
			m.WatchFullness(s)
			m.Handler().ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/metrics", nil))
			return w.Body.String()
		}
		disk := slowDisk{through: make(chan struct{})}
		for _, s := range []store.Store{disk, instant{}} {
			if all := scrape(s); strings.Contains(all, "fullness") || !strings.Contains(all, "gridrace_commands_total") {
				t.Errorf("%T gave\n%s", s, all)
			}
		}
		close(disk.through)
		if all := scrape(disk); !strings.Contains(all, "\ngridrace_store_fullness_ratio 0.25\n") {
			t.Errorf("the metrics are\n%s", all)
		}
	})
}
