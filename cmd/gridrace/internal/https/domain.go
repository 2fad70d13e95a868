package https

import (
	"errors"
	"net"
	"strings"

	"golang.org/x/net/idna"
)

var domainProfile = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// ParseDomain takes a domain as people type it, and returns it as certificates and browsers have it:
// in lower-case ASCII, with no scheme and no final dot. An error completes the sentence "The domain ...".
func ParseDomain(typed string) (string, error) {
	name := strings.TrimSpace(typed)
	scheme, rest, found := strings.Cut(name, "://")
	if found && (strings.EqualFold(scheme, "https") || strings.EqualFold(scheme, "http")) {
		name = rest
	}
	name = strings.TrimSuffix(name, "/")
	switch {
	case net.ParseIP(strings.Trim(name, "[]")) != nil:
		return "", errAddress
	case strings.Contains(name, "*"):
		return "", errors.New("is a wildcard; give the one name that players will visit")
	case strings.ContainsAny(name, ", "):
		return "", errors.New("is more than one name; give the one that players will visit")
	case strings.ContainsAny(name, "/?#"):
		return "", errors.New("has a path; Gridrace is served at the root of a domain")
	case strings.Contains(name, ":"):
		return "", errors.New("has a port; players come to port 443, and --https-listen says where that arrives")
	}

	name, err := domainProfile.ToASCII(strings.TrimSuffix(name, "."))
	if err != nil || strings.HasSuffix(name, ".") {
		return "", errors.New("is not a domain name, like race.example.org")
	}
	lastLabel := name[strings.LastIndex(name, ".")+1:]
	switch {
	case lastLabel == "localhost":
		return "", errors.New("is this machine's name for itself, which no authority can check; to play here, leave --domain out")
	case strings.Trim(lastLabel, "0123456789") == "":
		return "", errAddress
	case lastLabel == name:
		return "", errors.New("is not a full domain name, like race.example.org")
	}
	return name, nil
}

var errAddress = errors.New("is an IP address; give a name whose DNS record points to it")
