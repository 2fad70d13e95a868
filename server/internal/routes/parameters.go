package routes

// Parameter is a wildcard in a path, or a name in a query string. Those of a query are all optional.
type Parameter struct {
	Name    string
	Type    string // as in JSON Schema
	Summary string
}

// PathParameters describes each wildcard, by the segment before it and its own.
var PathParameters = map[string]Parameter{
	"actions/{id}":       {"id", "string", "An action's id."},
	"daily/{id}":         {"id", "string", "A series' id, from listDailies."},
	"devices/{id}":       {"id", "string", "A device's id, from getAccess."},
	"drills/{kind}":      {"kind", "string", "A kind of puzzle."},
	"entrants/{id}":      {"id", "string", "The entrant's id as a player."},
	"events/{code}":      {"code", "string", "An event's code. Letter case, spaces and dashes do not matter."},
	"groups/{id}":        {"id", "string", "A group's id."},
	"members/{player}":   {"player", "string", "The member's id as a player."},
	"open/{code}":        {"code", "string", "A room's or an event's code."},
	"passkeys/{id}":      {"id", "string", "A passkey's id, from getAccess."},
	"players/{id}":       {"id", "string", "A player's id."},
	"ratings/{kind}":     {"kind", "string", "A kind of puzzle."},
	"replays/{id}":       {"id", "string", "A finished race's id."},
	"rooms/{code}":       {"code", "string", "A room's code. Letter case, spaces and dashes do not matter."},
	"rounds/{number}":    {"number", "integer", "A round's number, from 1."},
	"times/{replay}":     {"replay", "string", "A finished race's id."},
	"{kind}/{technique}": {"technique", "string", "A technique's name, from listTechniques."},
}
