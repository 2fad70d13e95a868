package origins

import (
	"testing"
)

func TestAnOriginIsMatchedAsBrowsersSendIt(t *testing.T) {
	for typed, sent := range map[string]string{
		"https://Club.Example":     "https://club.example",
		"https://club.example:443": "https://club.example",
		"http://club.example:80":   "http://club.example",
		"http://club.example:443":  "http://club.example:443",
	} {
		policy, err := Allow([]string{typed})
		if err != nil || !policy.isNamed(sent) {
			t.Errorf("%s does not let in %s: %v", typed, sent, err)
		}
	}
}

func TestAWildcardStillStartsAndLetsNobodyIn(t *testing.T) {
	policy, err := Allow([]string{"https://*.club.example"})
	if err != nil || policy.isNamed("https://www.club.example") {
		t.Errorf("got %v, or let a site in", err)
	}
}
