package namefilter

import (
	"regexp"
	"slices"
	"strings"

	goaway "github.com/TwiN/go-away"
)

var (
	// alsoHonest are in go-away's dictionary, but are also names, places or harmless words.
	alsoHonest = strings.Fields(`balls boner butt coon cum dick dyke feck flange gyat hoe jerk muff naked nips
		poop queer spunk`)

	// neverHonest are refused even inside a longer word, unless go-away knows it to be harmless.
	neverHonest = strings.Fields(`arsehole asshole ballsack bastard bitch blowjob bollock bullshit clitoris
		cocksuck cunt dickhead dildo douchebag dumbass faggot fellatio fuck masturbat nigger pedophile
		prostitut rimjob scrotum shithead suckmy vagina whore`)

	// honestNames are real names that hold a word which is refused anywhere else.
	honestNames = regexp.MustCompile(`(?i)\b(bastardo|cuntz|(de|van) ?cock|dildora?(xon|khon)?|sniggers?)\b`)

	// endings make a word's other forms. "er" and "y" are not among them, because of Cocker and Cocky.
	endings = []string{"", "s", "head", "face", "hole", "bag"}
	// otherForms are the forms that endings cannot make.
	otherForms = strings.Fields("asses pissed pissing raped shitting shitty slutty wanker retarded porno")
)

// go-away's default detector matches inside words and across spaces, and so refuses Hancock and Chris Hitchens.
var (
	insideWord = goaway.NewProfanityDetector().WithCustomDictionary(neverHonest, goaway.DefaultFalsePositives, nil)
	wholeWord  = goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(dictionary(), nil, nil)
)

func dictionary() []string {
	words := slices.Concat(goaway.DefaultProfanities, otherForms)
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(alsoHonest, word) })
}

func isObscene(word string) bool {
	if insideWord.IsProfane(word) {
		return true
	}
	return slices.ContainsFunc(endings, func(ending string) bool {
		stem, found := strings.CutSuffix(word, ending)
		return found && wholeWord.IsProfane(stem)
	})
}
