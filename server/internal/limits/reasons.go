package limits

import "github.com/gridrace/gridrace/game/reason"

// reasons are one limit's. Each is a whole sentence, so that a client can translate it.
type reasons struct{ player, address reason.Reason }

var (
	newPlayers     = reasons{address: reason.Define("address_new_players", "too many new players: the limit for one network address is "+rateEnding)}
	newRooms       = defineReasons("new_rooms", "new rooms", rateEnding)
	transferLinks  = defineReasons("transfer_links", "transfer links", rateEnding)
	wrongLinks     = defineReasons("wrong_links", "wrong transfer links", rateEnding)
	wrongCodes     = defineReasons("wrong_codes", "wrong room codes", rateEnding)
	training       = defineReasons("training", "drills", rateEnding)
	results        = defineReasons("results", "requests for results", rateEnding)
	reports        = defineReasons("reports", "reports", rateEnding)
	openSockets    = defineReasons("open_sockets", "open sockets", countEnding)
	waitingMatches = defineReasons("waiting_matches", "waiting quick matches", countEnding)

	wrongRecoveryCodes = defineReasons("wrong_recovery_codes", "wrong recovery codes", rateEnding)
	accessChanges      = defineReasons("access_changes", "new recovery codes, passkey requests and sign-outs", rateEnding)
)

const (
	rateEnding  = "{burst:%d}, and then {perMinute:%d} a minute; try again in {seconds:%d} s"
	countEnding = "{max:%d} at a time; close a tab, or try again later"
)

func defineReasons(name, what, ending string) reasons {
	return reasons{
		player:  reason.Define("player_"+name, "too many "+what+": the limit for one player is "+ending),
		address: reason.Define("address_"+name, "too many "+what+": the limit for one network address is "+ending),
	}
}
