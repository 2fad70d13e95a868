package link

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// The groups are what precedes the genre, the genre, and the path after it.
	pzprPattern = regexp.MustCompile(`(^|[^A-Za-z0-9/.-])([A-Za-z][A-Za-z0-9-]*)(?:_edit|_play)?/([\w:./+-]*)`)
	// The groups are any options, the width, the height and the body.
	pathPattern = regexp.MustCompile(`^((?:[^\d/][^/]*/)*)(\d+)/(\d+)(?:/(.*))?$`)
	hostPattern = regexp.MustCompile(`(?i)puzz\.link|pzv\.jp`)
	// The groups are the page's name, the width, the height, the mark and the rest.
	tathamPattern = regexp.MustCompile(`(?:(\w+)\.html#|\b)(\d+)(?:[x×](\d+))?(?:[a-z][a-z\d.]*)?([:#])(\w*)`)
	// After a body, these stand for its missing end or may be more of it.
	morePattern   = regexp.MustCompile(`^(\s*[\w…=%$]|\s+[.+-])`)
	escapePattern = regexp.MustCompile(`(%[[:xdigit:]]{2})+`)
)

// found is a link, or the reason why something that looks like one cannot be read.
type found struct {
	Link
	err error
}

// Find picks the one link or game ID out of pasted text.
func Find(text string) (Link, error) {
	text = tidy(text)
	all := findPzpr(text)
	if len(all) == 0 {
		all = findTatham(text)
	}
	if len(all) == 0 {
		if hostPattern.MatchString(text) {
			return Link{}, errNoPuzzle
		}
		return Link{}, notALink.With(text)
	}
	// A Markdown or HTML link often has a shortened copy of itself as its label.
	whole := slices.MaxFunc(all, func(a, b found) int { return len(a.stem()) - len(b.stem()) })
	for _, other := range all {
		if other.err != nil && !errors.Is(other.err, ErrCutShort) {
			return Link{}, other.err
		}
		if !strings.HasPrefix(whole.stem(), other.stem()) {
			return Link{}, ErrSeveral
		}
	}
	return whole.Link, whole.err
}

// stem is what a shortened copy of a link has the start of.
func (f found) stem() string {
	if f.Width == 0 {
		return f.Genre
	}
	return fmt.Sprintf("%s/%d/%d/%s", f.Genre, f.Width, f.Height, strings.TrimRight(f.Body, "."))
}

// tidy undoes what chat programs, editors and redirects do to a link.
func tidy(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\\' || unicode.Is(unicode.Cf, r): // Markdown's and JSON's escapes; invisible marks
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, Unescape(text)))
}

// Unescape undoes percent-encoding, and leaves any other "%" as it is.
func Unescape(text string) string {
	for range 2 { // a redirect may encode what was encoded already
		text = escapePattern.ReplaceAllStringFunc(text, func(escaped string) string {
			plain, _ := url.PathUnescape(escaped) // the pattern admits only valid escapes
			return plain
		})
	}
	return text
}

// findPzpr prefers links in a URL's query to bare ones, which other text can resemble.
func findPzpr(text string) []found {
	var inQuery, bare []found
	for _, at := range pzprPattern.FindAllStringSubmatchIndex(text, -1) {
		before, path := text[at[2]:at[3]], text[at[6]:at[7]]
		f := found{Link: Link{Genre: strings.ToLower(text[at[4]:at[5]]), broken: morePattern.MatchString(text[at[1]:])}}
		parts := pathPattern.FindStringSubmatch(path)
		f.err = f.setPath(path, parts)
		if before == "?" || before == "&" {
			inQuery = append(inQuery, f)
		} else if parts != nil {
			bare = append(bare, f)
		}
	}
	if len(inQuery) > 0 {
		return inQuery
	}
	return bare
}

func (l *Link) setPath(path string, parts []string) error {
	switch {
	case strings.HasPrefix(path, "v:"):
		return errVariant
	case parts == nil && strings.Count(path, "/") < 2:
		return ErrCutShort
	case parts == nil:
		return noSize.With(path)
	case parts[1] != "":
		return unknownOption.With(strings.TrimSuffix(parts[1], "/"))
	}
	l.Body = parts[4]
	return l.setSize(parts[2], parts[3])
}

func findTatham(text string) (all []found) {
	for _, parts := range tathamPattern.FindAllStringSubmatch(text, -1) {
		page, width, height, mark, rest := parts[1], parts[2], parts[3], parts[4], parts[5]
		f := found{Link: Link{Genre: page, Tatham: true, Body: rest}}
		switch {
		case height == "" && page == "" && parts[0] != text:
			continue // one number can give a square's size, but among other text it is a time of day
		case rest == "" && !strings.HasSuffix(text, parts[0]):
			continue // prose, as in "a nice 7x7: ..."
		case mark == "#":
			f.err = errSeed
		default:
			f.err = f.setSize(width, cmp.Or(height, width))
		}
		all = append(all, f)
	}
	return all
}
