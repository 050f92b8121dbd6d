// Package page serves the files that a browser loads from the gateway.
package page

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"time"
)

// types does not ask the system, whose table on Windows can call a script plain text.
var types = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
}

// Set is the handlers of some files, by URL path.
type Set map[string]http.HandlerFunc

// AddAll serves every file at prefix and its own path.
func (s Set) AddAll(prefix string, files fs.FS, policy string) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		s[path.Join(prefix, name)] = File(name, content, policy)
		return err
	})
}

// File serves content under a content security policy, with the type that its name implies.
func File(name string, content []byte, policy string) http.HandlerFunc {
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(content))
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Type", types[path.Ext(name)])
		header.Set("Content-Security-Policy", policy)
		// A seed in the address gives a puzzle away.
		header.Set("Referrer-Policy", "no-referrer")
		// The names stay the same from release to release, so a browser must ask each time.
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
