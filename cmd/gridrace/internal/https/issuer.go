package https

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"

	"github.com/gridrace/gridrace/rooms/store"
)

func newIssuer(config Config, st store.Store) (issuer *certmagic.ACMEIssuer, stop func()) {
	silent := zap.NewNop() // the Manager logs each outcome in its own words
	var magic *certmagic.Config
	// CertMagic requires a cache, although this one stays empty.
	cache := certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return magic, nil },
		Logger:           silent,
	})
	magic = certmagic.New(cache, certmagic.Config{Storage: storage{st}, Logger: silent})
	issuer = certmagic.NewACMEIssuer(magic, certmagic.ACMEIssuer{
		CA:           config.Directory,
		Email:        config.Email,
		Agreed:       true,
		TrustedRoots: config.Roots,
		Logger:       silent,
		// With one kind of challenge, a failure has one cause and counts once against the rate limit.
		DisableTLSALPNChallenge: true,
		// CertMagic would open port 80 itself, unless it finds a listener at this address.
		ListenHost:  config.HTTPAddr.IP.String(),
		AltHTTPPort: config.HTTPAddr.Port,
	})
	magic.Issuers = []certmagic.Issuer{issuer}
	return issuer, cache.Stop
}

// order asks the authority once for a certificate, on a new key.
func (m *Manager) order(ctx context.Context) (*certificate, error) {
	ctx, cancel := context.WithTimeout(ctx, orderTimeout)
	defer cancel()
	names := []string{m.config.Domain}
	// PreCheck also chooses the account, by its e-mail address.
	if err := m.issuer.PreCheck(ctx, names, false); err != nil {
		return nil, err
	}
	keyPEM, request, err := newRequest(names)
	if err != nil {
		return nil, err
	}
	issued, err := m.issuer.Issue(ctx, request)
	if err != nil {
		return nil, err
	}
	return parseCertificate(string(issued.Certificate)+"\n"+string(keyPEM), m.config.Domain)
}

func newRequest(names []string) (keyPEM []byte, request *x509.CertificateRequest, err error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	keyPEM, err = certmagic.PEMEncodePrivateKey(key)
	if err != nil {
		return nil, nil, err
	}
	der, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{DNSNames: names}, key)
	if err != nil {
		return nil, nil, err
	}
	request, err = x509.ParseCertificateRequest(der)
	return keyPEM, request, err
}
