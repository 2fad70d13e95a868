package https

import (
	"strings"
	"testing"
)

func TestADomainIsTakenAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"race.example":           "race.example",
		"  Race.EXAMPLE.  ":      "race.example",
		"HTTPS://race.example/":  "race.example",
		"http://1.race.example":  "1.race.example",
		"Rätsel.example":         "xn--rtsel-gra.example",
		"xn--rtsel-gra.example":  "xn--rtsel-gra.example",
		"localhost.race.example": "localhost.race.example",
		"https://ｒａｃｅ。example./": "race.example",
	} {
		if got, err := ParseDomain(typed); got != want || err != nil {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestADomainThatCannotWorkIsRefusedWithTheReason(t *testing.T) {
	for reason, domains := range map[string][]string{
		"IP address":     {"192.0.2.1", "192.0.2.1.", "::1", "https://[2001:db8::1]/"},
		"wildcard":       {"*.race.example"},
		"port":           {"race.example:8443", "https://race.example:443/"},
		"path":           {"race.example/play"},
		"more than one":  {"a.example,b.example"},
		"for itself":     {"localhost", "race.LOCALHOST."},
		"not a full":     {"race"},
		"not a domain n": {"https://", "race..example", "race.example..", "a_b.example", "ada@race.example", strings.Repeat("a", 64) + ".example"},
	} {
		for _, typed := range domains {
			if got, err := ParseDomain(typed); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("%q gave %q, %v; want %q", typed, got, err, reason)
			}
		}
	}
}
