package batch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridrace/gridrace/game/kinds"
)

// maxLine bounds memory. No real record comes near it.
const maxLine = 16 << 20

// fence matches the lines around a block of code in Markdown.
var fence = regexp.MustCompile("^```[a-z]*$")

// line is one line of input, or the failure that ended the input.
type line struct {
	number  int
	text    []byte        // without surrounding space
	raw     string        // with it, since a tab at either end of a row is a blank cell
	parsed  *kinds.Parsed // set in place of the texts for a puzzle that a gatherer has read
	tooLong bool
	err     error
}

func (l line) isEmpty() bool {
	return l.raw == "" && len(l.text) == 0 && !l.tooLong && l.err == nil
}

// readLines sends the lines that are not blank, as UTF-8, and regrouped by a joiner and a gatherer so
// that each holds one puzzle. It reads in a goroutine, so that the caller can be interrupted while a
// terminal or a pipe is silent.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	go func() {
		defer close(lines)
		// Windows PowerShell redirects output as UTF-16 with a byte order mark.
		reader := lineReader{Reader: bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))}
		var joiner joiner
		var gatherer gatherer
		for number, more := 1, true; more; number++ {
			next := reader.next()
			next.number = number
			more = next.err == nil
			if errors.Is(next.err, io.EOF) {
				next.err = nil
			}
			if fence.Match(next.text) {
				next.text, next.raw = nil, ""
			}
			var ready []line
			for _, joined := range joiner.add(next, more) {
				if more || !joined.isEmpty() { // nothing after the last line break is no line
					ready = append(ready, gatherer.add(joined)...)
				}
			}
			if !more {
				ready = append(ready, gatherer.flush()...)
			}
			for _, l := range ready {
				select {
				case lines <- l:
				case <-ctx.Done():
					return
				}
			}
		}
	}()
	return lines
}

// lineReader ends a line at LF, CRLF or a lone CR.
type lineReader struct {
	*bufio.Reader
	afterCR bool // the last byte was CR; peeking for an LF instead would make a line wait for more input
}

func (r *lineReader) next() (l line) {
	for {
		c, err := r.ReadByte()
		restOfCRLF := r.afterCR && c == '\n'
		r.afterCR = c == '\r'
		switch {
		case restOfCRLF:
		case err != nil || c == '\r' || c == '\n':
			l.raw = string(l.text)
			// Files that were joined keep their byte order marks.
			l.text = bytes.TrimSpace(bytes.Trim(bytes.TrimSpace(l.text), "\ufeff\u200b"))
			l.err = err
			return l
		case len(l.text)+1 >= maxLine:
			l.tooLong = true
		default:
			l.text = append(l.text, c)
		}
	}
}
