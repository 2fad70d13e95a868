package link

import (
	"errors"

	"github.com/gridrace/gridrace/game/reason"
)

var (
	// ErrGenre is a Reader's answer to another genre's link.
	ErrGenre = errors.New("another genre")
	// ErrCutShort is the error for a link whose end is missing.
	ErrCutShort = reason.New("link_cut_short", "the link is cut short or broken up: copy the whole of it again")
	// ErrSeveral is the error for text that should hold one puzzle, and holds more.
	ErrSeveral = reason.New("several_puzzles", "there are several puzzles here: give one at a time")
)

// Why pasted text is not one link or game ID.
var (
	errNoPuzzle = reason.New("link_without_puzzle", "the link holds no puzzle, or is cut short: it should end like ?genre/width/height/clues")
	notALink    = reason.Define("not_a_puzzle", "{text:%.40q} is not a puzz.link URL, a Tatham game ID or a puzzle record")
	errSeed     = reason.New("random_seed", `this is a random seed, which only Tatham's own program can turn into a puzzle: `+
		`copy the game ID from its "Specific" menu item, which has ":" in place of "#"`)
)

// Why a link or a game ID cannot be read.
var (
	errVariant     = reason.New("link_variant", `the link is marked "v:": its setter added a variant rule, which Gridrace does not play`)
	unknownOption  = reason.Define("link_option", "the link has the option {option:%.20q}, so it is another genre or a variant rule, which Gridrace does not play")
	noSize         = reason.Define("link_without_size", "the link is malformed: {text:%.20q} does not start with a width and a height")
	tooLarge       = reason.Define("board_too_large", "the board is too large: it is {width:%.9s}×{height:%.9s}, and the most is {maxWidth:%d}×{maxHeight:%d}")
	noCells        = reason.Define("board_without_cells", "the size is malformed: a {width:%d}×{height:%d} board has no cells")
	badClue        = reason.Define("link_bad_clue", "the link is malformed: {text:%q} is not a clue")
	badBorders     = reason.Define("link_bad_borders", "the link is malformed: it has '{text:%s}' where borders should be")
	badGameIDClue  = reason.Define("game_id_bad_clue", "the game ID is malformed or of another genre: {text:%.20q} is not a clue")
	gameIDTooShort = reason.Define("game_id_too_short", "the game ID is cut short or of another genre: it describes {described:%d} of {cells:%d} cells")
	gameIDTooLong  = reason.Define("game_id_too_long", "the game ID is malformed or of another genre: it describes more than {cells:%d} cells")
)
