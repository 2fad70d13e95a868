package limits

import (
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/clock"
)

func start(enforce bool) (*Limits, *clock.Manual) {
	c := clock.NewManual(time.UnixMilli(1.8e12))
	return New(c.Now, enforce), c
}

// untilRefused counts the calls that pass, up to a number beyond every limit.
func untilRefused(call func(i int) error) (passed int, refusal *Refusal) {
	for ; passed < 5000; passed++ {
		if refusal, ok := errors.AsType[*Refusal](call(passed)); ok {
			return passed, refusal
		}
	}
	return passed, nil
}

func TestEachLimitHoldsAtItsFigureUnlessTurnedOff(t *testing.T) {
	var codes int
	for name, c := range map[string]struct {
		take            func(*Limits, Caller) error
		player, address int
	}{
		"players":   {func(l *Limits, c Caller) error { return l.Players.Take(c) }, 0, 500},
		"rooms":     {func(l *Limits, c Caller) error { return l.Rooms.Take(c) }, 60, 2000},
		"transfers": {func(l *Limits, c Caller) error { return l.Transfers.Take(c) }, 20, 500},
		"claims":    {func(l *Limits, c Caller) error { return l.Claims.Take(c) }, 20, 300},
		"sockets":   {func(l *Limits, c Caller) error { return l.Sockets.Acquire(c) }, 32, 1000},
		"matches":   {func(l *Limits, c Caller) error { return l.Matches.Acquire(c) }, 5, 300},
		"codes":     {func(l *Limits, c Caller) error { codes++; return l.Codes.Miss(c, fmt.Sprint(codes)) }, 20, 300},
	} {
		l, _ := start(true)
		if c.player > 0 {
			n, refusal := untilRefused(func(int) error { return c.take(l, Caller{"ann", "school"}) })
			if n != c.player || !strings.Contains(refusal.Error(), fmt.Sprint("one player is ", n)) || c.take(l, Caller{"ann", "home"}) == nil {
				t.Errorf("%s: a player got %d, and then %v", name, n, refusal)
			}
		}
		n, refusal := untilRefused(func(i int) error { return c.take(l, Caller{fmt.Sprint(i), "school"}) })
		if n+c.player != c.address || !strings.Contains(refusal.Error(), fmt.Sprint("address is ", c.address)) || refusal.RetryAfter < time.Second {
			t.Errorf("%s: the rest of an address got %d, and then %v", name, n, refusal)
		}
		if err := c.take(l, Caller{"", "home"}); err != nil {
			t.Errorf("%s: another address got %v", name, err)
		}

		l, _ = start(false)
		if _, refusal := untilRefused(func(int) error { return c.take(l, Caller{"ann", "school"}) }); refusal != nil || l.Sweep() != 0 {
			t.Errorf("%s, turned off: %v, and %d entries", name, refusal, l.Sweep())
		}
	}
}

func TestRetryAfterIsWhenTheNextOnePasses(t *testing.T) {
	l, clock := start(true)
	take := func(int) error { return l.Rooms.Take(Caller{"ann", "home"}) }
	_, _ = untilRefused(take)
	clock.Advance(2500 * time.Millisecond)
	if _, refusal := untilRefused(take); refusal.RetryAfter != 8*time.Second {
		t.Fatalf("told to wait %v", refusal.RetryAfter)
	}
	for _, step := range [][2]int{{7, 0}, {1, 1}, {3600, 60}} {
		clock.Advance(time.Duration(step[0]) * time.Second)
		if n, _ := untilRefused(take); n != step[1] {
			t.Errorf("%d s later, %d passed; want %d", step[0], n, step[1])
		}
	}
}

func TestMemoryIsBoundedAndComesBack(t *testing.T) {
	heap := func() int64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	l, clock := start(true)
	base := heap()
	caller := func(i int) Caller { return Caller{Address: fmt.Sprint(i)} }
	const callers = maxEntries + 1000
	for i := range callers {
		if err := errors.Join(l.Codes.Miss(caller(i), "ACD347"), l.Sockets.Acquire(caller(i))); err != nil {
			t.Fatal(err)
		}
	}
	for i := range callers {
		l.Sockets.Release(caller(i))
	}
	if left := l.Sweep(); left != 2*maxEntries {
		t.Errorf("%d entries, want two full tables", left)
	}
	clock.Advance(keepMiss)
	if left, grown := l.Sweep(), heap()-base; left != 0 || grown > 256<<10 || l.Sockets.Held() != 0 {
		t.Errorf("%d entries and %d bytes are left", left, grown)
	}
}

func TestOnlyTrustedProxiesNameTheAddress(t *testing.T) {
	proxies, err := Trust([]string{"10.0.0.0/8", "::1", "::ffff:192.0.2.9"})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1"},
		{"10.0.0.1:5", "", "10.0.0.1"},
		{"10.0.0.1:5", "203.0.113.1, 198.51.100.1", "198.51.100.1"},
		{"10.0.0.1:5", "203.0.113.1\n198.51.100.1:77,10.0.0.2\n10.0.0.3", "198.51.100.1"},
		{"10.0.0.1:5", "10.0.0.9, 10.0.0.2", "10.0.0.9"},
		{"10.0.0.1:5", "203.0.113.1, unknown, 10.0.0.2", "10.0.0.2"},
		{"192.0.2.9:5", "::ffff:198.51.100.1", "198.51.100.1"},
		{"[::ffff:10.0.0.1]:5", "[2001:db8:1:2:3::4]", "2001:db8:1:2::/64"},
		{"[::1]:5", "[2001:db8:1:2::5]:77", "2001:db8:1:2::/64"},
		{"[fe80::1%eth0]:5", "198.51.100.1", "fe80::/64"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": strings.Split(c.forwarded, "\n")}}
		if got := proxies.Address(r); got != c.want {
			t.Errorf("%q from %s counts against %s, want %s", c.forwarded, c.peer, got, c.want)
		}
	}
	if _, err := Trust([]string{"proxy.example"}); err == nil || !strings.Contains(err.Error(), "10.0.0.0/8") {
		t.Errorf("a host name gave %v", err)
	}
}
