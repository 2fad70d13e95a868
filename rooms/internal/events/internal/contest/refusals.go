package contest

import (
	"github.com/gridrace/gridrace/game/reason"
	"github.com/gridrace/gridrace/rooms/event"
	"github.com/gridrace/gridrace/rooms/race"
)

// The limits of one event.
const (
	maxName       = 60 // characters
	maxEntrants   = 2000
	maxJoins      = 10 // by one player, so that coming and going cannot fill the log
	maxOrganisers = 10
	// maxStarts leaves room for finals whose stages are voided and raced again.
	maxStarts = event.MaxRounds + 20
)

func forbidden(cause error) error { return race.Refuse("not_organiser", cause) }
func shutOut(cause error) error   { return race.Refuse("entry_closed", cause) }
func notNow(cause error) error    { return race.Refuse("wrong_event_phase", cause) }
func badPlan(cause error) error   { return race.Refuse("bad_settings", cause) }
func badTarget(cause error) error { return race.Refuse("bad_request", cause) }

// Who may do what.
var (
	errNotOrganiser = forbidden(reason.New("not_organiser", "only an organiser of the event can do that"))
	errNotOwner     = forbidden(reason.New("not_owner", "only the event's owner can name a co-organiser, or change another organiser's entry"))
	errEntryClosed  = shutOut(reason.New("entry_closed", "the organiser has closed entry to this event"))
	errBarred       = shutOut(reason.New("barred_from_event", "an organiser has removed you from this event"))
	errEventFull    = shutOut(reason.Define("event_full", "an event holds {max:%d} entrants, and this one is full").With(maxEntrants))
	errTooManyJoins = shutOut(reason.Define("too_many_joins", "a player can join one event {max:%d} times").With(maxJoins))
	errNoEntrant    = badTarget(reason.New("no_entrant", "nobody with that id has entered the event"))
	errOwnerStays   = badTarget(reason.New("owner_stays", "the event's owner is always an organiser"))
	errManyHelpers  = badTarget(reason.Define("too_many_organisers", "an event has at most {max:%d} organisers").With(maxOrganisers))
)

// When.
var (
	errEventOver    = notNow(reason.New("event_over", "the event is over"))
	errRoundRunning = notNow(reason.New("round_running", "a round is under way; end it first, or wait for it"))
	errNoneRunning  = notNow(reason.New("no_round_running", "no round is under way"))
	errNoRacers     = notNow(reason.New("nobody_for_round", "nobody can race in this round yet; wait for an entrant who has not seen its puzzle"))
	errFinalsBegun  = notNow(reason.New("finals_begun", "the finals have begun, so only their latest stage can be voided, and nothing before it can change"))
	errStageIsVoid  = notNow(reason.New("stage_is_void", "a voided stage of the finals is raced again, and cannot be restored"))
	errOutOfStarts  = notNow(reason.Define("too_many_starts", "an event can start {max:%d} rounds, voided ones included").With(maxStarts))
	errPlanPlayed   = notNow(reason.New("round_changed", "one of those rounds has been started or deleted meanwhile; look at the list again"))
	otherRound      = reason.Define("other_round", "that was meant for round {meant:%d}, and the event is at round {current:%d}")
	noSuchRound     = reason.Define("no_such_round", "round {round:%d} has not been started")
)

// What can be planned.
var (
	badRoundCount = reason.Define("bad_round_count", "an event has 1 to {max:%d} rounds, not {rounds:%d}")
	badFinalists  = reason.Define("bad_finalists", "the finals are for 2, 4 or 8 players, or 0 for none, not {finalists:%d}")
	repeatedRound = reason.Define("repeated_puzzle", "round {round:%d} has the puzzle of round {earlier:%d}, which everyone will have seen by then")
	badRound      = reason.Define("bad_round", "round {round:%d}: {detail:%s}")
)
