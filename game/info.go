package game

import "github.com/gridrace/gridrace/game/reason"

// Difficulty is the lowest level whose techniques finish a puzzle.
type Difficulty string

// The difficulties, easiest first.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Info names a kind and says what it can generate.
type Info struct {
	Name        string // in records, routes and flags
	Title       string // for people
	MinSize     int
	MaxSize     int
	DefaultSize int
}

var (
	badSize       = reason.Define("bad_size", "{kind:%s} comes in sizes {min:%d} to {max:%d}, not {size:%d}")
	badDifficulty = reason.Define("bad_difficulty", "difficulty is easy, medium or hard, not {difficulty:%.40q}")
)

// Check explains why the kind cannot generate a puzzle of this size and difficulty, or returns nil.
func (i Info) Check(size int, difficulty Difficulty) error {
	if size < i.MinSize || size > i.MaxSize {
		return badSize.With(i.Name, i.MinSize, i.MaxSize, size)
	}
	switch difficulty {
	case Easy, Medium, Hard:
		return nil
	}
	return badDifficulty.With(difficulty)
}
