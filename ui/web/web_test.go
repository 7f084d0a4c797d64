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

	"lupus/p2p/api"
	"lupus/ui/words"
)

// sourceWith returns the page's files, with others in place of those that are built.
func sourceWith(built map[string][]byte) fs.FS {
	source := fstest.MapFS{}
	for _, name := range append(must(fs.Glob(embedded, "page/*")), must(fs.Glob(embedded, "offline/*"))...) {
		source[name] = &fstest.MapFile{Data: must(embedded.ReadFile(name))}
	}
	for name, content := range built {
		source[name] = &fstest.MapFile{Data: content}
	}
	return source
}

func withEngine(engine string) fs.FS {
	return sourceWith(map[string][]byte{
		enginePath: []byte(engine), loaderPath: []byte("loader"), scriptPath: []byte("main"), gluePath: []byte("glue"),
		unpackPath: []byte("unpack"), "built/.gitignore": nil,
	})
}

func fetch(s handler, method, path string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func folderOf(s handler) string {
	return regexp.MustCompile(`/[0-9a-f]{16}/`).FindString(fetch(s, "GET", "/").Body.String())
}

func TestOnlyThePagesFilesAreHandedOut(t *testing.T) {
	s := newHandler(withEngine("engine"))
	folder := folderOf(s)
	for _, path := range []string{
		"/main.js", "/index.html", "/page/main.js", "/etc/passwd", "/../go.mod", "/0000000000000000/main.js",
		folder, folder + "index.html", folder + ".gitignore", folder + "loader.js", folder + "main.js/",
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
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") == "" || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), s.policy) {
			t.Errorf("%s: status %d, with %v", path, w.Code, w.Header())
		}
	}
	if document := fetch(s, "GET", "/").Body.String(); strings.Contains(document, "⟦") {
		t.Errorf("the document lacks a message: %s", document)
	}
}

func TestTheDocumentIsAlsoAtATablesAddress(t *testing.T) {
	s, path := newHandler(withEngine("engine")), api.TablePath+api.TableID{0xab, 0xcd}.Tag()
	w := fetch(s, "GET", path)
	if w.Body.String() != fetch(s, "GET", "/").Body.String() || w.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("status %d, with %v", w.Code, w.Header())
	}
	for _, wrong := range []string{api.TablePath, path + "0", path + "/", path + "/main.js", path[:len(path)-1]} {
		if w := fetch(s, "GET", wrong); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", wrong, w.Code)
		}
	}
}

func TestAFileIsGzippedAndKeptUntilAnyChanges(t *testing.T) {
	s := newHandler(withEngine("engine"))
	path := folderOf(s) + "engine.bin"
	w := fetch(s, "GET", path, "Accept-Encoding", "gzip, deflate")
	if got := string(must(io.ReadAll(must(gzip.NewReader(w.Body))))); got != "engine" {
		t.Errorf("got %q, with %v", got, w.Header())
	}
	if got := fetch(s, "GET", path).Body.String(); got != "engine" {
		t.Errorf("without gzip, got %q", got)
	}
	if !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("it is not to be kept: %v", w.Header())
	}

	if w := fetch(s, "GET", path, "If-None-Match", w.Header().Get("ETag")); w.Code != http.StatusNotModified {
		t.Errorf("the same release: status %d", w.Code)
	}
	if next := newHandler(withEngine("another")); folderOf(next) == folderOf(s) {
		t.Errorf("another release is also in %s", folderOf(s))
	}
}

func TestTheDocumentIsAlwaysSentWhole(t *testing.T) {
	s := newHandler(withEngine("engine"))
	w := fetch(s, "GET", "/", "If-None-Match", s.documents[words.English].tag())
	if w.Code != http.StatusOK || w.Header().Get("ETag") != "" {
		t.Errorf("status %d, with %v", w.Code, w.Header())
	}
}

func TestTheFrontPageSpeaksTheBrowsersLanguage(t *testing.T) {
	s := newHandler(withEngine("engine"))
	for asked, want := range map[string]string{"": "en", "ko-KR,en;q=0.8": "ko", "fr, ko;q=0.9, en;q=0.8": "ko", "kok": "en"} {
		if got := fetch(s, "GET", "/", "Accept-Language", asked).Body.String(); !strings.Contains(got, `lang="`+want+`"`) {
			t.Errorf("%q did not get %s", asked, want)
		}
	}
}

func TestWithoutAnEngineThePageSaysHowToGetOne(t *testing.T) {
	if got := fetch(newHandler(sourceWith(nil)), "GET", "/").Body.String(); !strings.Contains(got, "with make") || strings.Contains(got, "<script") {
		t.Errorf("got %s", got)
	}
}

// BenchmarkDownload adds up every file that a browser is sent.
func BenchmarkDownload(b *testing.B) {
	var bytes int
	for b.Loop() {
		s := newHandler(embedded)
		bytes = len(s.documents[words.Korean].zipped)
		for _, f := range s.files {
			bytes += len(f.zipped)
		}
	}
	b.ReportMetric(float64(bytes)/1e6, "MB")
}
