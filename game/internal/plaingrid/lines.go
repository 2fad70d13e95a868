package plaingrid

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// numberedTitle matches a title that has only what a row without separators could have.
	numberedTitle = regexp.MustCompile(`^(#\d+|\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d+[):]|\(\d+\))$`)
	// bareTitle matches a year or a list's number, which is a title only above a row that has separators.
	bareTitle = regexp.MustCompile(`^\s*(\d{4}|\d+\.)\s*$`)
	longWord  = regexp.MustCompile(`\pL{4}|\p{Lo}|(?i)\b(no|nr|day|sep)\b`)
)

func isEmpty(line string) bool { return strings.Trim(line, " ") == "" }

func isRule(line string) bool { return rule.MatchString(strings.TrimSpace(line)) }

func countWritten(lines []string) int {
	count := 0
	for _, line := range lines {
		if !isEmpty(line) {
			count++
		}
	}
	return count
}

func firstWritten(lines []string) string {
	for _, line := range lines {
		if !isEmpty(line) {
			return line
		}
	}
	return ""
}

func sameLength(a, b string) bool { return len(byCharacter(a)) == len(byCharacter(b)) }

// fieldCount is how many fields a line has, by the separator that gives the most.
func fieldCount(line string) int {
	count := len(byRuns(line))
	for _, delimiter := range delimiters {
		count = max(count, strings.Count(line, string(delimiter))+1)
	}
	return count
}

// strangeFields counts the fields that are neither a cell nor a run of one-character cells.
func strangeFields(line string) int {
	count := 0
	for _, field := range byRuns(line) {
		if !isCell(field) && slices.ContainsFunc(byCharacter(field), func(c string) bool { return !isCell(c) }) {
			count++
		}
	}
	return count
}

// findText reports for each line whether it is text, such as a title, and so no part of a grid.
func findText(lines []string) []bool {
	strange := make([]int, len(lines))
	for i, line := range lines {
		strange[i] = strangeFields(line)
	}
	isRowLike := func(i, other int) bool {
		if other < 0 || other >= len(lines) || strange[other] > 0 || isEmpty(lines[other]) {
			return false
		}
		if fieldCount(lines[i]) == 1 {
			return sameLength(lines[i], lines[other])
		}
		return fieldCount(lines[i]) == fieldCount(lines[other])
	}
	text := make([]bool, len(lines))
	for i, line := range lines {
		// A row with one slip in it stays in its grid, so that the error can point at the slip.
		above, below := isRowLike(i, i-1), isRowLike(i, i+1)
		amongRows := above && below && len(byRuns(line)) > 2
		slip := strange[i] == 1 && (amongRows || (above || below) && !longWord.MatchString(line))
		hasWords := strange[i] > 0 && !slip && sidesIn(line) == nil
		compactRow := fieldCount(line) == 1 && (above || below)
		isBareTitle := bareTitle.MatchString(line) && len(byRuns(firstWritten(lines[i+1:]))) > 1
		text[i] = hasWords || isBareTitle || !compactRow && numberedTitle.MatchString(strings.Join(byRuns(line), " "))
	}
	return text
}
