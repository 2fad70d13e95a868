package names

import (
	"strings"
	"testing"
)

func TestNamesInAnyScriptSurviveAndHarmfulCharactersDoNot(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ann \t\r\n Lee ":     "Ann Lee",
		"<b>&amp;":              "<b>&amp;",
		"می\u200cخواهم":         "می\u200cخواهم",
		"👩\u200d🚀":              "👩\u200d🚀",
		"Zoe\u0308":             "Zoë",
		"a\u202eb\x00\x1b[31m":  "ab[31m",
		strings.Repeat("葵", 24): strings.Repeat("葵", 24),
		strings.Repeat("葵", 25): "",
		"\u200d\u3164 \u2800":   "",
		"":                      "",
	} {
		if got, err := Clean(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q became %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestEveryMadeUpNameIsValid(t *testing.T) {
	for i := range len(adjectives) * len(animals) {
		rest := i
		name := Friendly(func(n int) (picked int) {
			picked, rest = rest%n, rest/n
			return picked
		})
		if got, err := Clean(name); got != name {
			t.Errorf("%q became %q, %v", name, got, err)
		}
	}
}
