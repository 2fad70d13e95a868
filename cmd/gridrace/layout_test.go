package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/gridrace/gridrace/"

// mayImport lists, for each top-level folder, the others that it may use.
var mayImport = map[string][]string{
	"cmd":    {"server", "rooms", "game"},
	"server": {"rooms", "game", "web"},
	"rooms":  {"game"},
	"web":    {"game"}, // its tests compare the client's rules with the engine's
}

// layers orders the packages that have a place in the design, from the bottom up. A package imports
// only from lower layers, so those that share a layer know nothing of each other.
var layers = [][]string{
	{"rooms/race"},
	{"rooms/event", "rooms/internal/answers", "rooms/internal/entries", "rooms/internal/partition", "rooms/internal/personal", "rooms/internal/cluster"},
	{"rooms/internal/duelist", "rooms/internal/puzzles", "rooms/players"},
	{"rooms/group", "rooms/internal/live", "rooms/internal/pending", "rooms/moderation", "rooms/replay"},
	{"rooms/internal/settle", "rooms/internal/dailies", "rooms/internal/events", "rooms/internal/groups", "rooms/internal/identity", "rooms/internal/listing", "rooms/internal/match", "rooms/internal/profiles", "rooms/internal/replays", "rooms/internal/results", "rooms/internal/resume", "rooms/internal/suspects", "rooms/internal/sprints", "rooms/internal/training", "rooms/internal/trims"},
	{"rooms"},
	{"server/internal/failure"},
	{"server/internal/access", "server/internal/httpjson"},
	{"server/internal/api", "server/internal/hub", "server/internal/origins"},
	{"server/internal/routes"},
	{"server", "server/internal/apidoc", "server/internal/apitest"},
}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, path) })
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil || !strings.Contains(string(listing), module+"rooms/race ") {
		t.Fatalf("go list: %v\n%s", err, listing)
	}
	for _, path := range slices.Concat(layers...) {
		if !strings.Contains("\n"+string(listing), "\n"+module+path+" ") {
			t.Errorf("there is no package %s", path)
		}
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		for _, imported := range fields[1:] {
			if why := forbidden(strings.TrimPrefix(fields[0], module), imported); why != "" {
				t.Errorf("%s imports %s, but %s", fields[0], imported, why)
			}
		}
	}
}

func forbidden(importer, imported string) (why string) {
	from, _, _ := strings.Cut(importer, "/")
	path, ours := strings.CutPrefix(imported, module)
	to, _, _ := strings.Cut(path, "/")
	switch {
	case ours && to != from && !slices.Contains(mayImport[from], to):
		return "imports run cmd → server → rooms → game"
	case ours && to == "game" && from != "game" && !slices.Contains([]string{"game", "game/kinds", "game/reason"}, path):
		return "only the registry names a kind"
	case ours && layerOf(importer) >= 0 && layerOf(path) >= layerOf(importer):
		return "a package imports only from lower layers"
	case ours && importer == "cmd/gridrace-bot" && strings.Contains(path, "/internal/"):
		return "a stranger must be able to copy the example"
	case importer == "rooms/internal/live" && slices.Contains([]string{"rooms/daily", "rooms/players", "rooms/internal/glicko"}, path):
		return "live rooms know no daily or rating"
	case !ours && from == "game" && strings.Contains(to, "."):
		return "game uses the standard library alone"
	case importer == "rooms/race" && slices.Contains([]string{"rooms", "time", "os", "net", "io", "log", "sync", "context"}, to),
		importer == "rooms/race" && imported == "crypto/rand":
		return "the race has no I/O, clock, chance or goroutines"
	}
	return ""
}
