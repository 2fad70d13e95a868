package pages

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
)

// guestNames are a language's words for making up names, from the client's app/page-sentences.ts.
// A name is one of the first words, the separator, and one of the second words.
type guestNames struct {
	First     []string `json:"first"`
	Separator string   `json:"separator"`
	Second    []string `json:"second"`
}

func (g guestNames) makeUp() string {
	if len(g.First) == 0 || len(g.Second) == 0 { // an older client, given with --web-dir
		return ""
	}
	return g.First[rand.IntN(len(g.First))] + g.Separator + g.Second[rand.IntN(len(g.Second))]
}

func (g guestNames) canMakeUp(name string) bool {
	return slices.ContainsFunc(g.First, func(first string) bool {
		second, found := strings.CutPrefix(name, first+g.Separator)
		return found && slices.Contains(g.Second, second)
	})
}

// GuestName makes up a name in the visitor's language. It returns "" if the client has no words for one.
func (s *Site) GuestName(r *http.Request) string {
	editions, err := s.loadEditions()
	if err != nil {
		return "" // every page reports this error
	}
	edition, _ := editions.forVisitor(r)
	return edition.GuestNames.makeUp()
}

// IsGuestName reports whether GuestName can make up the name, in any language.
func (s *Site) IsGuestName(name string) bool {
	editions, err := s.loadEditions()
	if err != nil {
		return false
	}
	return slices.ContainsFunc(editions.list, func(e edition) bool { return e.GuestNames.canMakeUp(name) })
}
