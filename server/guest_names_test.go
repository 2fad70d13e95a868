package server

import (
	"encoding/json"
	"io/fs"
	"testing"
	"unicode"

	"github.com/gridrace/gridrace/server/internal/namefilter"
	"github.com/gridrace/gridrace/server/wire"
	"github.com/gridrace/gridrace/web"
)

func TestAGuestIsNamedInTheirLanguageAndAskedForTheirOwnName(t *testing.T) {
	n := embeddedNode(t)
	for header, value := range map[string]string{"Accept-Language": "ja-JP", "Cookie": "gridrace_language=ja"} {
		guest := stranger(t, n.url)
		guest.header.Set(header, value)
		var session wire.Session
		guest.ok("POST", "/api/session", nil, &session)
		guest.signUp("")
		for _, name := range []string{session.Player.Name, guest.Name} {
			if !unicode.In([]rune(name)[0], unicode.Han, unicode.Hiragana, unicode.Katakana) {
				t.Errorf("with %s: %s, the guest is called %q", header, value, name)
			}
		}
		guest.header.Del(header)
		if !guest.prompts().Name {
			t.Errorf("%q is not asked for a name after changing to English", guest.Name)
		}
	}
}

func TestEveryGuestNameOfEveryLanguageIsAllowed(t *testing.T) {
	const maxLength = 24
	var editions []struct {
		Language   string
		GuestNames struct {
			First, Second []string
			Separator     string
		}
	}
	must(0, json.Unmarshal(must(fs.ReadFile(web.Files(), "languages.json")), &editions))
	for _, edition := range editions {
		words := edition.GuestNames
		if len(words.First)*len(words.Second) < 500 {
			t.Errorf("%s has so few names that guests would often share one", edition.Language)
		}
		for _, first := range words.First {
			for _, second := range words.Second {
				name := first + words.Separator + second
				if len([]rune(name)) > maxLength || namefilter.Check(name) != nil {
					t.Errorf("%q is too long, or the name filter refuses it", name)
				}
			}
		}
	}
}
