package main

import (
	"flag"
	"fmt"
	"log/slog"
	"os"
)

// logFlags returns a function that sets up the log, once the flags are parsed.
func logFlags(flags *flag.FlagSet) (start func() error) {
	level := flags.String("log-level", "info", "the least `level` to log: debug, info, warn or error")
	format := flags.String("log-format", "text", "the log's `format`: text or json")
	return func() error {
		var least slog.Level
		if least.UnmarshalText([]byte(*level)) != nil {
			return usageError{fmt.Errorf("--log-level is debug, info, warn or error, not %q", *level)}
		}
		options := &slog.HandlerOptions{Level: least}
		switch *format {
		case "text":
			slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, options)))
		case "json":
			slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, options)))
		default:
			return usageError{fmt.Errorf("--log-format is text or json, not %q", *format)}
		}
		return nil
	}
}
