package pzprfile

import (
	"reflect"
	"regexp"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
)

var (
	// linkPattern matches a file whose lines are joined by "/". It runs on over a space only if what
	// follows can be a cell, since some programs show a link with its spaces decoded.
	linkPattern = regexp.MustCompile(`(?i:pzprv3)(\.\d+)?/([\w%.#+/-]| +[\d.#+/-])*`)
	// linkSpaces undoes the ways in which a link writes a space. A "+" is also a solver's mark, and those are not read.
	linkSpaces = strings.NewReplacer("_", " ", "+", " ")
	// escapedLink matches a link that a redirect has encoded whole.
	escapedLink = regexp.MustCompile(`(?i)pzprv3[.\d]*%(25)?(2F|0A)`)
)

// FindLink reads the link in the text that holds a file. It reports false if there is none.
func FindLink(text string) (diagram.Found, bool) {
	if escapedLink.MatchString(text) {
		text = strings.ReplaceAll(link.Unescape(text), "\n", "/")
	}
	var best diagram.Found
	addresses := linkPattern.FindAllString(strings.ReplaceAll(text, `\`, ""), -1)
	for i, address := range addresses {
		// A Markdown link's label is often a shortened copy, which cannot be read.
		found := readLink(address)
		switch {
		case i == 0 || best.Err != nil:
			best = found
		case found.Err == nil && !reflect.DeepEqual(found.Diagram, best.Diagram):
			return diagram.Found{Err: link.ErrSeveral}, true
		}
	}
	return best, len(addresses) > 0
}

func readLink(address string) diagram.Found {
	found, _ := Read(strings.Split(linkSpaces.Replace(link.Unescape(address)), "/")) // the pattern admits only a file's first line
	return found
}
