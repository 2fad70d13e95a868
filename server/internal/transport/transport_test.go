package transport

import (
	"crypto/tls"
	"net"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
)

func TestAbortDoesNotWaitForATLSPeerThatHasStoppedReading(t *testing.T) {
	certified := httptest.NewTLSServer(nil)
	certified.Close()
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		secured := tls.Server(near, &tls.Config{Certificates: certified.TLS.Certificates, SessionTicketsDisabled: true})
		go func() { _ = tls.Client(far, &tls.Config{InsecureSkipVerify: true}).Handshake() }()
		if err := secured.Handshake(); err != nil {
			t.Fatal(err)
		}
		began := time.Now()
		(&Conn{conn: secured}).Abort()
		if waited := time.Since(began); waited > 0 {
			t.Errorf("Abort took %s", waited)
		}
	})
}
