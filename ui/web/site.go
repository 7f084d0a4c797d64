package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"lupus/ui/about"
	"lupus/ui/internal/art"
	"lupus/ui/words"
)

// WriteSite writes the page into dir as static files, for any folder of any HTTPS host.
// It leaves what else is there, such as an earlier release's folder.
func WriteSite(dir string) error { return writeSite(dir, embedded, about.Release()) }

func writeSite(dir string, source fs.FS, version string) error {
	if !isBuilt(source) {
		return errors.New("this program was built without the engine: use `make site`")
	}
	order, err := releaseOrder(version)
	if err != nil {
		return err
	}
	e := edition{source: source, site: true, order: order, files: pinned(source)}
	e.files["icon.png"] = newFile("icon.png", must(fs.ReadFile(source, "offline/icon.png")))
	e.files["manifest.json"] = newFile("manifest.json", manifest())
	e.folder = version + "-" + fingerprint(e.files) + "/"

	document := e.document(words.Languages()...)
	contents := map[string][]byte{"index.html": document, "service-worker.js": serviceWorker(e, document)}
	for name, f := range e.files {
		contents[e.folder+name] = must(io.ReadAll(f.open()))
	}
	err = os.MkdirAll(filepath.Join(dir, e.folder), 0o755)
	if err != nil {
		return err
	}
	for name, content := range contents {
		err := os.WriteFile(filepath.Join(dir, name), content, 0o644)
		if err != nil {
			return err
		}
	}
	return nil
}

// releaseOrder returns a number that is higher for a later version. Browsers store it, so the sum must never change.
func releaseOrder(version string) (int, error) {
	var major, minor, patch uint
	_, err := fmt.Sscanf(version+"\n", "%d.%d.%d\n", &major, &minor, &patch)
	if err != nil || max(major, minor, patch) > 999 {
		return 0, fmt.Errorf("the version %q is not three numbers below 1000, such as 1.2.3", version)
	}
	return int(major*1_000_000 + minor*1000 + patch), nil
}

func serviceWorker(e edition, document []byte) []byte {
	release := struct {
		Order    int
		Document pin
		Files    map[string]pin
	}{e.order, pin{"./", integrity(bytes.NewReader(document)), len(document)}, e.pins()}
	return fmt.Appendf(nil, "const release = %s;\n\n%s", marshal(release), must(fs.ReadFile(e.source, "offline/service-worker.js")))
}

// manifest lets the site be added to a home screen. It lies in a release's folder, and the site is the folder above.
func manifest() []byte {
	return fmt.Appendf(nil, `{
  "name": %q,
  "start_url": "../",
  "scope": "../",
  "display": "standalone",
  "background_color": "#%02[2]x%02[3]x%02[4]x",
  "theme_color": "#%02[2]x%02[3]x%02[4]x",
  "icons": [{ "src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable" }]
}
`, words.New(words.English).Say("app.name"), art.Night.R, art.Night.G, art.Night.B)
}
