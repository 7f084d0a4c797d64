package web

import (
	"bytes"
	"embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"text/template"

	"lupus/ui/internal/art"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

//go:embed page/index.html page/*.css page/worker.js page/awake.mp4 offline/*.js offline/*.png all:built
var embedded embed.FS

// What `make engine` leaves in the folder built.
const (
	enginePath = "built/engine.bin" // packed by xz
	loaderPath = "built/loader.js"
	scriptPath = "built/main.js"
	unpackPath = "built/unpack.js"
	gluePath   = "built/wasm_exec.js"
)

func isBuilt(source fs.FS) bool {
	return !slices.ContainsFunc([]string{enginePath, loaderPath, scriptPath, unpackPath, gluePath}, func(name string) bool {
		_, err := fs.Stat(source, name)
		return err != nil
	})
}

// pinned returns what the document fetches, by name.
func pinned(source fs.FS) map[string]file {
	files := map[string]file{}
	for _, p := range []string{enginePath, scriptPath, unpackPath, gluePath, "page/worker.js", "page/awake.mp4"} {
		files[path.Base(p)] = newFile(p, must(fs.ReadFile(source, p)))
	}
	return files
}

// An edition is the page as one host hands it out: a device, or a site.
//
// Its document holds the styles, the drawings and a small loader. The loader takes
// every other file only if it has the hash that the document gives, so nothing that
// a browser has cached can change what runs.
type edition struct {
	source fs.FS
	site   bool
	order  int             // of a site's releases
	files  map[string]file // by name; none if the page is not built
	folder string          // where the files lie, as an address that ends in a slash
}

// fingerprint changes with any of the files.
func fingerprint(files map[string]file) string {
	var listing []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		listing = fmt.Appendln(listing, name, files[name].integrity)
	}
	return digest(listing)
}

// A pin says where a file is, and what it must be.
type pin struct {
	Path      string
	Integrity string
	Size      int
}

func (e edition) pins() map[string]pin {
	pins := map[string]pin{}
	for name, f := range e.files {
		pins[name] = pin{e.folder + name, f.integrity, f.size()}
	}
	return pins
}

func (e edition) styles() []byte {
	css := palette()
	for _, name := range must(fs.Glob(e.source, "page/*.css")) {
		css = append(css, must(fs.ReadFile(e.source, name))...)
	}
	// Git on Windows may check these out with carriage returns, which a browser drops before it checks the policy's hash.
	return bytes.ReplaceAll(css, []byte("\r"), nil)
}

func (e edition) loader() []byte {
	if len(e.files) == 0 {
		return nil
	}
	return must(fs.ReadFile(e.source, loaderPath))
}

// given is what the document tells its scripts, as page/given.js describes it.
type given struct {
	Order    int
	Pins     map[string]pin
	Phrases  map[words.Language]map[string]string
	Foyers   map[words.Language]screen.Foyer
	Drawings map[string]string
}

// A documentData fills in index.html.
type documentData struct {
	Catalogs      []*words.Catalog // the first is shown, unless the loader chooses another
	Site          bool
	Policy        string
	Pins          map[string]pin
	Icon, Village string // as data: addresses
	Styles        string
	Given         string
	Loader        string
}

// document returns index.html, which can speak these languages before its scripts have come.
func (e edition) document(languages ...words.Language) []byte {
	f := documentData{
		Site:    e.site,
		Policy:  e.policy(),
		Pins:    e.pins(),
		Icon:    inlineSVG(art.Drawing("icon")),
		Village: inlineSVG(art.Drawing("village")),
		Styles:  string(e.styles()),
		Given:   string(marshal(given{e.order, e.pins(), phrases(), foyers(), drawings()})),
		Loader:  string(e.loader()),
	}
	for _, l := range languages {
		f.Catalogs = append(f.Catalogs, words.New(l))
	}
	var html bytes.Buffer
	err := must(template.ParseFS(e.source, "page/index.html")).Execute(&html, f)
	if err != nil {
		panic(err) // the template is compiled in
	}
	return html.Bytes()
}

func inlineSVG(picture art.SVG) string {
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(picture)
}
