package main

import (
	"crypto/x509"
	"errors"
	"flag"
	"fmt"
	"net/mail"
	"net/url"
	"os"

	"github.com/gridrace/gridrace/cmd/gridrace/internal/https"
)

// domain is how a node serves HTTPS by itself.
type domain struct {
	https.Config
	httpsAddress, httpAddress string
}

// domainFlags returns a function that checks the flags once they are parsed. It returns nil without --domain.
func domainFlags(flags *flag.FlagSet) (resolve func() (*domain, error)) {
	d := new(domain)
	name := flags.String("domain", "", "serve HTTPS for this `name`, with a certificate from --acme-directory, whose terms you thereby accept")
	flags.StringVar(&d.httpsAddress, "https-listen", ":443", "with --domain, the `address` at which its port 443 arrives")
	flags.StringVar(&d.httpAddress, "http-listen", ":80", "with --domain, the `address` at which its port 80 arrives, for redirects and the authority's check")
	flags.StringVar(&d.Directory, "acme-directory", https.LetsEncrypt, "with --domain, the certificate authority's `URL`")
	flags.StringVar(&d.Email, "acme-email", "", "with --domain, an `address` at which the authority can reach you")
	rootFile := flags.String("acme-root", "", "with --domain, a PEM `file` of the roots to trust when calling a private authority")
	return func() (_ *domain, err error) {
		if *name == "" {
			return nil, refuseWithoutDomain(flags, "https-listen", "http-listen", "acme-directory", "acme-email", "acme-root")
		}
		d.Domain, err = https.ParseDomain(*name)
		if err != nil {
			return nil, fmt.Errorf("--domain %q %w", *name, err)
		}
		directory, err := url.Parse(d.Directory)
		if err != nil || directory.Scheme != "https" || directory.Host == "" {
			return nil, errors.New("--acme-directory is a URL like " + https.LetsEncrypt)
		}
		if d.Email != "" && !isEmailAddress(d.Email) {
			return nil, fmt.Errorf("--acme-email is one address like ada@example.org, not %q", d.Email)
		}
		d.Roots, err = readRoots(*rootFile)
		return d, err
	}
}

func refuseWithoutDomain(flags *flag.FlagSet, names ...string) error {
	for _, name := range names {
		if f := flags.Lookup(name); f.Value.String() != f.DefValue {
			return fmt.Errorf("--%s does nothing without --domain", name)
		}
	}
	return nil
}

func isEmailAddress(text string) bool {
	parsed, err := mail.ParseAddress(text)
	return err == nil && parsed.Address == text
}

// readRoots returns nil, which stands for the system's roots, if no file is named.
func readRoots(file string) (*x509.CertPool, error) {
	if file == "" {
		return nil, nil
	}
	pem, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("--acme-root: %w", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("--acme-root: %s holds no certificate in PEM form", file)
	}
	return roots, nil
}
