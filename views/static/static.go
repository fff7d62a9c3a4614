// Package static holds the files that pages load. Every file in css/ becomes
// part of one style sheet, in name order; the other folders are served as they are.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
)

// Prefix starts the address of every static file.
const Prefix = "/static/"

// StyleSheet is the name under which all of css/ is served.
const StyleSheet = "app.css"

//go:embed app css js img
var embedded embed.FS

// mediaTypes is our own because the system's table differs between machines.
var mediaTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
	".png": "image/png",

	".webmanifest": "application/manifest+json",
}

type file struct {
	plain  []byte
	zipped func() ([]byte, error)
}

// fingerprint is a hash of all the files together, so that scripts can import each
// other by relative address and still be cached for good.
var files, fingerprint = load()

func load() (map[string]file, string) {
	contents, hash := map[string][]byte{}, sha256.New()
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := embedded.ReadFile(name)
		hash.Write([]byte(name))
		hash.Write(data)
		if strings.HasPrefix(name, "css/") {
			name = StyleSheet
		}
		contents[name] = append(contents[name], data...)
		return err
	})
	if err != nil {
		panic(err) // embedded files are always readable
	}
	all := make(map[string]file, len(contents))
	for name, data := range contents {
		all[name] = file{data, sync.OnceValues(func() ([]byte, error) { return compress(data) })}
	}
	return all, hex.EncodeToString(hash.Sum(nil)[:6])
}

func compress(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err := w.Close()
	return out.Bytes(), err
}

// Styles joins the files of css/ whose names start like one of some patterns, for a document that has to carry its own.
func Styles(starts ...string) (string, error) {
	var sheet strings.Builder
	for _, start := range starts {
		names, err := fs.Glob(embedded, "css/"+start+"*")
		if err != nil {
			return "", err
		}
		for _, name := range names {
			text, err := embedded.ReadFile(name)
			if err != nil {
				return "", err
			}
			sheet.Write(text)
		}
	}
	return sheet.String(), nil
}

// URL is the address of a file, such as "js/ui.js". It changes whenever any file does.
func URL(name string) string { return Prefix + fingerprint + "/" + name }

// Serve answers a request for an address made by URL. A page left open across
// an upgrade gets today's file, marked not to be kept.
func Serve(w http.ResponseWriter, r *http.Request) error {
	asked, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	f, ok := files[name]
	if !ok {
		return fs.ErrNotExist
	}
	h, body := w.Header(), f.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		var err error
		if body, err = f.zipped(); err != nil {
			return err
		}
		h.Set("Content-Encoding", "gzip")
	}
	h.Set("Content-Type", mediaTypes[path.Ext(name)])
	h.Set("Vary", "Accept-Encoding")
	h.Set("Cache-Control", "no-store")
	if asked == fingerprint {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	_, err := w.Write(body)
	return err
}
