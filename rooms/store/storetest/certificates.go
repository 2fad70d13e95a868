package storetest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// certificates are the PEM files of a new authority, and of a certificate from it that servers and
// clients share. That is good for 127.0.0.1 and redis.test.
type certificates struct {
	ca, cert, key string
	client        *tls.Config
}

func newCertificates(t testing.TB) certificates {
	dir := t.TempDir()
	write := func(name, kind string, der []byte) string {
		path := filepath.Join(dir, name)
		check(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
		return path
	}
	issue := func(template, parent *x509.Certificate, signer *ecdsa.PrivateKey) (*x509.Certificate, *ecdsa.PrivateKey) {
		key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		check(t, err)
		if parent == nil {
			parent, signer = template, key
		}
		template.NotBefore = time.Now().Add(-time.Hour)
		template.NotAfter = time.Now().Add(time.Hour)
		der, err := x509.CreateCertificate(rand.Reader, template, parent, key.Public(), signer)
		check(t, err)
		cert, err := x509.ParseCertificate(der)
		check(t, err)
		return cert, key
	}
	ca, caKey := issue(&x509.Certificate{
		Subject: pkix.Name{CommonName: "Test authority"}, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}, nil, nil)
	cert, key := issue(&x509.Certificate{
		Subject: pkix.Name{CommonName: "Test Redis"}, DNSNames: []string{"redis.test"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}, ca, caKey)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	check(t, err)
	roots := x509.NewCertPool()
	roots.AddCert(ca)
	return certificates{
		write("ca.pem", "CERTIFICATE", ca.Raw), write("cert.pem", "CERTIFICATE", cert.Raw), write("key.pem", "PRIVATE KEY", keyDER),
		&tls.Config{RootCAs: roots, Certificates: []tls.Certificate{{Certificate: [][]byte{cert.Raw}, PrivateKey: key}}},
	}
}

// config has a server speak only TLS, to clients and to its peers.
func (c certificates) config(port string) string {
	return fmt.Sprintf("port 0\ntls-port %s\ntls-ca-cert-file %q\ntls-cert-file %q\ntls-key-file %q\ntls-replication yes\ntls-cluster yes\n", port, c.ca, c.cert, c.key)
}

func (c certificates) query() string {
	return url.Values{"tls_ca": {c.ca}, "tls_cert": {c.cert}, "tls_key": {c.key}}.Encode()
}
