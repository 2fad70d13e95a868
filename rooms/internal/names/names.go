// Package names makes up players' names and tidies the names that people choose.
package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/race"
)

// FormerPlayer is shown in place of the name of a player who has been deleted.
const FormerPlayer = "Former player"

const maxPlayerName = 24 // characters

var (
	errBlank = badName(reason.New("name_blank", "a name needs at least one visible character"))
	tooLong  = reason.Define("name_too_long", "a name has at most {max:%d} characters, and this one has {length:%d}")
)

func badName(cause error) error { return race.Refuse("bad_name", cause) }

var (
	adjectives = strings.Fields(`Amber Bold Brave Breezy Bright Brisk Calm Cheery Clever Cosy Curious Dapper
		Daring Deft Eager Fleet Gentle Golden Happy Hazel Jolly Keen Kind Lively Lucky Mellow Merry Mighty
		Nimble Noble Patient Plucky Quick Quiet Ready Silver Spry Steady Sunny Swift Tidy Wise Witty Zesty`)
	animals = strings.Fields(`Alpaca Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gazelle Gecko Hare
		Hedgehog Heron Ibis Jay Kestrel Koala Koi Lark Lemur Lynx Magpie Marten Newt Ocelot Orca Otter Owl
		Panda Penguin Puffin Quail Raven Robin Seal Sparrow Stoat Tanuki Tapir Turtle Walrus Wombat Wren`)
)

// Friendly makes up a name. pick(n) is a random number below n.
func Friendly(pick func(n int) int) string {
	return adjectives[pick(len(adjectives))] + " " + animals[pick(len(animals))]
}

// IsFriendly reports whether Friendly can make up the name.
func IsFriendly(name string) bool {
	adjective, animal, _ := strings.Cut(name, " ")
	return slices.Contains(adjectives, adjective) && slices.Contains(animals, animal)
}

// Clean returns a player's name as it will be shown, or a *race.Refusal. Markup is left alone:
// a name is text, and whatever shows it must treat it so.
func Clean(typed string) (string, error) { return CleanUpTo(maxPlayerName, typed) }

// CleanUpTo is Clean for a name of at most so many characters.
func CleanUpTo(maxLength int, typed string) (string, error) {
	name := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\ufeff', r == '\u200b':
			return -1
		}
		return r // joiners stay: Persian, Indic scripts and emoji need them
	}, typed)
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	if !strings.ContainsFunc(name, visible) {
		return "", errBlank
	}
	if n := utf8.RuneCountInString(name); n > maxLength {
		return "", badName(tooLong.With(maxLength, n))
	}
	return name, nil
}

func visible(r rune) bool {
	const brailleBlank = '\u2800'
	return r != brailleBlank && !unicode.In(r, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}
