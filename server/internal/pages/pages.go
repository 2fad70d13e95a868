// Package pages serves the browser client's files, compressed and cacheable.
package pages

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

const policy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"

// Site is the client: one page in each language, which routes by its own address, and its assets.
type Site struct {
	Files   fs.FS
	Live    bool // read the files anew for each request, because they change
	Preview func(*http.Request, Sentences) Preview

	cache    sync.Map // name → *file
	editions atomic.Pointer[editions]
}

type file struct {
	plain, gzipped []byte
	etag           string
}

// Page serves the client at one of its routes.
func (s *Site) Page(w http.ResponseWriter, r *http.Request) {
	s.page(w, r, http.StatusOK)
}

// File serves the file at the request's path. For any other path, the client says what is missing.
func (s *Site) File(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if f, err := s.load(name); err == nil {
		f.serve(w, r, name, http.StatusOK)
	} else if strings.HasPrefix(name, "assets/") {
		askElsewhere(w, r)
	} else {
		s.page(w, r, http.StatusNotFound)
	}
}

func (s *Site) page(w http.ResponseWriter, r *http.Request, status int) {
	editions, err := s.loadEditions()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	edition, isChosen := editions.forVisitor(r)
	if isChosen {
		renewChoice(w, edition)
	}
	f, err := s.load(edition.Page)
	if err != nil {
		http.Error(w, "The client's "+edition.Page+" is missing.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Language", edition.Language.String())
	w.Header().Add("Vary", "Accept-Language, Cookie")
	page := s.Preview(r, edition.Previews).fill(f.plain)
	newFile(page).serve(w, r, edition.Page, status)
}

func (s *Site) loadEditions() (*editions, error) {
	if known := s.editions.Load(); known != nil {
		return known, nil
	}
	read, err := readEditions(s.Files)
	if err == nil && !s.Live {
		s.editions.Store(read)
	}
	return read, err
}

func (s *Site) load(name string) (*file, error) {
	if f, ok := s.cache.Load(name); ok {
		return f.(*file), nil
	}
	plain, err := fs.ReadFile(s.Files, name)
	if err != nil {
		return nil, err
	}
	f := newFile(plain)
	if !s.Live {
		s.cache.Store(name, f)
	}
	return f, nil
}

// compressors are reused, because a page is compressed for each request and a new one takes a megabyte.
var compressors = sync.Pool{New: func() any {
	z, _ := gzip.NewWriterLevel(nil, gzip.BestCompression) // the level is valid
	return z
}}

func newFile(plain []byte) *file {
	var gzipped bytes.Buffer
	z := compressors.Get().(*gzip.Writer)
	defer compressors.Put(z)
	z.Reset(&gzipped)
	_, _ = z.Write(plain) // a buffer cannot fail
	_ = z.Close()
	return &file{plain, gzipped.Bytes(), etag(plain)}
}

func etag(content []byte) string { return fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)) }

func (f *file) serve(w http.ResponseWriter, r *http.Request, name string, status int) {
	h := w.Header()
	h.Set("Content-Type", contentType(name, f.plain))
	h.Set("Content-Security-Policy", policy)
	h.Add("Vary", "Accept-Encoding")
	h.Set("ETag", f.etag)
	h.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, "assets/") { // named by their content
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if status == http.StatusOK && r.Header.Get("If-None-Match") == f.etag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	body := f.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && len(f.gzipped) < len(body) {
		body = f.gzipped
		h.Set("Content-Encoding", "gzip")
	}
	h.Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // nobody is left to tell
}
