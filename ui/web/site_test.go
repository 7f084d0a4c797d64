package web

import (
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
)

// written returns the files of a site, by path.
func written(t *testing.T, source fs.FS, version string) map[string]string {
	t.Helper()
	dir := t.TempDir()
	err := writeSite(dir, source, version)
	if err != nil {
		t.Fatal(err)
	}
	files, site := map[string]string{}, os.DirFS(dir)
	for _, name := range append(must(fs.Glob(site, "*/*")), "index.html", "service-worker.js") {
		files[name] = string(must(fs.ReadFile(site, name)))
	}
	return files
}

func TestASiteIsTheSameEachTimeAndSharesNoFolderWithAnother(t *testing.T) {
	first := written(t, withEngine("engine"), "1.2.3")
	if !maps.Equal(first, written(t, withEngine("engine"), "1.2.3")) {
		t.Error("two sites of one source differ")
	}
	for _, other := range []map[string]string{written(t, withEngine("another"), "1.2.3"), written(t, withEngine("engine"), "1.2.4")} {
		for name, content := range other {
			earlier, shared := first[name]
			if shared && (strings.Contains(name, "/") || content == earlier) {
				t.Errorf("two releases share %s", name)
			}
		}
	}
}

func TestASiteNeedsAnEngineAndAVersion(t *testing.T) {
	err := writeSite(t.TempDir(), sourceWith(nil), "1.2.3")
	if err == nil || !strings.Contains(err.Error(), "make site") {
		t.Errorf("with no engine: %v", err)
	}
	for _, version := range []string{"", "1.2", "1.2.3-rc1", "1.1000.0", "1.-2.3"} {
		err := writeSite(t.TempDir(), withEngine("engine"), version)
		if err == nil || !strings.Contains(err.Error(), "three numbers") {
			t.Errorf("version %q: %v", version, err)
		}
	}
}

func TestAReleasesOrderIsWhatBrowsersHaveStored(t *testing.T) {
	if order := must(releaseOrder("1.20.3")); order != 1_020_003 {
		t.Errorf("got %d", order)
	}
}
