package pages

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
)

const (
	// languageCookie holds the language that a visitor chose. The client's switch writes it.
	languageCookie         = "gridrace_language"
	languageCookieLifetime = 365 * 24 * time.Hour
	// maxPreferences bounds the work on an Accept-Language header. Browsers send a handful.
	maxPreferences = 20
)

// edition is the client in one language, as the bundler lists it in languages.json.
type edition struct {
	Language   language.Tag `json:"language"`
	Page       string       `json:"page"`
	Previews   Sentences    `json:"previews"`
	GuestNames guestNames   `json:"guestNames"`
}

// editions are all that a build has. The first is for visitors who read none of them.
type editions struct {
	list    []edition
	matcher language.Matcher
}

func readEditions(files fs.FS) (*editions, error) {
	var list []edition
	listing, err := fs.ReadFile(files, "languages.json")
	if err == nil {
		err = json.Unmarshal(listing, &list)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the client's languages.json cannot be read: %w", err)
	}
	if len(list) == 0 { // an older client, given with --web-dir
		list = []edition{{Language: language.English, Page: "index.html"}}
	}
	tags := make([]language.Tag, len(list))
	for i, e := range list {
		tags[i] = e.Language
	}
	return &editions{list, language.NewMatcher(tags)}, nil
}

// forVisitor finds the edition that the visitor picked, or else the one that their browser asks for.
func (es *editions) forVisitor(r *http.Request) (_ edition, isChosen bool) {
	if picked, ok := es.chosen(r); ok {
		return picked, true
	}
	return es.negotiate(r.Header.Get("Accept-Language")), false
}

// chosen finds the edition that the visitor picked with the switch, if this build has it.
func (es *editions) chosen(r *http.Request) (edition, bool) {
	cookie, err := r.Cookie(languageCookie)
	if err != nil {
		return edition{}, false
	}
	i := slices.IndexFunc(es.list, func(e edition) bool { return e.Language.String() == cookie.Value })
	if i < 0 {
		return edition{}, false
	}
	return es.list[i], true
}

// negotiate finds the edition for the most wanted language that has one.
func (es *editions) negotiate(acceptLanguage string) edition {
	for _, wanted := range preferences(acceptLanguage) {
		// One at a time: given them all, the matcher puts an exact second choice before a regional first one.
		_, i, confidence := es.matcher.Match(wanted)
		if confidence >= language.High {
			return es.list[i]
		}
	}
	return es.list[0]
}

// preferences lists the languages of an Accept-Language header, the most wanted first. It leaves out an
// entry that cannot be read, for which the parser would refuse the whole header.
func preferences(header string) []language.Tag {
	entries := strings.SplitN(header, ",", maxPreferences+1)
	entries = slices.DeleteFunc(entries[:min(len(entries), maxPreferences)], func(entry string) bool {
		_, _, err := language.ParseAcceptLanguage(entry)
		return err != nil
	})
	tags, _, _ := language.ParseAcceptLanguage(strings.Join(entries, ",")) // each entry has been read
	return tags
}

// renewChoice sets the switch's cookie again, because Safari keeps one that a script set for only a week.
func renewChoice(w http.ResponseWriter, chosen edition) {
	http.SetCookie(w, &http.Cookie{
		Name:     languageCookie,
		Value:    chosen.Language.String(),
		Path:     "/",
		MaxAge:   int(languageCookieLifetime.Seconds()),
		SameSite: http.SameSiteLaxMode,
	})
}
