package redisstore_test

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gridrace/gridrace/rooms/store"
	"github.com/gridrace/gridrace/rooms/store/redisstore"
	"github.com/gridrace/gridrace/rooms/store/storetest"
)

func TestAMistakeInTLSOrCredentialsSaysWhatToChange(t *testing.T) {
	t.Parallel()
	good, plain := storetest.SecuredRedis(t), storetest.Redis(t)
	parsed, err := url.Parse(good)
	if err != nil {
		t.Fatal(err)
	}
	password, _ := parsed.User.Password()
	with := func(pairs ...string) string {
		u, query := *parsed, parsed.Query()
		for i := 0; i < len(pairs); i += 2 {
			query.Set(pairs[i], pairs[i+1])
		}
		u.RawQuery = query.Encode()
		return u.String()
	}
	for name, c := range map[string]struct{ url, says string }{
		"nothing wrong":         {good, ""},
		"its other name":        {with("tls_server_name", "redis.test"), ""},
		"not its name":          {with("tls_server_name", "other.test"), "with tls_server_name"},
		"no authority":          {with("tls_ca", ""), "with tls_ca"},
		"missing authority":     {with("tls_ca", "missing.pem"), "missing.pem"},
		"a key as authority":    {with("tls_ca", parsed.Query().Get("tls_key")), "no PEM certificate"},
		"no client certificate": {with("tls_cert", "", "tls_key", ""), "wants a client certificate"},
		"a key alone":           {with("tls_cert", ""), "give both"},
		"another's key":         {with("tls_cert", parsed.Query().Get("tls_ca")), "does not match"},
		"wrong password":        {strings.Replace(good, password, password+"2", 1), "user:password@"},
		"no password":           {strings.Replace(good, parsed.User.String()+"@", "", 1), "user:password@"},
		"parameters but no TLS": {strings.Replace(good, "rediss", "redis", 1), "start it with rediss://"},
		"no TLS":                {"redis://" + parsed.Host, "start the URL with rediss://"},
		"TLS to a plain port":   {strings.Replace(plain, "redis", "rediss", 1) + "?dial_timeout=300ms&dialer_retries=1&max_retries=-1", "its TLS port"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			s, err := redisstore.Open(ctx, c.url)
			if err == nil {
				s.Close()
			}
			if c.says == "" && err == nil {
				return
			}
			if c.says == "" || !errors.As(err, new(redisstore.AccessError)) || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), password) {
				t.Errorf("got %v, want %q", err, c.says)
			}
		})
	}
}

func TestAStoreAppendsAndWatchesThroughAFailover(t *testing.T) {
	t.Parallel()
	address, failOver := storetest.Replicated(t)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	s, err := redisstore.Open(ctx, address)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	heard := make(chan store.Position, 100)
	defer s.Watch("log", func(at store.Position) { heard <- at })()
	next := func() store.Position {
		select {
		case at := <-heard:
			return at
		case <-ctx.Done():
			t.Fatal("the watcher was never woken")
			return store.Position{}
		}
	}
	awaitSubscription := func() {
		for at := next(); at != (store.Position{}); {
			at = next()
		}
	}
	// A stalled machine can have the subscription replaced at any time. A notice may then be lost, and the
	// watcher is told to catch up instead. So this appends until the watcher hears of a new entry.
	var head store.Position
	appendUntilHeard := func() {
		before := head.Seq
		for got := (store.Position{}); got.Seq <= before; got = next() {
			head, err = s.Append(ctx, "log", head, []byte("x"), time.Hour)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	awaitSubscription()
	appendUntilHeard()
	failOver()
	awaitSubscription() // to the new master
	appendUntilHeard()
	if entries, err := s.Read(ctx, "log", store.Position{}); err != nil || uint64(len(entries)) != head.Seq {
		t.Errorf("the log holds %v, %v", entries, err)
	}
}
