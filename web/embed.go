// Package web holds the built browser client. Its sources are in src; see docs/client.md.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files returns the client: a page for each language in languages.json, and under assets/ the files
// they load, each named after a hash of its contents.
func Files() fs.FS {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // Sub fails only for a malformed name
	}
	return files
}
