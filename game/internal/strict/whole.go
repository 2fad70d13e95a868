package strict

import (
	"bytes"
	"math"
	"regexp"
	"strconv"
)

var (
	decimal = regexp.MustCompile(`^-?\d+(\.\d*)?([eE][+-]?\d+)?$`)
	// jsonToken matches a string with any colon after it, or a number. Strings are matched so that
	// the digits inside them are passed over.
	jsonToken = regexp.MustCompile(`"(\\.|[^"\\])*"(\s*:)?|-?\d[\d.eE+-]*`)
)

// Whole reads a whole number that may be written as a float, as spreadsheets and data frames
// write them: 9, 9.0 or 9.0e+00. It has at most eight digits, so that a board's numbers can be added.
func Whole(text string) (n int, ok bool) {
	if !decimal.MatchString(text) {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) >= 1e8 {
		return 0, false
	}
	return int(value), true
}

// WholeNumbers rewrites valid JSON so that a number or a key such as 9.0 becomes 9.
func WholeNumbers(data []byte) []byte {
	return jsonToken.ReplaceAllFunc(data, func(token []byte) []byte {
		number := token
		if bytes.HasSuffix(token, []byte(":")) {
			number = token[1:bytes.LastIndexByte(token, '"')]
		}
		n, ok := Whole(string(number))
		if !ok || !bytes.ContainsAny(number, ".eE") {
			return token
		}
		return bytes.Replace(token, number, []byte(strconv.Itoa(n)), 1)
	})
}
