// Package spreadsheet writes an event's standings as CSV.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/race"
)

// byteOrderMark makes Excel read the file as UTF-8, and not in the machine's own code page.
const byteOrderMark = "\ufeff"

// Standings has a header, and a row for each player. Each round that was played and stands has its columns.
// If a bot is among the players, a last column says who is one.
func Standings(v *event.View) ([]byte, error) {
	rounds := slices.DeleteFunc(slices.Clone(v.Rounds), func(r event.Round) bool { return r.Phase != event.Played || r.Void })
	rows := [][]string{header(rounds)}
	for _, standing := range v.Standings {
		rows = append(rows, row(standing, rounds))
	}
	markBots(rows, v.Standings)
	file := bytes.NewBufferString(byteOrderMark)
	w := csv.NewWriter(file)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return file.Bytes(), err
}

// markBots adds its column to the header and to each standing's row.
func markBots(rows [][]string, standings []event.Standing) {
	isBot := func(s event.Standing) bool { return race.IsProgram(s.ID) }
	if !slices.ContainsFunc(standings, isBot) {
		return
	}
	rows[0] = append(rows[0], "Bot")
	for i, standing := range standings {
		mark := "no"
		if isBot(standing) {
			mark = "yes"
		}
		rows[i+1] = append(rows[i+1], mark)
	}
}

var stageTitles = map[int]string{8: "Quarter-final", 4: "Semi-final", 2: "Final"}

func header(rounds []event.Round) []string {
	cells := []string{"Rank", "Name", "Points", "Solved", "Total seconds"}
	for _, round := range rounds {
		title, isStage := stageTitles[round.Stage]
		if !isStage {
			title = fmt.Sprint("Round ", round.Number)
		}
		cells = append(cells, title+" place")
		if round.Settings.Sprint {
			cells = append(cells, title+" score")
		}
		cells = append(cells, title+" seconds")
		if !isStage {
			cells = append(cells, title+" points")
		}
	}
	return cells
}

func row(s event.Standing, rounds []event.Round) []string {
	cells := []string{strconv.Itoa(s.Rank), asText(s.Name), strconv.Itoa(s.Points), strconv.Itoa(s.Solved), seconds(s.Time)}
	for _, round := range rounds {
		var place, score, time, points string // all empty for a round in which they had no seat
		if i := slices.IndexFunc(s.Results, func(r event.Result) bool { return r.Round == round.Number }); i >= 0 {
			result := s.Results[i]
			score = strconv.Itoa(result.Score)
			points = strconv.Itoa(result.Points)
			if result.Place > 0 {
				place = strconv.Itoa(result.Place)
				time = seconds(result.Time)
			}
		}
		cells = append(cells, place)
		if round.Settings.Sprint {
			cells = append(cells, score)
		}
		cells = append(cells, time)
		if round.Stage == 0 {
			cells = append(cells, points)
		}
	}
	return cells
}

func seconds(ms int64) string { return strconv.FormatFloat(float64(ms)/1000, 'f', 3, 64) }

var (
	// formula matches where a spreadsheet would begin one: at the start, or after a semicolon, which separates
	// the cells in many countries. East Asian versions take the wide signs too.
	formula = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)
	// value matches what a spreadsheet would turn into a number, a date or a truth value.
	value = regexp.MustCompile(`^(?i:[\d\s.,:/()%$€£¥-]*\d[\d\s.,:/()%$€£¥-]*(e[+-]?\d+)?|true|false)$`)
	// dateOrTime matches what an English spreadsheet would turn into one, such as "May 5", "2-Jan" and "9 am".
	dateOrTime = regexp.MustCompile(`^(?i:` + month + `[\s./-]*\d[\d\s.,/-]*|\d+[\s./-]*` + month + `[\d\s.,/-]*|[\d:]+\s*[ap]m)$`)
)

const month = `(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)`

// asText puts an apostrophe before whatever a spreadsheet would not keep as text.
func asText(name string) string {
	name = formula.ReplaceAllString(name, "$1'$2")
	if value.MatchString(name) || dateOrTime.MatchString(name) {
		return "'" + name
	}
	return name
}
