package hub

import (
	"testing"
	"testing/synctest"
	"time"
)

// survives reports whether a peer is still connected after an hour.
func survives(t *testing.T, answersPings bool) (alive bool) {
	synctest.Test(t, func(t *testing.T) {
		client, _, ended := pipedSocket(t, answersPings)
		client.CloseRead(t.Context())
		select {
		case <-ended:
		case <-time.After(time.Hour):
			alive = true
		}
	})
	return alive
}

func TestAPeerThatAnswersPingsIsKept(t *testing.T) {
	if !survives(t, true) {
		t.Error("it was dropped")
	}
}

func TestASilentPeerIsDropped(t *testing.T) {
	if survives(t, false) {
		t.Error("it is still connected")
	}
}

func TestAPeerThatSendsMessagesIsDroppedSoonAfterItsLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, s, ended := pipedSocket(t, false)
		client.CloseRead(t.Context())
		for range 100 {
			time.Sleep(7 * time.Second)
			s.heard()
		}
		last := time.Now()
		<-ended
		if waited := time.Since(last); waited < leastBetweenPings+pongTimeout || waited > mostBetweenPings+pongTimeout {
			t.Errorf("it was dropped %v after its last message", waited)
		}
	})
}
