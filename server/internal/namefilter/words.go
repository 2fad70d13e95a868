package namefilter

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// lookAlikes are letters that Unicode's table of confusables does not take all the way to ASCII.
var lookAlikes = strings.NewReplacer(
	"м", "m", "т", "t", "к", "k", "н", "h", "в", "b", "п", "n", "ı", "i", "І", "I", "Ι", "I",
	"ᴀ", "a", "ᴅ", "d", "ᴇ", "e", "ᴍ", "m", "ɴ", "n", "ʀ", "r", "ᴛ", "t",
)

// toLatin spells a name as a reader of English sees it: with no accents or invisible characters, and with
// an ASCII letter for each character that looks like one.
func toLatin(name string) string {
	var latin strings.Builder
	for _, r := range lookAlikes.Replace(norm.NFKD.String(name)) {
		switch {
		case unicode.IsSpace(r):
			latin.WriteByte(' ')
		case unicode.In(r, unicode.M, unicode.C, unicode.Other_Default_Ignorable_Code_Point):
		case r < utf8.RuneSelf: // the table would turn "m" into "rn"
			latin.WriteRune(r)
		default:
			latin.WriteString(confusables.Skeleton(string(r)))
		}
	}
	return latin.String()
}

var (
	// token takes in the digits and signs that can stand for letters, as in "$h1t".
	token = regexp.MustCompile(`[\pL\d$@!]+`)
	// part finds the words in "BigCat99" and "THEcat".
	part = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

	fromLeet = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "$", "s", "@", "a", "!", "i")
)

// wordsOf lists, in lower case, everything in a name that a reader could take for a word.
func wordsOf(latin string) []string {
	var words []string
	for _, word := range joinSpacedLetters(token.FindAllString(latin, -1)) {
		if !strings.ContainsFunc(word, unicode.IsLetter) { // "455" is a number
			continue
		}
		words = append(words, fromLeet.Replace(word), fromLeet.Replace(strings.TrimRight(word, "0123456789!")))
		words = append(words, part.FindAllString(word, -1)...)
	}
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// joinSpacedLetters turns "b a d" into one word.
func joinSpacedLetters(tokens []string) []string {
	var joined []string
	afterLetter := false
	for _, token := range tokens {
		isLetter := utf8.RuneCountInString(token) == 1
		if isLetter && afterLetter {
			joined[len(joined)-1] += token
		} else {
			joined = append(joined, token)
		}
		afterLetter = isLetter
	}
	return joined
}
