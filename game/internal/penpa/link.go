// Package penpa reads the links of Penpa+, a drawing tool for puzzles of any genre.
//
// A link's "p" parameter is text, compressed with raw DEFLATE and written in base64. The text has a
// part on each line, most of them JSON in which common words are shortened to "z" and a character.
// Links for editing and for solving differ only in parts that are not read here.
package penpa

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/gridrace/gridrace/game/internal/diagram"
	"github.com/gridrace/gridrace/game/internal/link"
	"github.com/gridrace/gridrace/game/reason"
)

// MaxInflated is the most bytes that a link's text may have. DEFLATE can expand a thousandfold.
const MaxInflated = 1 << 20

var (
	// marker tells a Penpa+ link from other links that have a "p" parameter.
	marker = regexp.MustCompile(`(?i)\bm=(edit|solve)\b|penpa\S*[#?]p=`)
	// parameter runs on over line breaks and spaces, since mail wraps a long link and a form turns
	// "+" into a space. Words after the link do no harm, because DEFLATE marks its own end.
	parameter = regexp.MustCompile(`[#?&;]p=([\w+/\s-]*)`)
	lineBreak = regexp.MustCompile(`\s*[\r\n]\s*`)
	toBase64  = strings.NewReplacer(" ", "+", "\t", "+", "\f", "+", "-", "+", "_", "/")

	errDamaged  = reason.New("penpa_damaged", "the Penpa+ link is malformed: copy the whole of it again")
	errTooLarge = reason.Define("penpa_too_large", "the Penpa+ link is too large: it unpacks to more than {bytes:%d} bytes").With(MaxInflated)
)

// Find reads the Penpa+ link in the text. It reports false if there is none.
func Find(text string) (diagram.Found, bool) {
	text = strings.ReplaceAll(link.Unescape(text), `\`, "")
	if !marker.MatchString(text) {
		return diagram.Found{}, false
	}
	packed, err := onlyParameter(text)
	if err != nil {
		return diagram.Found{Err: err}, true
	}
	parts, err := unpack(packed)
	if err != nil {
		return diagram.Found{Err: err}, true
	}
	d, err := read(strings.Split(parts, "\n"))
	return diagram.Found{Diagram: d, Err: err}, true
}

// onlyParameter returns the longest "p" parameter. Any other must start as it does, like the label
// of a Markdown link.
func onlyParameter(text string) (string, error) {
	all := parameter.FindAllStringSubmatch(text, -1)
	longest := ""
	for _, match := range all {
		if len(firstWord(match[1])) > len(firstWord(longest)) {
			longest = match[1]
		}
	}
	for _, match := range all {
		if !strings.HasPrefix(longest, firstWord(match[1])) {
			return "", link.ErrSeveral
		}
	}
	return longest, nil
}

func firstWord(text string) string {
	return text[:strings.IndexAny(text+" ", " \t\r\n")]
}

func unpack(packed string) (string, error) {
	packed = toBase64.Replace(lineBreak.ReplaceAllString(packed, ""))
	if len(packed)%4 == 1 {
		packed = packed[:len(packed)-1] // one digit is less than a byte
	}
	compressed, err := base64.RawStdEncoding.DecodeString(packed)
	if err != nil {
		return "", errDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(compressed)), MaxInflated+1))
	switch {
	case len(text) > MaxInflated:
		return "", errTooLarge
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "", link.ErrCutShort
	case err != nil:
		return "", errDamaged
	}
	return string(text), nil
}
