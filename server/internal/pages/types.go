package pages

import (
	"net/http"
	"path"
	"strings"
)

// contentTypes is used in place of mime.TypeByExtension, which asks the operating system. The Windows
// registry can call a script or a style sheet text/plain, and a browser then refuses to use it.
var contentTypes = map[string]string{
	".avif":        "image/avif",
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".ico":         "image/vnd.microsoft.icon",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".map":         "application/json",
	".mjs":         "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".webmanifest": "application/manifest+json",
	".woff2":       "font/woff2",
	".xml":         "text/xml; charset=utf-8",
}

// contentType goes by a file's extension, or by its content if the extension is not listed.
func contentType(name string, content []byte) string {
	if listed, ok := contentTypes[strings.ToLower(path.Ext(name))]; ok {
		return listed
	}
	return http.DetectContentType(content)
}
