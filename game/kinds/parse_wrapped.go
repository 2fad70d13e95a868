package kinds

import (
	"errors"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/internal/penpa"
	"github.com/gridrace/gridrace/game/internal/pzprfile"
)

// findLongLink reads a Penpa+ link, or a link that holds a pzprv3 file.
func findLongLink(text string) (diagram.Found, bool) {
	if found, ok := penpa.Find(text); ok {
		return found, true
	}
	return pzprfile.FindLink(text)
}

// mayBeWrapped reports whether a line holds only the start of a long link, which mail breaks into lines.
func mayBeWrapped(line string) bool {
	if !oneLineForm.MatchString(line) {
		return false
	}
	if found, ok := penpa.Find(line); ok {
		return errors.Is(found.Err, link.ErrCutShort)
	}
	found, ok := pzprfile.FindLink(line)
	return ok && found.Err != nil // a file that is cut short can fail in many ways
}

// readWrappedLink reads a long link that starts in the first line and goes on in the next ones.
func readWrappedLink(lines []string) (diagram.Found, bool) {
	if !mayBeWrapped(lines[0]) {
		return diagram.Found{}, false
	}
	parts := []string{strings.TrimSpace(lines[0])}
	for _, line := range lines[1:] {
		words := strings.Fields(line)
		if len(words) != 1 || oneLineForm.MatchString(line) {
			break
		}
		parts = append(parts, words[0])
	}
	found, ok := findLongLink(strings.Join(parts, ""))
	found.Lines = len(parts)
	return found, ok && found.Err == nil
}
