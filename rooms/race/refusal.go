package race

import "github.com/gridrace/gridrace/game/reason"

// Refusal is why a command changed nothing.
type Refusal struct {
	Code    string      // stable, for programs
	Message string      // for people, in English
	Reason  string      // stable, and finer than Code
	Args    reason.Args // what a client needs to word the reason
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a *Refusal with a code, and the reason of its cause.
func Refuse(code string, cause error) error {
	why := reason.Of(cause)
	return &Refusal{Code: code, Message: why.Message, Reason: why.Reason, Args: why.Args}
}

// Who may give a command, and when.
var (
	errNotSeated = Refuse("not_seated", reason.New("not_seated", "you are watching; only a seated player can do that"))
	errNotHost   = Refuse("not_host", reason.New("not_host", "only the host can do that"))
	errCameLate  = Refuse("not_solving", reason.New("came_late", "you came after the start, and sit in the next race"))
	errRaceOver  = Refuse("not_solving", reason.New("own_race_over", "your race is over"))
	otherRace    = reason.Define("other_race", "that was meant for race {meant:%d}, and the room is on race {current:%d}")
	noSuchRace   = reason.Define("no_such_race", "the room has had no race {race:%d}")

	// wrongPhase refuses a command, by the phase that the room is in.
	wrongPhase = map[Phase]error{
		Lobby:     Refuse("wrong_phase", reason.New("not_started", "the race has not started")),
		Countdown: Refuse("wrong_phase", reason.New("counting_down", "the race is counting down")),
		Racing:    Refuse("wrong_phase", reason.New("under_way", "the race is under way")),
		Finished:  Refuse("wrong_phase", reason.New("race_over", "the race is over; the next one begins with a rematch")),
	}
)

// Seats.
var (
	errExists       = Refuse("exists", reason.New("room_exists", "the room already exists"))
	errModeNotReady = Refuse("bad_settings", reason.New("mode_not_ready", "this sort of room can be made once every server has been upgraded"))
	errFull         = Refuse("full", reason.Define("room_full", "all {seats:%d} seats are taken").With(Seats))
	errNobodyWithID = Refuse("bad_request", reason.New("nobody_to_remove", "nobody else here has that id"))
	errNobodyToHost = Refuse("bad_request", reason.New("nobody_to_host", "the host must be another person who is here now"))
	errIsOwner      = Refuse("not_host", reason.New("is_owner", "you are standing in for that player, and cannot remove them"))
	errRivalLeft    = Refuse("wrong_phase", reason.New("rival_left", "your rival has left"))
	badStrength     = reason.Define("bad_strength", "a bot's strength is 1 to {max:%d}, not {strength:%d}")
)

// Settings.
var (
	badTimeLimit  = reason.Define("bad_time_limit", "the time limit is {min:%d} to {max:%d} seconds, not {seconds:%d}")
	badHintCost   = reason.Define("bad_hint_cost", "a hint costs 1 to {max:%d} seconds, or 0 for no hints, not {seconds:%d}")
	badBoardDelay = reason.Define("bad_board_delay", "the boards' delay is 0 to {max:%d} seconds, not {seconds:%d}")
	badSeries     = reason.Define("bad_series", "a series is best of 3 or 5, or 0 for none, not {bestOf:%d}")
	kindIsFixed   = reason.Define("kind_is_fixed", "this room's puzzle is {kind:%s}; the kind can change after its race")
)

// Play.
var (
	outOfOrder        = reason.Define("out_of_order", "your next move is number {expected:%d}, not {n:%d}")
	errTooManyMoves   = Refuse("too_many_moves", reason.Define("too_many_moves", "a race takes at most {max:%d} moves from a player").With(maxMoves))
	errTooMuchPlay    = Refuse("too_many_moves", reason.Define("too_much_play", "a race takes at most {kib:%d} KiB of moves and hints from a player").With(maxPlayBytes>>10))
	errHintsOff       = Refuse("hints_off", reason.New("hints_off", "hints are off in this race"))
	unknownReaction   = reason.Define("unknown_reaction", "the reactions are {reactions:%s}")
	errReactedTooSoon = Refuse("too_fast", reason.Define("reacted_too_soon", "one reaction every {seconds:%d} seconds, please").With(reactEvery/second))
)
