package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/gridrace/gridrace/rooms"
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server"
)

const defaultAddress = "127.0.0.1:8080"

func serve(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	n := node{where: storeFlags(flags)}
	flags.StringVar(&n.address, "listen", "", "the `address` to serve plain HTTP on; :8080 lets in others on the network (default "+defaultAddress+", or none with --domain)")
	resolveDomain := domainFlags(flags)
	flags.StringVar(&n.privateAddress, "metrics-listen", "", "serve /metrics and /debug/pprof/ on this private `address`, like 127.0.0.1:9090")
	flags.DurationVar(&n.drainDelay, "drain-delay", 0, "on SIGTERM, fail /readyz for this long before closing sockets")
	signingKey := flags.String("signing-key", "", "the `secret` that signs players' tokens, 32 bytes or more (default: one made and kept in the store)")
	oldKeys := flags.String("old-signing-keys", "", "other `secrets` whose tokens are accepted and renewed, comma-separated; the word stored is the store's own")
	origins := flags.String("origins", "", "other `sites` whose pages may call the server, like https://a.example,https://b.example")
	proxies := flags.String("trusted-proxies", "", "believe X-Forwarded-For from these `addresses`, like 127.0.0.1,10.0.0.0/8")
	rateLimits := flags.Bool("rate-limits", true, "limit how much a player or an address may ask for, and how fast")
	nameFilter := flags.Bool("name-filter", true, "refuse new names that are obscene or pose as the operator")
	contact := flags.String("contact", "", "how players can reach the operator, as `text` for the privacy page")
	cellTime := flags.Duration("min-cell-time", 60*time.Millisecond, "a solve faster than this for each cell counts for no leaderboard or rating")
	replayDays := flags.Int("replay-days", 0, "keep new replays for this many days (default: for ever)")
	flags.DurationVar(&n.archiveEvery, "archive-every", time.Minute, "with --archive, rest at least this long between two passes that move data there")
	maxFormat := flags.Int("max-format", race.Format, "store nothing in a later `format` than this, to be able to roll an upgrade back")
	prefill := flags.Bool("prefill", true, "generate a puzzle of every size and difficulty after starting, so that no race waits for one")
	webDir := flags.String("web-dir", "", "serve the client from this `folder`, not from the binary")
	startLog := logFlags(flags)
	if err := readEnvironment(flags); err != nil {
		return err
	}
	if _, err := parse(flags, args, 0); err != nil {
		return err
	}
	if *cellTime < 0 || *replayDays < 0 || *replayDays > 36_500 {
		return usageError{errors.New("--min-cell-time cannot be negative, and --replay-days is 0 to 36500")}
	}
	if *maxFormat < 1 || *maxFormat > race.Format {
		return usageError{fmt.Errorf("--max-format is 1 to %d", race.Format)}
	}
	if n.drainDelay < 0 {
		return usageError{errors.New("--drain-delay cannot be negative")}
	}
	if n.archiveEvery < 100*time.Millisecond {
		return usageError{errors.New("--archive-every is 100ms or more")}
	}
	var err error
	n.domain, err = resolveDomain()
	if err != nil {
		return usageError{err}
	}
	if n.address == "" && n.domain == nil {
		n.address = defaultAddress
	}
	if err := startLog(); err != nil {
		return err
	}
	n.options = server.Options{
		Options: rooms.Options{
			Prefill:         *prefill,
			CellFloor:       *cellTime,
			ReplayRetention: time.Duration(*replayDays) * 24 * time.Hour,
			MaxFormat:       *maxFormat,
		},
		SigningKey:     *signingKey,
		OldSigningKeys: splitKeys(*oldKeys),
		NoRateLimits:   !*rateLimits,
		Origins:        splitList(*origins),
		TrustedProxies: splitList(*proxies),
		NoNameFilter:   !*nameFilter,
		Contact:        strings.TrimSpace(*contact),
	}
	if *webDir != "" {
		n.options.Web = os.DirFS(*webDir)
	}

	ctx, stop := untilSignal(ctx)
	defer stop()
	return n.run(ctx)
}

func splitList(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// splitKeys splits a list at its commas. A comma that is part of a key is written `\,`, and NUL stands in
// for it meanwhile, because no flag or variable can hold that.
func splitKeys(list string) (keys []string) {
	for key := range strings.SplitSeq(strings.ReplaceAll(list, `\,`, "\x00"), ",") {
		if strings.TrimSpace(key) != "" {
			keys = append(keys, strings.ReplaceAll(key, "\x00", ","))
		}
	}
	return keys
}
