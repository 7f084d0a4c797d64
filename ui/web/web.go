// Package web is Lupus in a browser: the page, and the handler that hands it out.
//
// The page draws the screens of a whole device that runs beside it, in a worker
// (package engine). So the handler knows of no table and no secret: it has a
// fixed set of files, and the same ones for everybody.
package web

import (
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"lupus/p2p"
	"lupus/ui/words"
)

// Built reports whether this program has the engine, which `make` builds and a
// plain `go build` does not. Without it, the page only says so.
func Built() bool {
	_, err := fs.Stat(embedded, enginePath)
	return err == nil
}

// Page returns the handler that hands out the page. It leaves checking the
// Host, and limiting clients, to its server.
func Page() http.Handler { return http.HandlerFunc(serve) }

// theSite is made for the first browser, since at many tables there is none.
var theSite = sync.OnceValue(func() site { return newSite(embedded) })

// frontPath matches the addresses of the document. The handler knows of no table,
// so it leaves a tag for the page's engine to judge.
var frontPath = regexp.MustCompile(`^(/|` + p2p.TablePath + `[0-9a-f]{10})$`)

func serve(w http.ResponseWriter, r *http.Request) { theSite().ServeHTTP(w, r) }

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	confine(h)
	f, known := s.files[r.URL.Path]
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		h.Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
	case frontPath.MatchString(r.URL.Path):
		// A browser may show this one from its cache only if this device agrees.
		h.Set("Cache-Control", "no-cache")
		h.Add("Vary", "Accept-Language")
		s.fronts[language(r)].ServeHTTP(w, r)
	case known:
		h.Set("Cache-Control", "max-age=31536000, immutable")
		f.ServeHTTP(w, r)
	default:
		http.NotFound(w, r)
	}
}

// language returns the first of a browser's languages that Lupus speaks.
func language(r *http.Request) words.Language {
	for wanted := range strings.SplitSeq(r.Header.Get("Accept-Language"), ",") {
		tag, _, _ := strings.Cut(wanted, ";")
		if l, ok := words.ParseLanguage(tag); ok {
			return l
		}
	}
	return words.English
}
