package identity

import (
	"errors"
	"strconv"
	"testing"
)

func TestSignOutsAreBoundedAndLastAsLongAsTheirTokens(t *testing.T) {
	var r roster
	signOut := func(device string) error {
		r.see(device, Agent{}, 0)
		return r.signOut(device, 0)
	}
	for i := range maxSignedOut {
		if err := signOut(strconv.Itoa(i)); err != nil {
			t.Fatal(err)
		}
	}
	if err := signOut("one more"); !errors.Is(err, errTooManySignOuts) {
		t.Errorf("past the limit: %v", err)
	}
	r.dropExpired(tokenLifetime.Milliseconds())
	if r.admits(Bearer{Device: "0"}) {
		t.Error("the earliest sign-out was forgotten while its token could be good")
	}
	r.dropExpired(tokenLifetime.Milliseconds() + 1)
	if err := signOut("one more"); err != nil {
		t.Errorf("once the others' tokens have expired: %v", err)
	}
}

func TestABrowserIsNotTakenForThoseThatItImitates(t *testing.T) {
	for header, want := range map[string]Agent{
		"Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0":             {"Edge", "Windows"},
		"Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0 Mobile Safari/537.36":           {"Chrome", "Android"},
		"Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X) FxiOS/127.0 Mobile/15E Safari/60": {"Firefox", "iPad"},
		"curl/8.5.0": {},
	} {
		if got := agentOf(header); got != want {
			t.Errorf("%s is %+v", header, got)
		}
	}
}
