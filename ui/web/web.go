// Package web is Lupus in a browser: the page, the handler that hands it out,
// and the same page as a static site.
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

	"lupus/p2p/api"
	"lupus/ui/words"
)

// Built reports whether this program has the engine, which `make` builds and a
// plain `go build` does not. Without it, the page only says so.
func Built() bool { return isBuilt(embedded) }

// Page returns the handler that hands out the page. It leaves checking the
// Host, and limiting clients, to its server.
func Page() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { theHandler().ServeHTTP(w, r) })
}

// theHandler is made for the first browser, since at many tables there is none.
var theHandler = sync.OnceValue(func() handler { return newHandler(embedded) })

// A handler has all that can be fetched from a device. But for the document, it lies in
// a folder named by its hash, so a browser can keep it for good.
type handler struct {
	policy    string
	documents map[words.Language]file
	files     map[string]file // by path
}

func newHandler(source fs.FS) handler {
	e := edition{source: source}
	if isBuilt(source) {
		e.files = pinned(source)
		e.folder = "/" + fingerprint(e.files) + "/"
	}
	s := handler{e.policy(), map[words.Language]file{}, map[string]file{}}
	for name, f := range e.files {
		s.files[e.folder+name] = f
	}
	for _, l := range words.Languages() {
		s.documents[l] = newFile("index.html", e.document(l))
	}
	return s
}

// documentPath matches the addresses of the document. The handler knows of no table,
// so it leaves a tag for the page's engine to judge.
var documentPath = regexp.MustCompile(`^(/|` + api.TablePath + `[0-9a-f]{10})$`)

func (s handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	confine(h, s.policy)
	f, known := s.files[r.URL.Path]
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		h.Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
	case documentPath.MatchString(r.URL.Path):
		// Nothing checks the document, so it is always sent whole. A 304 would vouch
		// for whatever an earlier host at this address had cached under the same ETag.
		h.Set("Cache-Control", "no-store")
		s.documents[language(r)].ServeHTTP(w, r)
	case known:
		h.Set("Cache-Control", "max-age=31536000, immutable")
		h.Set("ETag", f.tag())
		if r.Header.Get("If-None-Match") == f.tag() {
			w.WriteHeader(http.StatusNotModified) // a false copy still fails its pin
			return
		}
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
