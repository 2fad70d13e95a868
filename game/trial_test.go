package game_test

import (
	"testing"

	"github.com/gridrace/gridrace/game"
)

func TestTrialsAreKeptDiscardedAndUndone(t *testing.T) {
	const none = "no trial"
	// The board and the trial's base are given as scripts that make them without a trial.
	for script, want := range map[string]struct{ board, base string }{
		"a begin":                          {"a", "a"},
		"a begin b":                        {"a b", "a"},
		"a begin b keep":                   {"a b", none},
		"a begin b discard":                {"a", none},
		"a b begin a discard":              {"a b", none},
		"a b begin a a discard":            {"a b", none},
		"a begin b begin discard":          {"a", none},
		"a keep discard undo":              {"", none},
		"a b undo keep discard redo":       {"a b", none},
		"a begin b discard undo":           {"a b", "a"},
		"a begin b discard undo redo":      {"a", none},
		"a begin b discard undo undo":      {"a", "a"},
		"a begin b keep undo":              {"a b", "a"},
		"a begin b keep undo discard":      {"a", none},
		"a begin b undo undo":              {"a", none},
		"a begin b undo undo undo":         {"", none},
		"a begin b undo undo redo redo":    {"a b", "a"},
		"begin a keep begin b discard":     {"a", none},
		"begin a keep begin undo undo":     {"a", ""},
		"a begin b reset":                  {"", none},
		"a begin b reset undo":             {"a b", "a"},
		"begin reset":                      {"", none},
		"a begin edge discard reset undo":  {"a", none},
		"a begin b discard b undo undo":    {"a b", "a"},
		"a begin b discard undo keep undo": {"a b", "a"},
	} {
		boardOf := func(script string) string { return text(t, run(t, start(t), script).Board()) }
		play := run(t, start(t), script)
		if got := text(t, play.Board()); got != boardOf(want.board) {
			t.Errorf("%s: the board is %s, want that of %q", script, got, want.board)
		}
		base, open := play.Trial()
		if open != (want.base != none) || open && text(t, base) != boardOf(want.base) {
			t.Errorf("%s: the trial's base is %s, want that of %q", script, text(t, base), want.base)
		}
	}
}

func TestEdgeMarksAreUndoneResetAndTriedLikeAnyMark(t *testing.T) {
	for script, marked := range map[string]bool{
		"edge":                         true,
		"edge undo":                    false,
		"edge edge undo":               false,
		"edge undo redo":               true,
		"edge unedge":                  false,
		"edge unedge undo":             true,
		"edge a a":                     true,
		"edge a undo":                  true,
		"edge reset":                   false,
		"edge reset undo":              true,
		"begin edge keep":              true,
		"begin edge discard":           false,
		"begin edge discard undo":      true,
		"edge begin unedge discard":    true,
		"begin edge keep undo discard": false,
	} {
		if blank := run(t, start(t), script).Board().Blank(); blank == marked {
			t.Errorf("%s: blank is %v", script, blank)
		}
	}
}

func TestOnlyTrialsAndEdgeMarksAreTools(t *testing.T) {
	tools := map[string]bool{"begin": true, "keep": true, "discard": true, "edge": true, "unedge": true}
	for name := range moves {
		if got := game.IsTool(run(t, start(t), name).Moves()[0]); got != tools[name] {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
