package roomcode

import (
	"strings"
	"testing"
)

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"ACD347": "ACD347", "  acd 347  ": "ACD347", "Acd-347": "ACD347", "acd\u00a0347\u200b": "ACD347",
		"": "", "ACD34": "", "ACD3477": "", "AC0347": "", "AC}347": "",
	} {
		if got, ok := Canonical(typed); ok != (want != "") || ok && got != want {
			t.Errorf("%q reads as %q, %v", typed, got, ok)
		}
	}
}

func TestNewCodesHaveNoLookAlikeCharacters(t *testing.T) {
	for range 200 {
		code := New()
		if got, ok := Canonical(code); !ok || got != code || strings.ContainsAny(code, "0OQ1IL2Z5S6G8BUV") {
			t.Fatalf("made the code %q", code)
		}
	}
}
