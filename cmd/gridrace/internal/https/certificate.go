package https

import (
	"crypto/tls"
	"time"
)

// certificate is a chain with its private key. Its methods take nil for no certificate.
type certificate struct {
	tls.Certificate
	pem string
}

func parseCertificate(pem, domain string) (*certificate, error) {
	pair, err := tls.X509KeyPair([]byte(pem), []byte(pem))
	if err != nil {
		return nil, err
	}
	if err := pair.Leaf.VerifyHostname(domain); err != nil {
		return nil, err
	}
	return &certificate{pair, pem}, nil
}

func (c *certificate) issueTime() time.Time {
	if c == nil {
		return time.Time{}
	}
	return c.Leaf.NotBefore
}

func (c *certificate) expiry() time.Time {
	if c == nil {
		return time.Time{}
	}
	return c.Leaf.NotAfter
}

// renewalTime leaves a third of the lifetime for retries, as Let's Encrypt advises.
func (c *certificate) renewalTime() time.Time {
	if c == nil {
		return time.Time{}
	}
	return c.Leaf.NotAfter.Add(-c.Leaf.NotAfter.Sub(c.Leaf.NotBefore) / 3)
}
