package redisstore

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/url"
	"os"
	"sync/atomic"
)

// tlsSettings are the URL's tls_* parameters, which go-redis does not know.
type tlsSettings struct {
	roots             *x509.CertPool // nil for the system's
	certFile, keyFile string
	serverName        string
	certRequested     atomic.Bool // a server has asked for a client certificate
}

// extractTLSSettings removes the settings from a query, and checks the files that they name.
func extractTLSSettings(scheme string, query url.Values) (*tlsSettings, error) {
	before := len(query)
	take := func(name string) string {
		defer query.Del(name)
		return query.Get(name)
	}
	caFile := take("tls_ca")
	s := &tlsSettings{certFile: take("tls_cert"), keyFile: take("tls_key"), serverName: take("tls_server_name")}
	if len(query) < before && scheme != "rediss" {
		return nil, AccessError("the Redis URL has tls_ parameters but does not use TLS; start it with rediss://")
	}
	if s.certFile == "" && s.keyFile != "" {
		return nil, AccessError("the Redis URL has tls_key but no tls_cert; give both")
	}
	if _, err := s.certificate(); err != nil {
		return nil, AccessError(fmt.Sprintf("cannot use the Redis URL's tls_cert and tls_key: %v", err))
	}
	if caFile != "" {
		pem, err := os.ReadFile(caFile)
		if err != nil {
			return nil, AccessError(fmt.Sprintf("cannot read the Redis URL's tls_ca: %v", err))
		}
		s.roots = x509.NewCertPool()
		if !s.roots.AppendCertsFromPEM(pem) {
			return nil, AccessError(fmt.Sprintf("the Redis URL's tls_ca, %q, holds no PEM certificate", caFile))
		}
	}
	return s, nil
}

// certificate reads the files for each connection, so that a renewed certificate needs no restart.
func (s *tlsSettings) certificate() (*tls.Certificate, error) {
	if s.certFile == "" {
		return new(tls.Certificate), nil
	}
	pair, err := tls.LoadX509KeyPair(s.certFile, cmp.Or(s.keyFile, s.certFile))
	return &pair, err
}

// apply adds the settings to the configuration that go-redis made from the URL, which is nil without TLS.
func (s *tlsSettings) apply(config *tls.Config) {
	if config == nil {
		return
	}
	config.RootCAs = s.roots
	// go-redis expects the URL's host in the certificate of every master and Cluster node. With no
	// name, each is checked against the address at which it is dialled.
	config.ServerName = s.serverName
	config.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
		s.certRequested.Store(true)
		return s.certificate()
	}
}
