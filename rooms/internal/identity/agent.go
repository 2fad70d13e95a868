package identity

import "strings"

// Agent is all that is kept of a User-Agent header. A part that is not recognised is empty.
type Agent struct {
	Browser string `json:"browser,omitempty"`
	System  string `json:"system,omitempty"`
}

// sign is a word in a User-Agent header, and what it shows.
type sign struct{ word, name string }

// The order matters: most browsers also claim to be Chrome and Safari, Android to be Linux, and iOS a Mac.
var (
	browsers = []sign{
		{"Edg", "Edge"},
		{"OPR/", "Opera"},
		{"SamsungBrowser/", "Samsung Internet"},
		{"Firefox/", "Firefox"},
		{"FxiOS/", "Firefox"},
		{"CriOS/", "Chrome"},
		{"Chrome/", "Chrome"},
		{"Safari/", "Safari"},
	}
	systems = []sign{
		{"iPhone", "iPhone"},
		{"iPad", "iPad"},
		{"Android", "Android"},
		{"CrOS", "ChromeOS"},
		{"Windows", "Windows"},
		{"Macintosh", "macOS"},
		{"Linux", "Linux"},
	}
)

func agentOf(userAgent string) Agent {
	return Agent{Browser: firstSign(browsers, userAgent), System: firstSign(systems, userAgent)}
}

func firstSign(signs []sign, userAgent string) string {
	for _, s := range signs {
		if strings.Contains(userAgent, s.word) {
			return s.name
		}
	}
	return ""
}
