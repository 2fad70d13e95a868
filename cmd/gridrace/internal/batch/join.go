package batch

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/gridrace/gridrace/game/kinds"
)

var (
	// unfinishedJSON matches a line that starts a JSON value and plainly leaves it unfinished.
	unfinishedJSON = regexp.MustCompile(`^[{\[](.*[{\[,:])?$`)
	quoted         = regexp.MustCompile(`"(\\.|[^"\\])*"`)
	// plainPunctuation undoes a word processor's changes to JSON.
	plainPunctuation = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "\u00a0", " ")
)

// joiner regroups lines so that each holds one puzzle: it joins the lines of pretty-printed JSON,
// and splits an array into its items. Lines that turn out not to be JSON together pass on singly
// if any is a puzzle, so that a record which was cut short does not take the next ones with it.
type joiner struct {
	held        []line
	depth, size int // of the held lines, in open brackets and in bytes
}

// add takes the next line, and returns the lines that are ready. more is false for the input's last line.
func (j *joiner) add(l line, more bool) []line {
	if len(j.held) == 0 && !unfinishedJSON.Match(l.text) {
		return splitArray(l, nil)
	}
	if len(l.text) > 0 || l.tooLong || l.err != nil {
		bare := quoted.ReplaceAllString(string(l.text), "")
		j.depth += strings.Count(bare, "{") + strings.Count(bare, "[") - strings.Count(bare, "}") - strings.Count(bare, "]")
		j.held = append(j.held, l)
		j.size += len(l.text)
	}
	valueGoesOn := more && j.depth > 0 && j.size <= maxLine
	if valueGoesOn {
		return nil
	}
	held := j.held
	*j = joiner{}
	if len(held) == 1 {
		return held // such as a row of a grid, written as a list with a comma after it
	}
	whole := line{number: held[0].number}
	for _, part := range held {
		whole.text = append(append(whole.text, part.text...), '\n')
	}
	if !json.Valid(whole.text) {
		whole.text = []byte(plainPunctuation.Replace(string(whole.text)))
	}
	if l.err != nil || l.tooLong {
		return held
	}
	if !json.Valid(whole.text) && slices.ContainsFunc(held, isPuzzle) {
		return held
	}
	return splitArray(whole, held)
}

// isPuzzle reports whether a line is a sound record, link or game ID.
func isPuzzle(l line) bool {
	_, _, err := decode(l)
	return err == nil && kinds.StandsAlone(string(l.text))
}

// splitArray splits a line that is a JSON array. If it was joined from parts, each item is numbered
// after the part where it starts.
func splitArray(l line, parts []line) []line {
	var values []json.RawMessage
	if l.err != nil || l.tooLong || json.Unmarshal(l.text, &values) != nil || len(values) == 0 {
		return []line{l}
	}
	if !bytes.ContainsAny(l.text, "{/:%") {
		return []line{l} // it has no record, link or game ID, so it may be a grid or one of its rows
	}
	split, rest, part := make([]line, len(values)), l.text, 0
	for i, value := range values {
		split[i] = line{number: l.number, text: value}
		if parts != nil {
			before, after, _ := bytes.Cut(rest, value)
			part += bytes.Count(before, []byte("\n"))
			split[i].number = parts[part].number
			rest = after
			part += bytes.Count(value, []byte("\n"))
		}
	}
	return split
}
