package race

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// slowestWins is a later version's scoring, as different from the first as can be.
type slowestWins struct{ fastestWins }

func (slowestWins) won(s State, m *member) bool { return m.solved() && s.place(m) > 1 }

const laterFormat = Format + 1

// addLaterVersion makes this release know a later version of the rules, until the test ends or calls forget.
func addLaterVersion(t *testing.T) (forget func()) {
	ruleVersions[laterFormat] = rules{scoring: slowestWins{}, modes: maps.Clone(ruleVersions[1].modes)}
	forget = func() { delete(ruleVersions, laterFormat) }
	t.Cleanup(forget)
	return forget
}

// raceAnnThenBob plays a race that Ann solves first, and returns its deadline.
func (r *room) raceAnnThenBob(commonFormat int) int64 {
	start := r.start("ann", r.phase == Finished)
	start.Setup.Format = commonFormat
	r.must(start)
	r.wait(countdown)
	r.solve("ann")
	r.wait(1)
	r.solve("bob")
	return r.deadline
}

func TestARaceIsJudgedByTheRulesThatItStartedUnder(t *testing.T) {
	forgetLaterVersion := addLaterVersion(t)
	r := lobbyUnder(t, firstFormat, "ann", "bob")
	first := r.raceAnnThenBob(1)
	entriesOfFirst := len(r.log)
	second := r.raceAnnThenBob(laterFormat)
	third := r.raceAnnThenBob(1) // an older node is back, but this log already needs a newer one

	for deadline, want := range map[int64]string{first: "ann", second: "bob", third: "bob"} {
		result, err := FindResult(r.log, deadline)
		if err != nil {
			t.Fatal(err)
		}
		for _, run := range result.Runs {
			if run.Won != (run.Player == want) {
				t.Errorf("race %d: %s won is %v, and the winner should be %s", result.Number, run.Player, run.Won, want)
			}
		}
	}

	for _, entry := range r.log[:entriesOfFirst] {
		if !bytes.HasPrefix(entry, []byte(`{"v":1,`)) {
			t.Errorf("the first release cannot read %s", entry)
		}
	}
	forgetLaterVersion()
	if _, err := FindResult(r.log, second); err == nil || !strings.Contains(err.Error(), fmt.Sprint("format ", laterFormat)) {
		t.Errorf("a release without the later version read its race, and gave %v", err)
	}
}

// A format's logs were played at random by the release that introduced it. Each is a line for every
// entry, and after each finish a line with the result that that release gave.
func TestStoredLogsKeepTheirResults(t *testing.T) {
	if *record {
		recordLogs(t)
	}
	for version := range ruleVersions {
		files, _ := filepath.Glob(fmt.Sprintf("testdata/format-%d/*.txt", version))
		if len(files) < len(ruleVersions[version].modes) {
			t.Fatalf("version %d needs a log for each mode", version)
		}
		for _, file := range files {
			checkResults(t, file)
		}
	}
}

func checkResults(t *testing.T, file string) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var s State
	results := 0
	for line := range strings.Lines(string(data)) {
		want, isResult := strings.CutPrefix(strings.TrimSpace(line), "result ")
		switch {
		case isResult:
			results++
			if got := outcome(s); got != want {
				t.Errorf("%s, result %d:\n got %s\nwant %s", file, results, got, want)
			}
		case strings.TrimSpace(line) == "room":
			s = State{}
		default:
			s, err = Fold(s, []byte(line))
			if err != nil {
				t.Fatalf("%s: %v", file, err)
			}
		}
	}
	if results == 0 {
		t.Errorf("%s has no result", file)
	}
}

func outcome(s State) string {
	result, view := s.Result(s.Deadline()), s.View("", 0)
	text := fmt.Sprintf("counts=%v listed=%v champion=%q elapsed=%d", result.Counts, result.Listed, view.Champion, result.Elapsed)
	for _, run := range result.Runs {
		text += fmt.Sprintf(" | %s%s %s place=%d won=%v time=%d tooFast=%v", run.Player, run.BotName, run.Status, run.Place, run.Won, run.Time, run.TooFast)
	}
	return text
}

func TestOnlyAModesOwnFileAndTheRegistryNameIt(t *testing.T) {
	homes := map[string]string{} // of each constant of type Mode
	named := map[string][]string{}
	files, _ := filepath.Glob("*.go")
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.ValueSpec:
				if typ, ok := node.Type.(*ast.Ident); ok && typ.Name == "Mode" {
					homes[node.Names[0].Name] = name
				}
			case *ast.Ident:
				named[node.Name] = append(named[node.Name], name)
			}
		}
	}
	if len(homes) != len(Modes()) {
		t.Fatalf("found the modes %v, and the registry has %q", homes, Modes())
	}
	for mode, home := range homes {
		for _, file := range named[mode] {
			if file != home && file != "rules.go" {
				t.Errorf("%s names %s: add a method to the mode interface instead", file, mode)
			}
		}
	}
}

func TestAModeThatSomeNodeLacksIsRefused(t *testing.T) {
	_, _, err := Decide(State{}, Create{Settings: Settings{Kind: "shikaku"}, Origin: Origin{Mode: "heat"}}, 0)
	if !errors.Is(err, errModeNotReady) {
		t.Errorf("got %v", err)
	}
}

func TestEveryVersionGivesAModeTheSameEffects(t *testing.T) {
	for version, rules := range ruleVersions {
		for name, mode := range rules.modes {
			old := mode.traits()
			if old.rated != name.Rated() || old.ranked != name.Ranked() || old.public != name.Public() {
				t.Errorf("version %d of %q differs from the newest, which its stored results are read by", version, name)
			}
		}
	}
}
