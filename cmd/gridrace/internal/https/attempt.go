package https

import (
	"context"
	"crypto/tls"
	"errors"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/mholt/acmez/v3/acme"
)

// Let's Encrypt allows a name five failed checks, and one more every 12 minutes. Doubling from two
// minutes makes five in the first hour.
const (
	firstDelay     = 2 * time.Minute
	maxDelay       = 6 * time.Hour
	restartDelay   = 12 * time.Minute
	rateLimitDelay = time.Hour // if the authority names no time
)

var errAlreadyDue = errors.New("the new certificate is already due for renewal")

// attempt is an order that is under way or has failed. The zero value is no attempt.
type attempt struct {
	At          time.Time `json:"at"`
	RetryAt     time.Time `json:"retryAt"`
	Failures    int       `json:"failures,omitempty"` // in a row
	Cause       string    `json:"cause,omitempty"`    // in plain words; empty while the order is under way
	Error       string    `json:"error,omitempty"`
	RateLimited bool      `json:"rateLimited,omitempty"`
}

// nextTry cuts a long wait short for a node that has just started, because an operator who has
// mended the cause will restart it. A rate limit is always waited out.
func (a attempt) nextTry(justStarted bool) time.Time {
	early := a.At.Add(restartDelay)
	if justStarted && !a.RateLimited && early.Before(a.RetryAt) {
		return early
	}
	return a.RetryAt
}

func (a attempt) allowsRetry(now time.Time, justStarted bool) bool {
	return !now.Before(a.nextTry(justStarted))
}

// failed returns the attempt as it is once it has ended in err.
func (a attempt) failed(now time.Time, domain string, err error) attempt {
	delay := firstDelay
	for range a.Failures {
		delay = min(2*delay, maxDelay)
	}
	problem, _ := errors.AsType[acme.Problem](err)
	rateLimited := problem.Type == acme.ProblemTypeRateLimited
	if rateLimited {
		delay = max(delay, untilLimitEnds(problem, now))
	}
	return attempt{
		At:          now,
		RetryAt:     now.Add(delay),
		Failures:    a.Failures + 1,
		Cause:       likelyCause(domain, err),
		Error:       err.Error(),
		RateLimited: rateLimited,
	}
}

var retryAfter = regexp.MustCompile(`retry after (\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?: UTC|Z)`)

// untilLimitEnds reads the time in Let's Encrypt's message, since CertMagic does not pass Retry-After on.
func untilLimitEnds(problem acme.Problem, now time.Time) time.Duration {
	match := retryAfter.FindStringSubmatch(problem.Detail)
	if match == nil {
		return rateLimitDelay
	}
	ends, err := time.Parse(time.DateTime, match[1]+" "+match[2])
	if err != nil {
		return rateLimitDelay
	}
	return ends.Sub(now)
}

// likelyCause tells an operator what to look at.
func likelyCause(domain string, err error) string {
	if problem, ok := errors.AsType[acme.Problem](err); ok {
		return causeOfProblem(domain, problem)
	}
	switch {
	case errors.Is(err, errAlreadyDue):
		return "this machine's clock is probably wrong"
	case errors.Is(err, context.Canceled):
		return "the node was stopped during the order"
	case errors.Is(err, context.DeadlineExceeded):
		return "the authority or the store did not answer in time"
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return "this machine does not trust the authority's own certificate; for a private authority, give its root with --acme-root"
	case errors.As(err, new(*url.Error)):
		return "this machine cannot reach the authority; check --acme-directory, and that outgoing connections are allowed"
	}
	return "the order did not finish; check that --acme-directory is an ACME directory, and that the store is up"
}

func causeOfProblem(domain string, problem acme.Problem) string {
	// Some authorities report a name that they cannot resolve as a failure to connect.
	unresolved := problem.Type == acme.ProblemTypeConnection && strings.Contains(problem.Detail, "resolv")
	if problem.Type == acme.ProblemTypeDNS || unresolved {
		return "DNS has no usable address for " + domain + "; give it an A or AAAA record with this machine's public address"
	}
	switch problem.Type {
	case acme.ProblemTypeConnection:
		return "port 80 of " + domain + " cannot be reached from outside; open or forward it in the firewall and the router, " +
			"and check that every A and AAAA record is this machine's"
	case acme.ProblemTypeUnauthorized, acme.ProblemTypeIncorrectResponse, acme.ProblemTypeTLS:
		return "another server answers on port 80 of " + domain + "; its DNS records probably point to another machine, or a proxy is in the way"
	case acme.ProblemTypeRateLimited:
		return "the authority's rate limit is reached; the next try waits until it ends, and a restart does not help"
	case acme.ProblemTypeCAA:
		return "a CAA record in DNS forbids this authority to issue for " + domain
	case acme.ProblemTypeRejectedIdentifier:
		return "the authority does not issue for " + domain + "; check --domain"
	case acme.ProblemTypeInvalidContact, acme.ProblemTypeUnsupportedContact:
		return "the authority refuses the address in --acme-email"
	}
	return "the authority refused the order"
}
