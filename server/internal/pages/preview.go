package pages

import (
	"html"
	"regexp"
	"strings"
)

// Preview fills in a page's Open Graph tags. An empty field keeps what the page says.
type Preview struct {
	Title, Description string
	Origin             string // goes before the image's path, which must be absolute to be followed
}

// Sentences are the words of the previews in one language, from the client's app/page-sentences.ts.
// Where one takes an argument, it has "{}".
type Sentences struct {
	RaceMe        string `json:"raceMe"`
	Watch         string `json:"watch"`
	Room          string `json:"room"`
	Sprint        string `json:"sprint"`
	Event         string `json:"event"`
	FinishedEvent string `json:"finishedEvent"`
	// Puzzles has each kind's title by the kind's name.
	Puzzles map[string]string `json:"puzzles"`
}

// Fill puts a sentence's argument in its place.
func Fill(sentence, argument string) string {
	return strings.ReplaceAll(sentence, "{}", argument)
}

var previewTag = regexp.MustCompile(`(<meta\s+property="og:(title|description|image)"\s+content=")([^"]*)`)

func (p Preview) fill(page []byte) []byte {
	return previewTag.ReplaceAllFunc(page, func(tag []byte) []byte {
		parts := previewTag.FindStringSubmatch(string(tag))
		start, property, content := parts[1], parts[2], parts[3]
		switch {
		case property == "image":
			content = html.EscapeString(p.Origin) + content
		case property == "title" && p.Title != "":
			content = html.EscapeString(p.Title)
		case property == "description" && p.Description != "":
			content = html.EscapeString(p.Description)
		}
		return []byte(start + content)
	})
}
