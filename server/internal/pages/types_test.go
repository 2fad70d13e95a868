package pages

import (
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"testing"
	"testing/fstest"

	"github.com/gridrace/gridrace/web"
)

func TestTheSystemsMIMETypesAreIgnored(t *testing.T) {
	for name, want := range map[string]string{
		"main.js":    "text/javascript; charset=utf-8",
		"MAIN.JS":    "text/javascript; charset=utf-8",
		"main.css":   "text/css; charset=utf-8",
		"icon.svg":   "image/svg+xml",
		"index.html": "text/html; charset=utf-8",
		"notes.odd":  "text/plain; charset=utf-8",
	} {
		// This stands in for a wrong entry in the Windows registry.
		if err := mime.AddExtensionType(path.Ext(name), "application/x-wrong"); err != nil {
			t.Fatal(err)
		}
		site := Site{Files: fstest.MapFS{name: {Data: []byte("text")}}}
		reply := httptest.NewRecorder()
		site.File(reply, httptest.NewRequest(http.MethodGet, "/"+name, nil))
		if got := reply.Header().Get("Content-Type"); got != want {
			t.Errorf("%s is served as %q, want %q", name, got, want)
		}
	}
}

func TestEveryFileOfTheClientHasAListedType(t *testing.T) {
	err := fs.WalkDir(web.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && contentTypes[path.Ext(name)] == "" {
			t.Errorf("add the extension of %s to contentTypes", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
