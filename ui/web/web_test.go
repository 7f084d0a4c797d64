package web

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"lupus/p2p"
	"lupus/ui/words"
)

// siteWith returns the page's site, with other files in place of those that are built.
func siteWith(t *testing.T, built map[string][]byte) site {
	t.Helper()
	source := fstest.MapFS{}
	for _, name := range must(fs.Glob(embedded, "page/*")) {
		source[name] = &fstest.MapFile{Data: must(embedded.ReadFile(name))}
	}
	for name, content := range built {
		source[name] = &fstest.MapFile{Data: content}
	}
	return newSite(source)
}

func withEngine(t *testing.T, engine string) site {
	return siteWith(t, map[string][]byte{enginePath: newFile("", []byte(engine)).zipped, "built/.gitignore": nil})
}

func fetch(s site, method, path string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func folderOf(s site) string {
	return regexp.MustCompile(`/[0-9a-f]{16}/`).FindString(fetch(s, "GET", "/").Body.String())
}

func TestOnlyThePagesFilesAreHandedOut(t *testing.T) {
	s := withEngine(t, "engine")
	folder := folderOf(s)
	for _, path := range []string{
		"/main.js", "/index.html", "/page/main.js", "/etc/passwd", "/../go.mod", "/0000000000000000/main.js",
		folder, folder + "index.html", folder + ".gitignore", folder + "engine.wasm.gz", folder + "main.js/",
		folder + "../page/main.js", folder + "%2e%2e/%2e%2e/go.mod", "/" + folder + "main.js",
	} {
		if w := fetch(s, "GET", path); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, w.Code)
		}
	}
	if w := fetch(s, "POST", "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("a post: status %d", w.Code)
	}
	for path := range s.files {
		w := fetch(s, "GET", path)
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") == "" || w.Header().Get("Content-Security-Policy") != policy {
			t.Errorf("%s: status %d, with %v", path, w.Code, w.Header())
		}
		if strings.Contains(w.Body.String(), "⟦") {
			t.Errorf("%s lacks a message: %s", path, w.Body)
		}
	}
}

func TestTheDocumentIsAlsoAtATablesAddress(t *testing.T) {
	s, path := withEngine(t, "engine"), p2p.TablePath+p2p.TableID{0xab, 0xcd}.Tag()
	w := fetch(s, "GET", path)
	if w.Body.String() != fetch(s, "GET", "/").Body.String() || w.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("status %d, with %v", w.Code, w.Header())
	}
	for _, wrong := range []string{p2p.TablePath, path + "0", path + "/", path + "/main.js", path[:len(path)-1]} {
		if w := fetch(s, "GET", wrong); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", wrong, w.Code)
		}
	}
}

func TestAFileIsGzippedAndKeptUntilAnyChanges(t *testing.T) {
	s := withEngine(t, "engine")
	path := folderOf(s) + "engine.wasm"
	w := fetch(s, "GET", path, "Accept-Encoding", "gzip, deflate")
	if got := string(must(io.ReadAll(must(gzip.NewReader(w.Body))))); got != "engine" || w.Header().Get("Decoded-Length") != "6" {
		t.Errorf("got %q, with %v", got, w.Header())
	}
	if got := fetch(s, "GET", path).Body.String(); got != "engine" {
		t.Errorf("without gzip, got %q", got)
	}
	if !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("it is not to be kept: %v", w.Header())
	}

	tag := fetch(s, "GET", "/").Header().Get("ETag")
	if w := fetch(withEngine(t, "engine"), "GET", "/", "If-None-Match", tag); w.Code != http.StatusNotModified {
		t.Errorf("the same release: status %d", w.Code)
	}
	next := withEngine(t, "another")
	if w := fetch(next, "GET", "/", "If-None-Match", tag); w.Code != http.StatusOK || folderOf(next) == folderOf(s) {
		t.Errorf("another release: status %d, in %s", w.Code, folderOf(next))
	}
}

func TestTheFrontPageSpeaksTheBrowsersLanguage(t *testing.T) {
	s := withEngine(t, "engine")
	for asked, want := range map[string]string{"": "en", "ko-KR,en;q=0.8": "ko", "fr, ko;q=0.9, en;q=0.8": "ko", "kok": "en"} {
		if got := fetch(s, "GET", "/", "Accept-Language", asked).Body.String(); !strings.Contains(got, `lang="`+want+`"`) {
			t.Errorf("%q did not get %s", asked, want)
		}
	}
}

func TestWithoutAnEngineThePageSaysHowToGetOne(t *testing.T) {
	if got := fetch(siteWith(t, nil), "GET", "/").Body.String(); !strings.Contains(got, "with make") || strings.Contains(got, "<script") {
		t.Errorf("got %s", got)
	}
}

// BenchmarkDownload adds up every file that a browser is sent.
func BenchmarkDownload(b *testing.B) {
	var bytes int
	for b.Loop() {
		s := newSite(embedded)
		bytes = len(s.fronts[words.Korean].zipped)
		for _, f := range s.files {
			bytes += len(f.zipped)
		}
	}
	b.ReportMetric(float64(bytes)/1e6, "MB")
}
