package web

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"text/template"

	"lupus/ui/words"
)

//go:embed page/index.html page/*.css page/*.js page/*.mp4 all:built
var embedded embed.FS

const enginePath = "built/engine.wasm.gz"

// A site is all that can be fetched. But for the front page, it lies in a folder
// named by its hash, so a browser can keep it for good and never mixes two releases.
type site struct {
	fronts map[words.Language]file
	files  map[string]file // by path
}

func newSite(source fs.FS) site {
	files := gather(source)
	names := slices.Sorted(maps.Keys(files))
	var listing []byte
	for _, name := range names {
		listing = fmt.Appendln(listing, name, files[name].hash)
	}
	folder := "/" + digest(listing) + "/"

	s := site{map[words.Language]file{}, map[string]file{}}
	for name, f := range files {
		s.files[folder+name] = f
	}
	index := must(template.ParseFS(source, "page/index.html"))
	for _, l := range words.Languages() {
		var html strings.Builder
		if err := index.Execute(&html, front{words.New(l), folder, names}); err != nil {
			panic(err) // the template is compiled in
		}
		s.fronts[l] = newFile("index.html", []byte(html.String()))
	}
	return s
}

// gather returns the page's files by name: those written, built and shared with the window.
func gather(source fs.FS) map[string]file {
	files := map[string]file{}
	for name, content := range shared() {
		files[name] = newFile(name, content)
	}
	for _, p := range must(fs.Glob(source, "*/*")) {
		name, zipped := strings.CutSuffix(path.Base(p), ".gz")
		switch content := must(fs.ReadFile(source, p)); {
		case name == "index.html" || kinds[path.Ext(name)] == "":
		case zipped:
			files[name] = zippedFile(name, content)
		default:
			files[name] = newFile(name, content)
		}
	}
	return files
}

// A front fills in index.html.
type front struct {
	*words.Catalog
	Folder string
	names  []string
}

// Built reports whether the site has an engine.
func (f front) Built() bool { return slices.Contains(f.names, "engine.wasm") }

// Styles returns the style sheets.
func (f front) Styles() []string { return f.ending(".css") }

// Modules returns the page's scripts, to be fetched together and not import by import.
func (f front) Modules() []string {
	return slices.DeleteFunc(f.ending(".js"), func(name string) bool { return name == "worker.js" || name == "wasm_exec.js" })
}

func (f front) ending(extension string) []string {
	return slices.DeleteFunc(slices.Clone(f.names), func(name string) bool { return path.Ext(name) != extension })
}
