package redisstore

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"syscall"
)

// AccessError means that the URL's TLS settings or credentials are wrong. It says what to change.
type AccessError string

func (e AccessError) Error() string { return string(e) }

// explain turns the failure of the first command into advice on what to change in the URL. A failure
// that the URL's TLS settings or credentials cannot have caused is not an AccessError.
func explain(u *url.URL, tlsParams *tlsSettings, err error) error {
	cause := strings.ReplaceAll(err.Error(), "\n", "; ") // a line for each Sentinel
	says := func(text string) bool { return strings.Contains(cause, text) }
	denied := says("NOAUTH") || says("WRONGPASS")
	disconnected := errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET) || errors.Is(err, syscall.EPIPE) || says("remote error: tls")
	var advice string
	switch {
	case errors.As(err, new(x509.UnknownAuthorityError)):
		advice = "name the file of the authority that signed its certificate with tls_ca in the URL"
	case errors.As(err, new(x509.HostnameError)):
		advice = "give the name that its certificate has with tls_server_name in the URL"
	case errors.As(err, new(*tls.CertificateVerificationError)):
		advice = "renew its certificate, or correct this machine's clock"
	case denied && u.Query().Has("master_name"):
		advice = "Sentinel's user and password go before the URL's @, and the master's in its username and password parameters"
	case denied:
		advice = "give its user and password like " + u.Scheme + "://user:password@host"
	case disconnected && tlsParams.certRequested.Load():
		advice = "it wants a client certificate from an authority that it trusts; give one with tls_cert and tls_key in the URL"
	case disconnected && u.Scheme == "redis":
		advice = "if it expects TLS, start the URL with rediss://"
	case u.Scheme == "rediss" && (disconnected || errors.Is(err, context.DeadlineExceeded) || errors.As(err, new(tls.RecordHeaderError))):
		advice = "check that it is running and that this is its TLS port, or start the URL with redis://"
	default:
		return fmt.Errorf("cannot use Redis at %s: %s", u.Host, cause)
	}
	return AccessError(fmt.Sprintf("cannot use Redis at %s: %s; %s", u.Host, cause, advice))
}
