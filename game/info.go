package game

import (
	"slices"

	"github.com/gridrace/gridrace/game/reason"
)

// Difficulty is the lowest level whose techniques finish a puzzle.
type Difficulty string

// The difficulties, easiest first.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
)

// Info names a kind and says what it can generate.
type Info struct {
	Name        string // in records, routes and flags
	Title       string // for people
	MinSize     int
	MaxSize     int
	DefaultSize int
	// RatedSize is the size of quick matches. It has enough different answers that a regular cannot learn them.
	RatedSize int
	// MinExpertSize is the smallest size that has Expert puzzles. Smaller boards leave no room for their
	// long chains of reasoning. It is 0 for a kind that has none.
	MinExpertSize int
}

var (
	badSize       = reason.Define("bad_size", "{kind:%s} comes in sizes {min:%d} to {max:%d}, not {size:%d}")
	badDifficulty = reason.Define("bad_difficulty", "difficulty is easy, medium, hard or expert, not {difficulty:%.40q}")
	noExpert      = reason.Define("no_expert", "{kind:%s} has no expert puzzles at size {size:%d}: they come in sizes {min:%d} to {max:%d}")
)

// Check explains why the kind cannot generate a puzzle of this size and difficulty, or returns nil.
func (i Info) Check(size int, difficulty Difficulty) error {
	if size < i.MinSize || size > i.MaxSize {
		return badSize.With(i.Name, i.MinSize, i.MaxSize, size)
	}
	switch {
	case slices.Contains(i.Difficulties(size), difficulty):
		return nil
	case difficulty == Expert && i.MinExpertSize > 0:
		return noExpert.With(i.Name, size, i.MinExpertSize, i.MaxSize)
	}
	return badDifficulty.With(difficulty)
}

// Difficulties lists the levels that the kind generates at one of its sizes, easiest first.
func (i Info) Difficulties(size int) []Difficulty {
	if i.MinExpertSize == 0 || size < i.MinExpertSize {
		return []Difficulty{Easy, Medium, Hard}
	}
	return []Difficulty{Easy, Medium, Hard, Expert}
}
