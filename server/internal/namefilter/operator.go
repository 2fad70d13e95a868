package namefilter

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// titles pose as the operator wherever they stand in a name.
	titles = `admin|administrator|moderator|sysadmin|sysop`
	// roles do so only with nothing else but padding: "Staff" does, and "Staff room" does not.
	roles   = titles + `|gridrace|mod|official|operator|staff|support|system`
	padding = roles + `|account|bot|game|head|real|server|site|team|the|x`
)

// sameShape merges the ASCII letters that look alike. Names and patterns both pass through it.
var sameShape = strings.NewReplacer("l", "i", "rn", "m")

func pattern(expression string) *regexp.Regexp {
	return regexp.MustCompile(sameShape.Replace(expression))
}

var (
	title     = pattern(`^(` + titles + `)s?$`)
	onlyRoles = pattern(`^(` + padding + `)*(` + roles + `)s?(` + padding + `)*$`)
	siteStaff = pattern(`gridrace(` + titles + `|official|staff|support)|officialgridrace`)

	notLetter = regexp.MustCompile(`[^\pL]`)
)

func posesAsOperator(latin string, words []string) bool {
	if slices.ContainsFunc(words, func(word string) bool { return title.MatchString(sameShape.Replace(word)) }) {
		return true
	}
	// A digit or a sign may be a letter, as in "5taff", or decoration, as in "Staff 2".
	undecorated := strings.TrimRight(latin, "0123456789! ")
	for _, reading := range []string{latin, fromLeet.Replace(undecorated)} {
		letters := notLetter.ReplaceAllString(sameShape.Replace(strings.ToLower(reading)), "")
		if onlyRoles.MatchString(letters) || siteStaff.MatchString(letters) {
			return true
		}
	}
	return false
}
