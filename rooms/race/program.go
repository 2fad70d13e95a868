package race

import "strings"

// ProgramPrefix begins the id of a program: a player who has declared that they are a bot. A program
// connects and plays as a person does, unlike a Bot, which is a seat that the server plays from a script.
//
// The declaration is in the id because an id never changes, and is in every log, replay and token. A field
// of the account would be dropped when a node of the first release rewrote it.
const ProgramPrefix = "program-"

// IsProgram reports whether a player has declared that they are a bot.
func IsProgram(player string) bool { return strings.HasPrefix(player, ProgramPrefix) }

func (m *member) program() bool { return IsProgram(m.id) }
