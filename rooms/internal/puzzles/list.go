package puzzles

import (
	"encoding/json"
	"strings"

	"github.com/gridrace/gridrace/game/kinds"
)

// parseList is kinds.ParseAll, but also takes a record that has many lines, and a JSON array of records.
func parseList(lines []string) []kinds.Parsed {
	text := strings.TrimPrefix(strings.Join(lines, "\n"), "\ufeff")
	records, ok := splitRecords(text)
	if !ok {
		return kinds.ParseAll(lines)
	}
	list := make([]kinds.Parsed, len(records))
	for i, record := range records {
		list[i].Line = strings.Count(text[:record.offset], "\n")
		list[i].Puzzle, list[i].Err = kinds.Parse(record.text)
	}
	return list
}

// recordAt is a JSON object, and where it begins in a text.
type recordAt struct {
	text   string
	offset int
}

// splitRecords reports false unless a text is nothing but JSON objects, in an array or one after another.
func splitRecords(text string) (records []recordAt, ok bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	inArray := strings.HasPrefix(strings.TrimSpace(text), "[")
	if inArray {
		if !json.Valid([]byte(text)) {
			return nil, false
		}
		_, _ = decoder.Token() // the opening bracket
	}
	for decoder.More() {
		var raw json.RawMessage
		if decoder.Decode(&raw) != nil || raw[0] != '{' || len(records) == maxListLines {
			return nil, false
		}
		records = append(records, recordAt{text: string(raw), offset: int(decoder.InputOffset()) - len(raw)})
	}
	return records, inArray || strings.TrimSpace(text[decoder.InputOffset():]) == ""
}
