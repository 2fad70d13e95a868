package main

import (
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
)

func TestTheVersionIsTheLinkersOrTheModulesOrTheCommit(t *testing.T) {
	commit := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: "true"}}
	built := func(version string, settings []debug.BuildSetting) *debug.BuildInfo {
		return &debug.BuildInfo{Main: debug.Module{Version: version}, Settings: settings}
	}
	got := strings.Join([]string{
		versionOf("7.0", built("v1.2.3", commit)), versionOf("", built("v1.2.3", commit)),
		versionOf("", built("(devel)", commit)), versionOf("", built("(devel)", nil)), versionOf("", nil),
	}, " ")
	if want := "7.0 v1.2.3 0123456789ab+dirty unknown unknown"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, arg := range []string{"version", "--version"} {
		if says := succeeds(t, "", nil, arg); !strings.HasPrefix(says, "gridrace ") || !strings.Contains(says, runtime.Version()) || !strings.Contains(says, "stored format 2,") {
			t.Errorf("%s prints %s", arg, says)
		}
	}
}
