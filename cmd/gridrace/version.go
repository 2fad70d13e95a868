package main

import (
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/race"
)

// version is set for builds that Go cannot stamp itself: -ldflags "-X main.version=1.2.3".
var version string

func printVersion(args []string) error {
	if _, err := parse(flag.NewFlagSet("version", flag.ContinueOnError), args, 0); err != nil {
		return err
	}
	info, _ := debug.ReadBuildInfo()
	fmt.Printf("gridrace %s\n%s %s/%s\nstored format %d, backup format %d\n",
		versionOf(version, info), runtime.Version(), runtime.GOOS, runtime.GOARCH, race.Format, backup.Format)
	return nil
}

// versionOf prefers the version set by the linker, then the module's version, then the commit.
func versionOf(linked string, info *debug.BuildInfo) string {
	if linked != "" {
		return linked
	}
	if info == nil {
		return "unknown"
	}
	if v := info.Main.Version; v != "" && v != "(devel)" {
		return v
	}
	revision, dirty := "unknown", ""
	for _, s := range info.Settings {
		if s.Key == "vcs.revision" {
			revision = s.Value[:min(12, len(s.Value))]
		} else if s.Key == "vcs.modified" && s.Value == "true" {
			dirty = "+dirty"
		}
	}
	return revision + dirty
}
